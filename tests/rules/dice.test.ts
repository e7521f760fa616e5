import { expect, test } from "vitest";
import { fits, formulaOf } from "../../src/core/rules/dice.ts";

const wanted = (sides, { aces = true, keep = "all" } = {}) => ({
  slot: "a",
  dice: sides.map((each) => ({ sides: each, aces })),
  keep,
});
const thrown = (faces, { slot = "a", sides = 6 } = {}) => ({ slot, dice: [{ sides, faces }] });

test.each([
  [[1], true, true],
  [[5], true, true],
  [[6], false, true],
  [[6, 6, 2], true, false],
  [[5, 2], false, false],
  [[6, 6], false, false],
  [[0], false, false],
  [[7], false, false],
  [[], false, false],
])("the faces %j fit an acing d6: %s, and a plain one: %s", (faces, acing, plain) => {
  expect([fits(wanted([6]), thrown(faces)), fits(wanted([6], { aces: false }), thrown(faces))]).toEqual([acing, plain]);
});

test("another slot, die or number of dice does not fit", () => {
  expect(fits(wanted([6]), thrown([3], { slot: "b" }))).toBe(false);
  expect(fits(wanted([6]), thrown([3], { sides: 8 }))).toBe(false);
  expect(fits(wanted([6, 6]), thrown([3]))).toBe(false);
});

test.each([
  ["{1d8x,1d6x}kh", wanted([8, 6], { keep: "highest" })],
  ["1d8x", wanted([8], { keep: "highest" })],
  ["1d6x + 1d6x", wanted([6, 6])],
  ["1d100", wanted([100], { aces: false })],
])("a throw is written as %s", (formula, dice) => {
  expect(formulaOf(dice)).toBe(formula);
});
