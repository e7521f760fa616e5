import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ordered } from "../../src/games/oldschool/rules/order.ts";
import { lastGroup, maySee, nextGroup, spoilerAmong } from "../../src/games/oldschool/rules/round.ts";
import { bearingOf, walked } from "../../src/games/oldschool/rules/walking.ts";
import { SEEDED } from "./support.ts";

const speed = (name, level, nimble, reflexes, dexterity, frontLiner) => ({
  name,
  level,
  nimble,
  reflexes,
  dexterity,
  frontLiner,
});
const order = (fighters) => ordered(fighters, (each) => each);

describe("the order of blows", () => {
  test("each tie-breaker outweighs all that follow it", () => {
    const fighters = [
      speed("twin", 1, 0, 10, 10, 0),
      speed("twin", 1, 0, 10, 10, 0),
      speed("front", 1, 0, 10, 10, 1),
      speed("deft", 1, 0, 10, 11, 0),
      speed("quick", 1, 0, 11, 3, 0),
      speed("nimble", 1, 1, 3, 3, 0),
      speed("veteran", 2, 0, 1, 1, 0),
    ];
    expect(order(fighters).map(({ name, rank, reason }) => [name, rank, reason])).toEqual([
      ["veteran", 1, "level"],
      ["nimble", 2, "nimble"],
      ["quick", 3, "reflexes"],
      ["deft", 4, "dexterity"],
      ["front", 5, "frontLiner"],
      ["twin", 6, ""],
      ["twin", 6, ""],
    ]);
  });

  test("nobody's rank depends on who joined first", () => {
    const small = fc.integer({ min: 0, max: 1 });
    const ranks = (fighters) => Object.fromEntries(order(fighters).map(({ name, rank }) => [name, rank]));
    fc.assert(
      fc.property(fc.array(fc.tuple(small, small, small, small, small)), (rows) => {
        const fighters = rows.map((row, index) => speed(index, ...row));
        expect(ranks(fighters.toReversed())).toEqual(ranks(fighters));
      }),
      SEEDED,
    );
  });

  test("a tie is resolved, and taken back, as one", () => {
    const entries = [
      [1, "done"],
      [1, "down"],
      [2, "pending"],
      [2, "pending"],
      [3, "pending"],
    ].map(([rank, outcome]) => ({ rank, outcome }));
    expect([lastGroup(entries), nextGroup(entries)]).toEqual([entries.slice(0, 2), entries.slice(2, 4)]);
  });

  test("the weightiest reason spoils a blow", () => {
    expect([{}, { tooFar: true, down: true }, { disarmed: true, stunned: false }].map(spoilerAmong)).toEqual([
      undefined,
      "down",
      "disarmed",
    ]);
  });
});

describe("who sees a declaration", () => {
  const [gm, player] = [
    { id: "gm", isGM: true, sides: [] },
    { id: "p", isGM: false, sides: ["party"] },
  ];
  const ally = { by: "p2", side: "party", playersOwn: true };
  const foe = { by: "gm", side: "enemies", playersOwn: false };

  test.each([
    [player, ally, false, true],
    [player, foe, false, false],
    [player, foe, true, false],
    [player, { ...ally, side: "enemies" }, true, false],
    [{ ...player, sides: [] }, ally, true, false],
    [gm, foe, false, true],
    [gm, ally, false, false],
    [gm, ally, true, true],
    [gm, { ...ally, by: "gm" }, false, true],
  ])("%j, of %j, committed %s: %s", (viewer, declared, committed, sees) => {
    expect(maySee(viewer, declared, committed)).toBe(sees);
  });
});

describe("walking", () => {
  const ground = (...taken) => ({
    around: ({ x, y }) =>
      [-1, 0, 1]
        .flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy })))
        .filter((spot) => (spot.x !== x || spot.y !== y) && !taken.includes(`${spot.x},${spot.y}`)),
    distance: (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)),
  });
  const [start, goal] = [
    { x: 0, y: 0 },
    { x: 3, y: 0 },
  ];

  test("stops beside its goal, and goes round whoever is in the way", () => {
    expect(walked(ground(), start, goal, 5, false)).toEqual({ x: 2, y: 0 });
    expect(walked(ground("1,0", "1,-1"), start, goal, 1, false)).toEqual({ x: 1, y: 1 });
  });

  test("stays put when cornered", () => {
    expect(walked(ground("-1,-1", "-1,0", "-1,1", "0,1", "0,-1"), start, goal, 1, true)).toBe(start);
  });

  test("names a hex's six neighbours apart", () => {
    const ways = [0, 60, 120, 180, 240, 300].map((degrees) => (degrees * Math.PI) / 180);
    expect(ways.map((angle) => bearingOf(start, { x: Math.cos(angle), y: Math.sin(angle) }))).toEqual([
      "e",
      "se",
      "sw",
      "w",
      "nw",
      "ne",
    ]);
  });
});
