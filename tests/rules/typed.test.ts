import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFormula, readNumber, writeFormula } from "../../src/core/rules/typed.ts";
import { SEEDED } from "./support.ts";

describe("a typed number", () => {
  const limits = { min: -99, max: 20_000, integer: false };

  test.each([
    [" 7 ", 7],
    ["+3", 3],
    ["−2", -2],
    ["– 2", -2],
    ["-0", 0],
    ["1,5", 1.5],
    [".25", 0.25],
    ["0,125", 0.125],
    ["15 000", 15_000],
    ["15\u00a0000", 15_000],
    ["1\u202f300,75", 1300.75],
    ["\u200b１２", 12],
    ["-99", -99],
    ["20000", 20_000],
  ])("%j is %d", (text, value) => {
    expect(readNumber(text, limits)).toBe(value);
  });

  test.each([
    [" ", "blankNumber"],
    ["two", "notNumber"],
    ["1 5", "notNumber"],
    ["2-1", "notNumber"],
    ["1e3", "notNumber"],
    ["0x10", "notNumber"],
    ["10²", "notNumber"],
    ["1½", "notNumber"],
    ["1,300", "ambiguousNumber"],
    ["15.000", "ambiguousNumber"],
    ["-100", "outOfRange"],
    ["20001", "outOfRange"],
  ])("%j is refused as %s", (text, key) => {
    expect(() => readNumber(text, limits)).toThrow(key);
  });

  test("must be whole where a whole one is wanted", () => {
    expect(readNumber("2,0", { ...limits, integer: true })).toBe(2);
    expect(() => readNumber("2,5", { ...limits, integer: true })).toThrow("notWhole");
  });
});

describe("a typed formula", () => {
  test.each([
    ["2d12+6", [12, 12], 6, "2d12+6"],
    ["2к6 − 1", [6, 6], -1, "2d6−1"],
    ["1Д8", [8], 0, "d8"],
    [" D6 + d4 + d6 ", [6, 4, 6], 0, "2d6+d4"],
    ["3+d4-1", [4], 2, "d4+2"],
    ["1", [], 1, "1"],
    ["", [], 0, ""],
  ])("%j is read and written again", (text, dice, bonus, written) => {
    expect([readFormula(text), writeFormula({ dice, bonus })]).toEqual([{ dice, bonus }, written]);
  });

  test.each([
    ["2d", "badFormula"],
    ["d6+", "badFormula"],
    ["d6 2", "badFormula"],
    ["d6²", "badFormula"],
    ["d6-d4", "badFormula"],
    ["d6*2", "badFormula"],
    ["d6+1.5", "badFormula"],
    ["d1", "badDie"],
    ["d101", "badDie"],
    ["60d6+41d4", "tooManyDice"],
    ["d6+1000", "outOfRange"],
  ])("%j is refused as %s", (text, key) => {
    expect(() => readFormula(text)).toThrow(key);
  });

  test("reads back whatever it writes", () => {
    const dice = fc.array(fc.constantFrom(4, 6, 8, 10, 12, 100)).map((list) => list.toSorted((a, b) => a - b));
    const property = fc.property(dice, fc.integer({ min: -999, max: 999 }), (list, bonus) => {
      expect(readFormula(writeFormula({ dice: list, bonus }))).toEqual({ dice: list, bonus });
    });
    fc.assert(property, SEEDED);
  });
});
