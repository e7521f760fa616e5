import { expect, test } from "vitest";
import { netModifier } from "../../src/core/rules/modifiers.ts";
import { aimAt } from "../../src/games/savage/rules/aim.ts";
import { HUMAN_SPOTS } from "../../src/games/zhita/rules/body.ts";
import { guard, weapon } from "./support.ts";

/** The difficulty, the net modifier and the warnings. */
function aim(numbers, cells, defence = {}) {
  const { difficulty, modifiers, warnings } = aimAt(weapon(numbers), guard(defence), cells);
  return [difficulty, netModifier(modifiers), ...warnings.map((warning) => warning.key)];
}
const BOW = { mode: "shot", distance: 12 };
const HEAD = { parry: 9, spot: { name: "Head", effect: "", harder: 4 } };

test.each([
  [2, 0],
  [12, 0],
  [13, -2],
  [24, -2],
  [25, -4],
  [48, -4],
  [null, 0],
])("a 12/24/48 shot at %s cells is against 4 at %i", (cells, penalty) => {
  expect(aim(BOW, cells)).toEqual([4, penalty]);
});

test("beyond long range or reach it warns, and does not block", () => {
  expect(aim(BOW, 49)).toEqual([4, -4, "savage.warning.range"]);
  expect(aim({ distance: 2 }, 2)).toEqual([5, 0]);
  expect(aim({ distance: 2 }, 3)).toEqual([5, 0, "savage.warning.reach"]);
});

test("in melee only a pistol fires, against Parry", () => {
  expect(aim({ ...BOW, pistol: true }, 1)).toEqual([5, 0]);
  expect(aim(BOW, 1)).toEqual([5, 0, "savage.warning.shootingInMelee"]);
});

test("an armed attacker has +2 against an unarmed defender, in melee only", () => {
  expect(aim({}, 1, { armed: false })).toEqual([5, 2]);
  expect(aim({ armed: false }, 1, { armed: false })).toEqual([5, 0]);
  expect(aim(BOW, 5, { armed: false })).toEqual([4, 0]);
});

test("a called shot meets the spot's Parry in melee, and takes its extra Parry as a penalty at range", () => {
  expect(aim({}, 1, HEAD)).toEqual([9, 0]);
  expect(aim({ ...BOW, pistol: true }, 1, HEAD)).toEqual([9, 0]);
  expect(aim(BOW, 13, HEAD)).toEqual([4, -6]);
});

test("a human has the book's four weak spots", () => {
  expect(HUMAN_SPOTS.map(({ part, size, parry, toughness }) => [part, size, parry, toughness])).toEqual([
    ["head", -4, 4, -4],
    ["eyes", -4, 4, 0],
    ["arms", -2, 2, 0],
    ["legs", -2, 2, 0],
  ]);
});

test("a throw at an adjacent foe must beat Parry, unless it is an explosive", () => {
  const thrown = { mode: "thrown", distance: 3 };
  expect([aim(thrown, 1), aim(thrown, 2), aim({ ...thrown, blast: 1 }, 1)]).toEqual([
    [5, 0],
    [4, 0],
    [4, 0],
  ]);
});
