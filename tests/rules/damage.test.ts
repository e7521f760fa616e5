import { expect, test } from "vitest";
import { resolveDamage } from "../../src/games/savage/rules/damage.ts";

test.each([
  [5, false, 0],
  [6, true, 0],
  [9, true, 0],
  [10, true, 1],
  [13, true, 1],
  [14, true, 2],
  [30, true, 6],
])("%i damage against Toughness 6: Shaken %s, %i wounds", (damage, shaken, wounds) => {
  expect(resolveDamage({ damage, toughness: 6 })).toMatchObject({ shaken, wounds });
});

test.each([
  [5, 0],
  [6, 1],
  [9, 1],
  [10, 1],
  [13, 1],
  [14, 2],
])("%i damage against Toughness 6 and already Shaken: %i wounds", (damage, wounds) => {
  expect(resolveDamage({ damage, toughness: 6, shaken: true })).toMatchObject({ shaken: true, wounds });
});

test.each([
  [3, 0, 9],
  [3, 2, 7],
  [3, 3, 6],
  [1, 4, 6],
  [0, 2, 6],
])("with Armour %i and AP %i it takes %i to Shake Toughness 6", (armor, ap, damage) => {
  expect(resolveDamage({ damage: damage - 1, toughness: 6, armor, ap }).shaken).toBe(false);
  expect(resolveDamage({ damage, toughness: 6, armor, ap }).shaken).toBe(true);
});
