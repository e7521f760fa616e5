import { expect, test } from "vitest";
import { LIGHTS, lightModifiers, lightPenalty } from "../../src/games/savage/rules/light.ts";
import { derive } from "../../src/games/zhita/rules/derive.ts";
import { SHAVED, soakedCloth, stormBonuses, sunRules } from "../../src/games/zhita/rules/weather.ts";
import { body, item, record, shakes, trait } from "./support.ts";

test("light costs 0, 1, 2 and 4, and with night vision only pitch darkness costs 2", () => {
  expect(LIGHTS.map((light) => lightPenalty(light))).toEqual([0, -1, -2, -4]);
  expect(LIGHTS.map((light) => lightPenalty(light, true))).toEqual([0, 0, 0, -2]);
});

test("darkness is on for attacks, a switch for searching, and nothing to other rolls", () => {
  const states = ["fighting", "shooting", "throwing", "notice", "tracking", "vigor"].map(
    (key) => lightModifiers("dark", key, false)[0]?.on,
  );
  expect(states).toEqual([true, true, true, false, false, undefined]);
});

test("a storm halves Pace and Fly, rounded down, and leaves swimming alone", () => {
  const { pace, fly, swim } = derive(body({ pace: 5, fly: 8, bonuses: stormBonuses() })).speeds;
  expect([pace.total, fly.total, swim.total]).toEqual([2, 4, 2]);
});

test("only cloth gains weight in water", () => {
  const items = [item({ weight: 2, quantity: 2, words: ["cloth"] }), item({ weight: 3, words: ["wooden"] })];
  expect(derive(body({ items, borne: [soakedCloth(items)] })).burden.carried.total).toBe(11);
});

test("the sun shakes on a failed Vigor roll, and shaving adds 2", () => {
  const check = { roll: trait({ wild: false, modifiers: [SHAVED] }) };
  const changes = (face, shaved) =>
    sunRules.resolve(record(check, { dice: { "trait:0": [face] }, adjustments: { switches: { shaved } } })).changes;
  expect([changes(3, false), changes(4, false), changes(2, true)]).toEqual([[shakes("hero")], [], []]);
});
