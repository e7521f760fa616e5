import { describe, expect, test } from "vitest";
import { areaAt } from "../../src/core/rules/area.ts";
import { rangeModifier } from "../../src/games/savage/rules/aim.ts";
import { burst } from "../../src/games/savage/rules/templates.ts";
import { EVADE_MODIFIER, attackRules } from "../../src/games/savage/rules/attack.ts";
import { needs, notes, offers, record, shakes, target, totals, trait, verdicts, weapon } from "./support.ts";

const SPOTS = { hero: 0, near: 6, far: 8, beyond: 11 };

/** Throwing d8 and 3d6 damage in a medium burst, due east at `near`. All stand in one row. */
function card(dice, { unstable = false, band = "short", mapped = true, fired = false, ...rest } = {}) {
  const damage = [6, 6, 6].map((sides) => ({ sides, role: "" }));
  const bomb = weapon({ mode: "thrown", damage, distance: 6, blast: 2, unstable });
  const evade = trait({ wild: false, modifiers: [EVADE_MODIFIER] });
  const targets = Object.entries(SPOTS).map(([uuid, x]) =>
    target(uuid, { against: bomb, blast: { evade, footprint: { x, y: 0, width: 1, height: 1 } } }),
  );
  const at = (x) => areaAt(burst("medium"), "s", { x: x + 0.5, y: 0.5 });
  const place = mapped ? { area: at(6), from: at(0), cells: 6 } : { area: null, from: null, cells: null };
  const shot = { ...place, band, fired, inHand: at(0), named: ["near"], modifiers: rangeModifier(band), warnings: [] };
  return record({ roll: trait(), weapon: bomb, touch: false, blast: shot }, { dice, targets, ...rest });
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

describe("a miss", () => {
  const MISS = { "trait:0": [3, 1] };
  const landed = (dice, rest) => blast({ ...MISS, ...dice }, rest).areas.map(({ x, y }) => [x - 0.5, y - 0.5]);

  test("strays by a d6, or a d10 if fired, towards a d12", () => {
    expect(needs(blast(MISS))).toEqual({ deviation: [6], deviationHour: [12] });
    expect(needs(blast(MISS, { fired: true })).deviation).toEqual([10]);
  });

  test.each([
    [2, 12, "short", [8, 0]],
    [2, 6, "short", [4, 0]],
    [1, 3, "medium", [6, 2]],
    [1, 9, "long", [6, -3]],
    [6, 12, "long", [9, 0]],
  ])("of %i at %i o'clock and %s range lands on %j, never past half the distance", (far, hour, band, cell) => {
    expect(landed({ deviation: [far], deviationHour: [hour] }, { band })).toEqual([cell]);
  });

  test("catches whoever stands where it lands, and spares its target", () => {
    const dives = { "evade:far:0": [5], "evade:beyond:0": [5] };
    const outcome = blast({ ...MISS, deviation: [3], deviationHour: [12], ...dives, damage: [2, 2, 2] });
    expect(outcome.changes).toEqual([shakes("far"), shakes("beyond")]);
    expect(verdicts(outcome)).toContain("savage.blast.outside");
  });

  test("with no map counts its range, rolls damage for the GM and harms nobody", () => {
    const dice = { "trait:0": [5, 1], deviation: [2], deviationHour: [4], damage: [5, 5, 5] };
    const outcome = blast(dice, { band: "medium", mapped: false });
    expect([totals(outcome), notes(outcome), outcome.changes]).toEqual([[3, 2, 4, 15], ["savage.blast.astray"], []]);
  });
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
