import { describe, expect, test } from "vitest";
import { amountsIn } from "../../src/core/rules/changes.ts";
import { acquaintanceRules, rowFor } from "../../src/games/zhita/rules/acquaintances.ts";
import { oracleRules, squandered, workRules } from "../../src/games/zhita/rules/callings.ts";
import { withdrawalRules } from "../../src/games/zhita/rules/habit.ts";
import { flat, needs, offers, record, totals, trait, verdicts, waits, wounds } from "./support.ts";

test.each([
  [2, "silent", 1],
  [3, "noLie", 0],
  [5, "noLie", 0],
  [6, "truth", 0],
])("the Ocelot's Die on a %i: %s", (face, answer, marks) => {
  const outcome = oracleRules.resolve(record({ day: 1 }, { dice: { die: [face] } }));
  expect([verdicts(outcome), outcome.changes.length]).toEqual([[`callings.die.${answer}`], marks]);
});

test("work pays the roll's total, and never takes eggs away", () => {
  const pay = (face) => {
    const check = { roll: trait({ modifiers: [flat(-3)] }), day: 1, eggs: {} };
    return amountsIn(workRules.resolve(record(check, { dice: { "trait:0": [face, 1] } })).changes);
  };
  expect(pay([8, 3])).toMatchObject([{ delta: 8 }]);
  expect(pay(2)).toEqual([]);
});

test("withdrawal wounds on a failed Vigor roll", () => {
  const check = { roll: trait(), wounds: 0, woundLimit: 3 };
  const changes = (face) => withdrawalRules.resolve(record(check, { dice: { "trait:0": [face, 1] } })).changes;
  expect(changes(4)).toEqual([]);
  expect(changes(3)).toContainEqual(wounds("hero", 1, 4));
});

test("Poverty takes half, and leaves the odd egg", () => {
  expect([1, 8, 9].map(squandered)).toEqual([0, 4, 4]);
});

describe("Citizen of the World", () => {
  const town = (dice, chosen) => acquaintanceRules.resolve(record({ dice: 3 }, { dice, chosen }));
  const pool = [2, 5, 2];

  test("the table has 11 rows: 6 and 7 share one, and 12 is the last", () => {
    expect([5, 6, 7, 8, 12, 30].map(rowFor)).toEqual([5, 6, 6, 8, 12, 12]);
  });

  test("a die must first be spent to recall somebody", () => {
    expect(needs(town({}, []))).toEqual({ pool: [6, 6, 6] });
    expect(offers(town({ pool }, []))).toEqual(["recall:0", "recall:1"]);
  });

  test("each roll aces only once", () => {
    const dice = { pool, "station:0": [6], "attitude:0": [3] };
    expect(needs(town(dice, ["recall:0"]))).toEqual({ "station:0:ace": [6] });
    expect(totals(town({ ...dice, "station:0:ace": [6] }, ["recall:0"])).slice(1)).toEqual([12, 3]);
  });

  test("spare dice add to either roll, and the card waits until all are spent", () => {
    const dice = { pool, "station:0": [1], "attitude:0": [3] };
    expect(waits(town(dice, ["recall:0", "station:1"]))).toHaveLength(1);
    const done = town(dice, ["recall:0", "station:1", "attitude:2"]);
    expect([totals(done), waits(done), offers(done)]).toEqual([[0, 6, 5], [], []]);
  });
});
