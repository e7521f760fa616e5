import { expect, test } from "vitest";
import { isHarness } from "../../src/games/zhita/rules/bestiary/harness.ts";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { armsOf } from "../../src/games/zhita/rules/forge/formula.ts";
import { readName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { isMereShield } from "../../src/games/zhita/rules/weapons.ts";

test.each([
  ["sturdy pole", false],
  ["thick crusher", false],
  ["returning throwing coverer", false],
  ["sturdy coverer", true],
  ["wooden thick coverer", true],
])("%s is only a shield: %s", (name, expected) => {
  const arms = armsOf(readName(name));
  expect(isMereShield({ arms, words: arms.words })).toBe(expected);
});

test.each([
  ["гигантская одежда", true],
  ["giant leather clothing", true],
  ["huge clothing", false],
  ["giant hat", false],
])("%s is a harness: %s", (name, expected) => {
  expect(isHarness({ key: "", ...itemData(readName(name)).system })).toBe(expected);
});
