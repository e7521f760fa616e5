import fc from "fast-check";
import { expect, test } from "vitest";
import { nearestCells } from "../../src/core/rules/geometry.ts";
import { cellsAcross } from "../../src/games/zhita/rules/body.ts";
import { SEEDED } from "./support.ts";

const token = (x, y, cells = 1) => ({ x, y, width: cells, height: cells });
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const cellsOf = ({ x, y, width }) =>
  Array.from({ length: width ** 2 }, (_, index) => ({
    x: x + (index % width) + 0.5,
    y: y + Math.floor(index / width) + 0.5,
  }));

test("a token is one cell across up to Size +1, and from there as many as its Size", () => {
  expect([-2, 0, 1, 2, 3, 4, 8].map(cellsAcross)).toEqual([1, 1, 1, 2, 3, 4, 8]);
});

test("a hero beside a mammoth is one cell from it", () => {
  expect(nearestCells(token(4, 3), token(0, 0, 4))).toEqual([
    { x: 4.5, y: 3.5 },
    { x: 3.5, y: 3.5 },
  ]);
});

test("distance is between the nearest of all pairs of cells", () => {
  const tokens = fc.tuple(fc.nat(10), fc.nat(10), fc.integer({ min: 1, max: 4 })).map((numbers) => token(...numbers));
  const property = fc.property(tokens, tokens, (from, to) => {
    const nearest = Math.min(...cellsOf(from).flatMap((a) => cellsOf(to).map((b) => between(a, b))));
    expect(between(...nearestCells(from, to))).toBeCloseTo(nearest, 9);
  });
  fc.assert(property, SEEDED);
});
