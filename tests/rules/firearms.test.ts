/** The base rules that only Odessa uses. */
import { describe, expect, test } from "vitest";
import { netModifier } from "../../src/core/rules/modifiers.ts";
import { derive } from "../../src/games/odessa/rules/derive.ts";
import { armsAttack, fixedBayonet, parryFrom } from "../../src/games/savage/rules/arms.ts";
import { attackRules } from "../../src/games/savage/rules/attack.ts";
import { calledShotModifiers, sizeModifiers } from "../../src/games/savage/rules/called-shots.ts";
import { encumbranceOf } from "../../src/games/savage/rules/encumbrance.ts";
import { fireModesOf, fired, roundsFor } from "../../src/games/savage/rules/firearms.ts";
import { grappleRules } from "../../src/games/savage/rules/grapple.ts";
import { suppressionRules } from "../../src/games/savage/rules/suppression.ts";
import { armsOf, features } from "../support/odessa-catalogue.ts";
import { party, record, shakes, target, trait, verdicts, weapon, wounds } from "./support.ts";

const STILL = { moved: false, rockAndRoll: false, band: "short" };
const net = (modifiers) =>
  ["roll", "damage"].map((scope) => netModifier(modifiers.filter((each) => each.scope === scope)));
const sides = ({ damage }) => damage.map((die) => die.sides);

function shot(key, mode, { strength = 8, ...firer } = {}) {
  const arms = armsOf(key);
  return fired(armsAttack(arms, "shot", strength, false), arms, mode, { ...STILL, ...firer });
}

describe("guns", () => {
  test.each([
    ["maxim", "auto", {}, [-2, 0], 3, 9],
    ["maxim", "auto", { rockAndRoll: true }, [0, 0], 3, 9],
    ["maxim", "auto", { rockAndRoll: true, moved: true }, [-2, 0], 3, 9],
    ["maxim", "suppress", {}, [-2, 0], 1, 15],
    ["lewis", "shot", { moved: true }, [-2, 0], 1, 1],
    ["lewis", "shot", { strength: 4 }, [-2, 0], 1, 1],
    ["mosin", "shot", { strength: 4 }, [-1, 0], 1, 1],
    ["mauser", "doubleTap", {}, [1, 1], 1, 2],
    ["mauser", "threeRound", {}, [2, 2], 1, 3],
    ["shotgun", "shot", {}, [2, 0], 1, 1],
  ])("%s, %s, %j", (key, mode, firer, modifiers, dice, rounds) => {
    const attack = shot(key, mode, firer);
    expect([net(attack.modifiers), attack.dice, roundsFor(armsOf(key), mode)]).toEqual([modifiers, dice, rounds]);
  });

  test("each has only its own ways of firing", () => {
    expect(["nagant", "mauser", "lewis"].map((key) => fireModesOf(armsOf(key)))).toEqual([
      ["shot"],
      ["shot", "doubleTap"],
      ["shot", "auto", "suppress"],
    ]);
  });

  test("buckshot loses a die for each range band, and seven rounds make only two dice of a burst", () => {
    expect(["short", "medium", "long"].map((band) => sides(shot("shotgun", "shot", { band })).length)).toEqual([
      3, 2, 1,
    ]);
    expect(roundsFor(armsOf("lewis", { loaded: 7 }), "auto")).toBe(6);
  });

  test("a burst's dice go round the targets, the wild die replaces one, and two Shaken results wound", () => {
    const gun = weapon({ mode: "shot", distance: 30 });
    const targets = ["first", "second"].map((uuid) => target(uuid, { against: gun, cells: 10 }));
    const dice = { "trait:0": [7, 1, 5, 4], damage: [3, 3], "damage:2": [1, 1], "damage:3": [4, 3] };
    const { changes } = attackRules.resolve(
      record({ roll: trait({ dice: 3 }), weapon: gun, touch: false }, { targets, dice }),
    );
    expect(changes).toEqual([shakes("first"), shakes("first"), wounds("first", 1, 1)]);
  });
});

describe("suppressive fire", () => {
  const fire = (shooting, spirit, hitsOn = 1) => {
    const { defence, ...rest } = target("foe");
    const targets = [{ ...rest, defence: { ...defence, spirit: trait({ wild: false }) } }];
    const dice = { "trait:hero:0": [shooting, 1], "spirit:foe:0": [spirit], "damage:1": [5, 5] };
    return suppressionRules.resolve(record({ roll: trait(), weapon: weapon(), area: null, hitsOn }, { targets, dice }))
      .changes;
  };

  test("does nothing on a miss or to the steady, shakes the rest, and hits on a 1", () => {
    expect([fire(3, 1), fire(4, 4), fire(4, 2), fire(4, 1)]).toEqual([
      [],
      [],
      [shakes("foe")],
      [shakes("foe"), wounds("foe", 1, 1)],
    ]);
  });

  test("hits on a 2 as well with Fire Broom", () => expect(fire(4, 2, 2)).toContainEqual(wounds("foe", 1, 1)));
});

test("a weapon's die is held down to Strength, and then loses its bonuses", () => {
  const bayonet = fixedBayonet(armsOf("bayonet"));
  const wielded = (strength) => {
    const attack = armsAttack(bayonet, "melee", strength, false);
    return [sides(attack), attack.distance, parryFrom(bayonet, strength, false)];
  };
  expect([wielded(8), wielded(4)]).toEqual([
    [[8, 6], 2, 1],
    [[4, 4], 1, 0],
  ]);
});

test.each([
  [15, 0, false],
  [15.1, -1, false],
  [45, -2, false],
  [60, -3, false],
  [60.5, -3, true],
])("Strength d6 under %d kg has %i", (weight, penalty, immobile) =>
  expect(encumbranceOf(6, weight)).toMatchObject({ penalty, immobile }),
);

test.each([
  [[], 6, 6],
  [["fleet-footed"], 8, 10],
  [["lame"], 4, 4],
  [["obese"], 5, 4],
  [["one-leg"], 2, 0],
])("%j has Pace %i and runs a d%i", (keys, pace, run) => {
  const bonuses = features.filter(({ id }) => keys.includes(id)).flatMap(({ modifiers }) => modifiers);
  const derived = derive({
    size: 0,
    strength: 6,
    vigor: 6,
    fighting: 6,
    pace: 6,
    hull: null,
    wounds: 0,
    items: [],
    bonuses,
  });
  expect([derived.pace.total, derived.run.total]).toEqual([pace, run]);
});

test("called shots and Size", () => {
  expect(["legs", "head", "small", "tiny"].map((key) => net(calledShotModifiers(key, false)))).toEqual([
    [-2, 0],
    [-4, 4],
    [-4, 0],
    [-6, 0],
  ]);
  expect(net(calledShotModifiers("head", true))).toEqual([-4, 0]);
  expect([-2, -1, 3, 4, 7, 8].map((size) => net(sizeModifiers(size))[0])).toEqual([-2, 0, 0, 2, 2, 4]);
});

test("only silver wounds what is proof against all else", () => {
  const struck = (tags) => {
    const targets = [target("wolf", { woundedOnlyBy: "silver" })];
    return attackRules.resolve(
      record(
        { roll: trait(), weapon: weapon({ tags }), touch: false },
        { targets, dice: { "trait:0": [6, 1], damage: [7, 4] } },
      ),
    ).changes;
  };
  expect([struck([]), struck(["silver"])]).toEqual([[shakes("wolf")], [shakes("wolf"), wounds("wolf", 1, 1)]]);
});

test.each([
  [4, ["savage.attack.miss"]],
  [5, ["savage.grapple.held"]],
  [9, ["savage.grapple.held", "savage.harm.shaken"]],
])("a grapple with %i against Parry 5", (total, expected) => {
  const targets = [{ party: party("foe"), defence: { difficulty: 5, modifiers: [] } }];
  expect(
    verdicts(
      grappleRules.resolve(record({ roll: trait({ sides: 10 }) }, { targets, dice: { "trait:hero:0": [total, 1] } })),
    ),
  ).toEqual(expected);
});
