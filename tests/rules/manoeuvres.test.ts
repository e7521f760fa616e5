import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attackRules } from "../../src/games/savage/rules/attack.ts";
import { attackerModifiers, coverModifier, gangUp } from "../../src/games/savage/rules/circumstances.ts";
import { contest } from "../../src/games/savage/rules/contest.ts";
import { isOutOfSight } from "../../src/games/savage/rules/light.ts";
import { chanceToReach } from "../../src/games/savage/rules/odds.ts";
import { ployRules } from "../../src/games/savage/rules/ploy.ts";
import { stepped } from "../../src/games/savage/rules/traits.ts";
import { withdrawalRules } from "../../src/games/savage/rules/withdrawal.ts";
import {
  SEEDED,
  chanceThat,
  everyRoll,
  guard,
  needs,
  offers,
  party,
  record,
  shakes,
  target,
  trait,
  weapon,
  wounds,
} from "./support.ts";

const values = (modifiers) => modifiers.map(({ value }) => value);
const keys = (modifiers) => [...new Set(modifiers.map(({ key }) => key))];
const attacker = (...edges) => ({ has: (edge) => edges.includes(edge), aiming: false });

describe("circumstances", () => {
  test("gang-up is +1 for each ally, at most +4, and 1 less against Florentine", () => {
    expect([0, 1, 4, 7].map((allies) => values(gangUp(allies, false)))).toEqual([[], [1], [4], [4]]);
    expect([1, 7].map((allies) => values(gangUp(allies, true)))).toEqual([[], [3]]);
  });

  test("cover is −1, −2, −4 or −6, and lying prone is medium cover from beyond 3 cells", () => {
    const shot = weapon({ mode: "shot" });
    const covers = ["light", "medium", "heavy", "slit"];
    expect(covers.flatMap((cover) => values(coverModifier(cover, false, shot, 5)))).toEqual([-1, -2, -4, -6]);
    expect([3, 4].map((cells) => values(coverModifier(undefined, true, shot, cells)))).toEqual([[], [-2]]);
    expect(values(coverModifier("heavy", true, shot, 9))).toEqual([-4]);
    expect(coverModifier(undefined, true, weapon(), 9)).toEqual([]);
  });

  test("Ambidextrous and Two-Fisted each lift one of the two-weapon penalties", () => {
    const offHand = weapon({ hand: "off" });
    expect(keys(attackerModifiers(offHand, attacker()))).toEqual(["bothHands", "offHand", "wildAttack", "drop"]);
    expect(keys(attackerModifiers(offHand, attacker("ambidextrous")))).not.toContain("offHand");
    expect(keys(attackerModifiers(offHand, attacker("two-fisted")))).not.toContain("bothHands");
  });
});

test("a step moves a die along d4…d12, d12+1…, and never below d4", () => {
  expect([stepped(6, 1), stepped(12, 2), stepped(13, -2), stepped(4, -1), stepped(0, 1)]).toEqual([8, 14, 10, 4, 4]);
});

describe("odds with edges match enumerated dice", () => {
  const cases = fc.record({
    die: fc.constantFrom(4, 6, 8, 10, 12),
    modifier: fc.integer({ min: -4, max: 1 }),
    target: fc.integer({ min: 4, max: 14 }),
  });
  const alone = (die, modifier, number) =>
    chanceThat(everyRoll({ die, wild: false, modifier }), ({ total }) => total >= number);

  test("two trait dice and a d10 wild die", () => {
    const matches = ({ die, modifier, target: number }) => {
      const missed = (1 - alone(die, modifier, number)) ** 2 * (1 - alone(10, modifier, number));
      expect(chanceToReach({ die, modifier, wild: true, dice: 2, wildSides: 10 }, number)).toBeCloseTo(1 - missed, 9);
    };
    fc.assert(fc.property(cases, matches), SEEDED);
  });

  test("a 1 rolled again", () => {
    const matches = ({ die, modifier, target: number }) => {
      const first = chanceThat(
        everyRoll({ die, wild: false, modifier }),
        (roll) => roll.first !== 1 && roll.total >= number,
      );
      expect(chanceToReach({ die, modifier, wild: false, rerollsOne: true }, number)).toBeCloseTo(
        first + alone(die, modifier, number) / die,
        9,
      );
    };
    fc.assert(fc.property(cases, matches), SEEDED);
  });
});

describe("contests", () => {
  const foe = [{ party: party("foe"), checks: [trait({ wild: false })] }];
  const played = (check, dice) => contest(record({}, { dice, chosen: ["resist:foe"] }), check, foe);

  test("Killer Instinct wins a tie, and rolls a 1 on its skill die again", () => {
    const tie = { "trait:0": [5, 2], "resist:foe:0": [5] };
    expect([played(trait(), tie).bouts[0].won, played(trait({ killer: true }), tie).bouts[0].won]).toEqual([
      false,
      true,
    ]);
    expect(needs(played(trait({ killer: true }), { "trait:0": [1, 2] }))).toEqual({ "trait:0:again": [8] });
  });

  test("a test of will won with a raise shakes the foe and wounds nobody", () => {
    const targets = [{ party: party("foe"), defence: trait({ wild: false }) }];
    const card = record(
      { kind: "testOfWill", roll: trait(), uses: [] },
      { targets, chosen: ["resist:foe"], dice: { "trait:0": [7, 2], "resist:foe:0": [3] } },
    );
    expect(ployRules.resolve(card).changes).toEqual([
      { type: "hold", uuid: "hero", condition: "upperHand", other: "foe" },
      shakes("foe"),
    ]);
  });
});

test.each([
  [false, 3, ["a", "b"]],
  [false, 7, ["b"]],
  [true, 7, ["b"]],
  [true, [8, 1], []],
])("Extraction (improved: %s) with a roll of %j leaves free attacks to %j", (improved, face, strikers) => {
  const targets = ["a", "b"].map((name) => ({ party: party(name), defence: "tusks" }));
  const outcome = withdrawalRules.resolve(
    record({ roll: trait(), improved }, { targets, dice: { "trait:0": [face, 2] } }),
  );
  expect(offers(outcome).filter((id) => id.startsWith("strike"))).toEqual(strikers.map((name) => `strike:${name}`));
});

describe("blows", () => {
  const check = { roll: trait(), weapon: weapon(), touch: false };
  const struck = (rest, dice = {}) =>
    attackRules.resolve(record(check, { targets: [rest], dice: { "trait:0": [6, 1], damage: [6, 4], ...dice } }));

  test("Giant Killer adds a d6, and Bruiser makes the raise die a d8", () => {
    const giant = target("foe");
    expect(needs(struck({ ...giant, defence: { ...giant.defence, giant: true } }))).toEqual({ giant: [6] });
    const bruiser = record(
      { ...check, weapon: weapon({ raiseDie: 8 }) },
      { targets: [giant], dice: { "trait:0": [[8, 1], 1], damage: [1, 1] } },
    );
    expect(needs(attackRules.resolve(bruiser))).toEqual({ raise: [8] });
  });

  test("a wound to a Smoked Zhit's eggs counts as two, and one to a harness as none", () => {
    const at = (woundFactor) =>
      target("foe", { woundLimit: 3, guard: guard({ spot: { name: "spot", effect: "", harder: 0, woundFactor } }) });
    expect(struck(at(2)).changes).toEqual([shakes("foe"), wounds("foe", 2, 4)]);
    expect(struck(at(0)).changes).toEqual([]);
  });

  test("a pet's wounds go to its keeper, and never past the keeper's limit", () => {
    const changes = struck(target("pet", { keeper: "keeper", wounds: 3, woundLimit: 3 })).changes;
    expect(changes).toEqual([
      shakes("pet"),
      wounds("keeper", 1, 3),
      { type: "hold", uuid: "pet", condition: "incapacitated" },
    ]);
  });
});

test("darkness limits sight to 10 cells, for those with no night vision", () => {
  expect([isOutOfSight("dark", 10, false), isOutOfSight("dark", 11, false)]).toEqual([false, true]);
  expect([isOutOfSight("dim", 30, false), isOutOfSight("dark", 30, true)]).toEqual([false, false]);
});
