import { expect, test } from "vitest";
import { declaredBonuses } from "../../src/core/rules/bonuses.ts";
import { netModifier } from "../../src/core/rules/modifiers.ts";
import { asAction, dieText, traitCheck } from "../../src/games/savage/rules/traits.ts";
import { COMMON_SKILLS } from "../../src/games/zhita/rules/skills.ts";

const check = (trait = {}, roller = {}) =>
  traitCheck(
    { wildCard: true, wounds: 0, charisma: 0, bonuses: [], ...roller },
    { key: "fighting", label: "", rating: 8, attribute: "agility", ...trait },
  );
const net = (trait, roller) => netModifier(check(trait, roller).modifiers);
const bonus = (stat, when = "") => ({ bonuses: declaredBonuses({ id: "a", name: "a" }, [{ stat, value: 2, when }]) });

test.each([
  [0, "d4−2", 4, -2],
  [3, "d4−1", 4, -1],
  [4, "d4", 4, 0],
  [12, "d12", 12, 0],
  [13, "d12+1", 12, 1],
  [14, "d12+2", 12, 2],
])("rating %i is %s", (rating, text, sides, modifier) => {
  expect([dieText(rating), check({ rating }).sides, net({ rating })]).toEqual([text, sides, modifier]);
});

test("only a Wild Card has a wild die, skilled or not", () => {
  expect([check({ rating: 0 }).wild, check({}, { wildCard: false }).wild]).toEqual([true, false]);
});

test("each wound is −1, down to −3", () => {
  expect([0, 1, 2, 3, 4].map((wounds) => net({}, { wounds }))).toEqual([0, -1, -2, -3, -3]);
});

test("Charisma adds to Persuasion and Streetwise alone", () => {
  const keys = ["persuasion", "streetwise", "intimidation", "taunt", "spirit"];
  expect(keys.map((key) => net({ key }, { charisma: -2 }))).toEqual([-2, -2, 0, 0, 0]);
});

test("a bonus reaches the rolls it names", () => {
  const stats = ["rolls", "trait.fighting", "linked.agility", "trait.agility", "linked.strength", "arcane", "parry"];
  expect(stats.map((stat) => net({}, bonus(stat)))).toEqual([2, 2, 2, 0, 0, 0, 0]);
  expect(net({ arcane: true }, bonus("arcane"))).toBe(2);
});

test("a situational bonus and the −2 for running wait to be switched on", () => {
  expect(asAction(check({}, bonus("rolls", "at night"))).modifiers).toMatchObject([
    { value: 2, on: false },
    { value: -2, on: false },
  ]);
});

test("Zhita has 24 skills, with Swimming under Strength", () => {
  const under = (attribute) => Object.keys(COMMON_SKILLS).filter((key) => COMMON_SKILLS[key] === attribute);
  expect(["agility", "smarts", "spirit", "vigor"].map((each) => under(each).length)).toEqual([7, 12, 3, 0]);
  expect(under("strength")).toEqual(["climbing", "swimming"]);
});
