import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaAt, areaFrom, areaPointed, areaSchema, covers } from "../../src/core/rules/area.ts";
import { CONE, burst } from "../../src/games/savage/rules/templates.ts";
import { SEEDED } from "./support.ts";

const token = (x, y, cells = 1) => ({ x, y, width: cells, height: cells });
const MIDDLE = { x: 0.5, y: 0.5 };

/** The cells that an area covers, as rows of text. */
function picture(area, [left, right], [top, bottom]) {
  const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  return span(top, bottom).map((y) =>
    span(left, right)
      .map((x) => (covers(area, token(x, y)) ? "#" : "."))
      .join(""),
  );
}

describe("a burst", () => {
  test.each([
    ["small", 1],
    ["medium", 2],
    ["large", 3],
  ])("that is %s reaches %i cells, counted 1-2-1", (size, radius) => {
    const cell = fc.integer({ min: -5, max: 5 });
    const property = fc.property(cell, cell, (x, y) => {
      const [far, near] = [Math.abs(x), Math.abs(y)].sort((a, b) => b - a);
      expect(covers(areaAt(burst(size), "s", MIDDLE), token(x, y))).toBe(far + Math.floor(near / 2) <= radius);
    });
    fc.assert(property, SEEDED);
  });

  test("catches a big token by any of its cells", () => {
    const area = areaAt(burst("medium"), "s", MIDDLE);
    expect([token(2, -2, 4), token(3, -2, 4), token(-20, -20, 50)].map((each) => covers(area, each))).toEqual([
      true,
      false,
      true,
    ]);
  });
});

test("the cone is 9 long and 3 wide at its end", () => {
  const area = areaPointed(CONE, "s", token(0, 0), { x: 5.5, y: 0.5 });
  expect(picture(area, [0, 10], [-2, 2])).toEqual([
    "...........",
    "...#######.",
    ".#########.",
    "...#######.",
    "...........",
  ]);
});

test("a cone or line never catches its maker, and survives being stored", () => {
  const shapes = fc.constantFrom(CONE, { shape: "line", length: 6, width: 0 });
  const property = fc.property(shapes, fc.integer({ min: 1, max: 6 }), fc.nat(359), (shape, cells, direction) => {
    const area = areaFrom(shape, "s", token(3, 4, cells), direction);
    expect(covers(area, token(3, 4, cells))).toBe(false);
    expect(areaSchema.parse(JSON.parse(JSON.stringify(area)))).toEqual(area);
  });
  fc.assert(property, SEEDED);
});

test("a wall starts in the cell pointed at and covers as many as it is long", () => {
  const area = areaAt({ shape: "wall", length: 3, width: 1 }, "s", MIDDLE, 90);
  expect(picture(area, [-1, 1], [-1, 3])).toEqual(["...", ".#.", ".#.", ".#.", "..."]);
});

test.each([{ radius: -1 }, { x: null }, { shape: "cube" }])("an area with %o is refused", (fault) => {
  expect(areaSchema.safeParse({ ...areaAt(burst("small"), "s", MIDDLE), ...fault }).success).toBe(false);
});
