import { expect, test } from "vitest";
import { netAmount } from "../../src/core/rules/changes.ts";
import { ascentRules } from "../../src/games/zhita/rules/ascent.ts";
import { offers, record, trait, waits } from "./support.ts";

const ALL_D4 = { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 };

function ascend(face, { chosen = [], reroll = 1, ...rest } = {}) {
  const attributes = { ...ALL_D4, strength: 8, vigor: 6 };
  const check = { roll: trait({ sides: 12 }), transcendence: 7, attributes, day: 1, wounds: 0, woundLimit: 3, ...rest };
  return ascentRules.resolve(record(check, { dice: { "trait:0": [face, 1], "trait:1": [reroll, 1] }, chosen }));
}

const net = ({ changes }, path) => netAmount(changes, "hero", `system.${path}`);

test("a roll that reaches Transcendence raises it by one, however high it is", () => {
  expect([6, 7, 11].map((face) => net(ascend(face), "transcendence"))).toEqual([0, 1, 1]);
});

test("falling short by 4 costs nothing, and by 5 an attribute above d4", () => {
  expect(offers(ascend(3))).toEqual(["reroll:1:trait"]);
  expect(offers(ascend(2))).toEqual(["reroll:1:trait", "drop:strength", "drop:vigor"]);
  expect(waits(ascend(2))).toHaveLength(1);
  expect(waits(ascend(2, { attributes: ALL_D4 }))).toEqual([]);
});

test("the chosen attribute loses a step, and the roll then stands", () => {
  const outcome = ascend(2, { chosen: ["drop:strength"] });
  expect([net(outcome, "attributes.strength"), offers(outcome)]).toEqual([-2, []]);
});

test("a reroll can spare the attribute", () => {
  const outcome = ascend(2, { chosen: ["reroll:1:trait"], reroll: 3 });
  expect([outcome.changes, waits(outcome)]).toEqual([[], []]);
});

test("only a further gain on the same day wounds, past Healing's help", () => {
  const hurt = (outcome) => [net(outcome, "wounds"), net(outcome, "health.unmendable")];
  expect([ascend(7), ascend(6, { again: true }), ascend(7, { again: true })].map(hurt)).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
  ]);
});

test("that wound incapacitates a hero who has three", () => {
  const followUps = (wounds) => ascend(7, { again: true, wounds }).sections[0].followUps;
  expect([followUps(2), followUps(3)]).toEqual([[], [{ kind: "savage.incapacitation", actor: "hero" }]]);
});
