import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOnEvenFace, odds, opposedChance } from "../../src/games/savage/rules/odds.ts";
import { SEEDED, chanceThat, everyRoll } from "./support.ts";

const roller = fc.record({
  die: fc.constantFrom(4, 6, 8, 10, 12),
  wild: fc.boolean(),
  modifier: fc.integer({ min: -8, max: 8 }),
});
const difficulty = fc.integer({ min: 0, max: 20 });
const reaches = (target) => (roll) => !roll.critical && roll.total >= target;

test.each([
  [{ die: 4, wild: false }, 1 / 4],
  [{ die: 4, wild: true }, 5 / 8],
  [{ die: 8, wild: true }, 13 / 16],
  [{ die: 4, wild: true, modifier: -2 }, 1 - (13 / 16) * (5 / 6)],
  [{ die: 6, wild: false, target: 7 }, 1 / 6],
  [{ die: 6, wild: false, target: 8 }, 5 / 36],
])("%o succeeds as worked out by hand", (input, chance) => {
  expect(odds(input).success).toBeCloseTo(chance, 12);
});

test("no bonus saves a Wild Card from double ones, but it does save an Extra", () => {
  expect(odds({ die: 6, wild: true, modifier: 20 }).success).toBeCloseTo(35 / 36, 12);
  expect(odds({ die: 6, wild: false, modifier: 20 })).toEqual({ success: 1, raise: 1, criticalFailure: 0 });
});

test("success, raise and critical failure agree with counting every roll", () => {
  const property = fc.property(roller, difficulty, (input, target) => {
    const rolls = everyRoll(input);
    expect(odds({ ...input, target })).toEqual({
      success: expect.closeTo(chanceThat(rolls, reaches(target)), 9),
      raise: expect.closeTo(chanceThat(rolls, reaches(target + 4)), 9),
      criticalFailure: expect.closeTo(
        chanceThat(rolls, (roll) => roll.critical),
        9,
      ),
    });
  });
  fc.assert(property, SEEDED);
});

test("the chance with an even first face agrees with counting every roll", () => {
  const property = fc.property(roller, difficulty, (input, target) => {
    const counted = chanceThat(everyRoll(input), (roll) => roll.first % 2 === 0 && reaches(target)(roll));
    expect(chanceOnEvenFace(input, target)).toBeCloseTo(counted, 9);
  });
  fc.assert(property, SEEDED);
});

/** The chance of each total. A critical failure loses to anything. */
function spreadOf(input) {
  const spread = new Map();
  for (const { total, critical, chance } of everyRoll(input)) {
    const key = critical ? -Infinity : total;
    spread.set(key, (spread.get(key) ?? 0) + chance);
  }
  return [...spread];
}

test("an opposed roll needs 4 and the higher total, as counting every pair of rolls shows", () => {
  const property = fc.property(roller, roller, (actor, defender) => {
    const theirs = spreadOf(defender);
    let counted = 0;
    for (const [own, chance] of spreadOf(actor)) {
      for (const [other, otherChance] of theirs) if (own >= 4 && own > other) counted += chance * otherChance;
    }
    expect(opposedChance(actor, defender)).toBeCloseTo(counted, 9);
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});
