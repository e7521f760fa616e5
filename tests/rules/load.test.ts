import { expect, test } from "vitest";
import { load } from "../../src/games/zhita/rules/load.ts";

test.each([
  [-2, 0.25],
  [-1, 0.5],
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 5],
  [4, 7],
  [5, 10],
  [6, 13],
  [7, 16],
  [8, 20],
])("at Size %i, capacity is Strength times %d", (size, factor) => {
  expect(load({ strength: 6, size, carried: 0 }).capacity).toBe(6 * factor);
});

test.each([
  [0, "none"],
  [8, "none"],
  [8.25, "light"],
  [16, "light"],
  [16.25, "medium"],
  [32, "medium"],
  [32.25, "heavy"],
])("%d hens on Strength d8: %s", (carried, level) => {
  expect(load({ strength: 8, size: 0, carried }).level).toBe(level);
});

test("d12+4 counts as 16 and d4−1 as 3, and fractions are kept", () => {
  expect(load({ strength: 16, size: 4, carried: 0 }).capacity).toBe(112);
  expect(load({ strength: 3, size: -2, carried: 1 })).toMatchObject({ capacity: 0.75, level: "light" });
});
