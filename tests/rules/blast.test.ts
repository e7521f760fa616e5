import { describe, expect, test } from "vitest";
import { EVADE_MODIFIER, attackRules } from "../../src/games/savage/rules/attack.ts";
import { needs, notes, offers, record, shakes, target, totals, trait, verdicts, weapon } from "./support.ts";

/** Throwing d8 and 3d6 damage, at two foes. The thrower stands clear of them. */
function card(dice, { unstable = false, cells = 3, ...rest } = {}) {
  const damage = [6, 6, 6].map((sides) => ({ sides, role: "" }));
  const bomb = weapon({ mode: "thrown", damage, distance: 3, blast: 2, unstable });
  const evade = trait({ wild: false, modifiers: [EVADE_MODIFIER] });
  const targets = ["near", "far", "hero"].map((uuid) =>
    target(uuid, { against: bomb, cells, blast: { evade, atTarget: uuid !== "hero", atThrower: uuid === "hero" } }),
  );
  return record({ roll: trait(), weapon: bomb, touch: false }, { dice, targets, ...rest });
}
const blast = (dice, rest) => attackRules.resolve(card(dice, rest));
const DIVES = { "evade:near:0": [5], "evade:far:0": [6] };

test("it lands on a 4, whatever the Parry, and everybody there may dive", () => {
  expect(needs(blast({ "trait:0": [4, 1] }))).toEqual({ "evade:near:0": [8], "evade:far:0": [8] });
});

test("Agility at −2 dives clear, and a failed dive may be rerolled", () => {
  const outcome = blast({ "trait:0": [4, 1], ...DIVES, damage: [2, 2, 2] });
  expect([outcome.changes, offers(outcome)]).toEqual([[shakes("near")], ["reroll:1:trait", "reroll:1:evade:near"]]);
});

test("a raise adds a d6", () => {
  expect(needs(blast({ "trait:0": [[8, 1], 1], ...DIVES }))).toEqual({ damage: [6, 6, 6], raise: [6] });
});

test("range counts, and a miss rolls damage for the GM but harms nobody", () => {
  const outcome = blast({ "trait:0": [5, 1], damage: [5, 5, 5] }, { cells: 4 });
  expect([totals(outcome), notes(outcome), outcome.changes]).toEqual([[3, 15], ["savage.blast.astray"], []]);
});

describe("an unstable one", () => {
  const unstable = true;

  test("goes off at the thrower on an odd first face, however good the total", () => {
    const outcome = blast({ "trait:0": [7, [6, 5]], "evade:hero:0": [2], damage: [2, 2, 2] }, { unstable });
    expect([verdicts(outcome)[0], outcome.needs, outcome.changes]).toEqual([
      "savage.blast.inHand",
      [],
      [shakes("hero")],
    ]);
  });

  test("looks at neither the wild die nor the faces after an ace", () => {
    expect(needs(blast({ "trait:0": [[8, 1], 3] }, { unstable }))).toEqual({ "evade:near:0": [8], "evade:far:0": [8] });
  });

  test("is saved by an even reroll, though it be lower", () => {
    const dice = { "trait:0": [7, 1], "trait:1": [4, 1], ...DIVES, damage: [2, 2, 2] };
    expect(blast(dice, { unstable, chosen: ["reroll:1:trait"] }).changes).toEqual([shakes("near")]);
  });

  test("has odds that leave out the odd faces", () => {
    // A 4, 6 or 8 hits, and a 2 needs 4 or more on the wild die.
    expect(attackRules.odds(card({}, { unstable }))[0].chances[0].chance).toBeCloseTo(3 / 8 + 1 / 16, 12);
  });
});
