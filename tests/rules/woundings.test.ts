import { expect, test } from "vitest";
import { unwounded, withoutDeleted, wounded } from "../../src/games/savage/rules/woundings.ts";

const old = { woundedAt: 100, woundings: 1, earlier: [] };
const twice = wounded(wounded(old, 200, "first"), 300, "second");

test("undoing wounds in either order leaves the time of the last that stands", () => {
  expect(unwounded(twice, "second")).toMatchObject({ woundedAt: 200, woundings: 2 });
  expect(unwounded(twice, "first")).toMatchObject({ woundedAt: 300, woundings: 3 });
  expect(["first", "second"].reduce(unwounded, twice)).toEqual(old);
  expect(["second", "first"].reduce(unwounded, twice)).toEqual(old);
});

test("a card whose wound has grown is undone at one go", () => {
  expect(unwounded(wounded(wounded(old, 200, "first"), 206, "first"), "first")).toEqual(old);
});

test("a later wound made by hand, or by a card since deleted, stands", () => {
  expect(unwounded(wounded(twice, 400), "second")).toEqual({ woundedAt: 400, woundings: 4, earlier: [] });
  const left = withoutDeleted(twice, (id) => id !== "second");
  expect(unwounded(left, "first")).toEqual({ woundedAt: 300, woundings: 3, earlier: [] });
});
