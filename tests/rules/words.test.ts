/** What true-name words do in play. */
import { describe, expect, test } from "vitest";
import { netModifier } from "../../src/core/rules/modifiers.ts";
import { chanceAcingOnOne } from "../../src/games/savage/rules/aces.ts";
import { attackRules } from "../../src/games/savage/rules/attack.ts";
import { derive } from "../../src/games/zhita/rules/derive.ts";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { haggleRules } from "../../src/games/zhita/rules/forge/rarity.ts";
import { readName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { asBlade, misfits } from "../../src/games/zhita/rules/forge/word-attacks.ts";
import { CORAL_SHRUGGED_OFF, paralysisRules, takeOffRules } from "../../src/games/zhita/rules/forge/word-rolls.ts";
import { armsWeapon } from "../../src/games/zhita/rules/weapons.ts";
import { floatingWood } from "../../src/games/zhita/rules/weather.ts";
import {
  arms,
  body,
  guard,
  item,
  needs,
  offers,
  record,
  shakes,
  target,
  totals,
  trait,
  verdicts,
  victim,
  waits,
  weapon,
  wounds,
} from "./support.ts";

function made(name, rest = {}) {
  const { system } = itemData(readName(name));
  const common = { name, words: system.words, weight: system.weight, ...rest };
  if (!system.covers) return arms(system, { hands: 1, ...common });
  return item({ worn: true, armor: { value: system.armor, covers: system.covers, fits: system.fits }, ...common });
}

function wielded(name, mode, ammunition) {
  const [held, loaded] = [made(name), ammunition && made(ammunition)];
  return armsWeapon(held, mode, { strength: 12, items: [held] }, loaded);
}

const bonus = ({ modifiers }, scope) => netModifier(modifiers.filter((each) => each.scope === scope));

/** Strength d8 and a d6 against Parry 5 and Toughness 6. */
function blow({ arm = {}, foe = {}, riders = [], ...rest }) {
  const used = weapon(arm);
  const { defence, ...aimed } = target("foe", { against: used, woundLimit: 3, ...foe });
  const check = { roll: trait({ acesOnOne: used.acesOnOne }), weapon: used, touch: Boolean(used.harmless) };
  return attackRules.resolve(record(check, { targets: [{ ...aimed, defence: { ...defence, riders } }], ...rest }));
}

const hit = (...damage) => ({ "trait:0": [5, 2], damage });

describe("a weapon's words", () => {
  test.each([
    ["copper sharp pole", "melee", undefined, 1],
    ["copper sharp pole", "thrown", undefined, 1],
    ["shooter", "shot", "copper projectile", 2],
    ["copper shooter", "shot", "projectile", 0],
    ["copper bomber", "thrown", undefined, 3],
  ])("%s, %s, with %s adds %i to damage", (name, mode, ammunition, value) => {
    expect(bonus(wielded(name, mode, ammunition), "damage")).toBe(value);
  });

  test("a starred word works from the shooter or its ammunition, and counts once", () => {
    const pairs = [
      ["balanced shooter", "projectile"],
      ["shooter", "balanced projectile"],
      ["balanced shooter", "balanced projectile"],
    ];
    expect(pairs.map(([bow, arrow]) => bonus(wielded(bow, "shot", arrow), "roll"))).toEqual([1, 1, 1]);
    expect(wielded("shooter", "shot", "wavy shock reinforced projectile")).toMatchObject({
      acesOnOne: true,
      ap: 2,
      surge: { value: 4, cost: "egg" },
    });
  });

  test("coral and grasping belong to what touches the victim", () => {
    expect(wielded("coral grasping shooter", "shot", "projectile").tags).toEqual([]);
    expect(wielded("shooter", "shot", "coral grasping projectile").tags).toEqual(["coral", "grasping"]);
  });

  test("a Crusher's raise adds a d10", () => {
    const { raiseDie } = wielded("crusher", "melee");
    expect(needs(blow({ arm: { raiseDie }, dice: { "trait:0": [[8, 1], 2], damage: [2, 2] } }))).toEqual({
      raise: [10],
    });
  });

  test("a Sharp shooter strikes with Strength and its own die, which Firearm does not raise", () => {
    const blade = asBlade(made("sharp heavy firearm shooter"), 0);
    expect(armsWeapon(blade, "melee", { strength: 8, items: [] }).damage.map(({ sides }) => sides)).toEqual([8, 6]);
  });

  test("Wavy costs a point of Parry in hand, and two of them cost no more", () => {
    const parry = (...items) => derive(body({ items })).parry.total;
    expect([
      parry(made("wavy tool", { hands: 0 })),
      parry(made("wavy tool")),
      parry(made("wavy tool"), made("wavy pole")),
    ]).toEqual([6, 5, 5]);
  });
});

describe("Wavy dice", () => {
  const arm = { acesOnOne: true };

  test("ace on 1 in the attack and in the damage, as often as it comes", () => {
    const dice = { "trait:0": [1, 1] };
    expect(Object.keys(needs(blow({ arm, dice })))).toEqual(["trait:0:one:0:1"]);
    Object.assign(dice, {
      "trait:0:one:0:1": [1],
      "trait:0:one:0:2": [3],
      "trait:0:one:1:1": [2],
      damage: [2, [6, 1]],
    });
    expect(Object.keys(needs(blow({ arm, dice })))).toEqual(["damage:one:1:2"]);
    expect(totals(blow({ arm, dice: { ...dice, "damage:one:1:2": [4] } }))).toEqual([5, 13]);
  });

  test.each([4, 6, 12])("have the odds that counting every chain of a d%i gives", (sides) => {
    const counted = (total) => {
      if (total <= 0) return 1;
      const faces = Array.from({ length: sides }, (_, index) => index + 1);
      return faces.reduce(
        (sum, face) => sum + (face === 1 || face === sides ? counted(total - face) : Number(face >= total)) / sides,
        0,
      );
    };
    for (let total = -1; total <= 16; total++) expect(chanceAcingOnOne(sides, total)).toBeCloseTo(counted(total), 12);
  });
});

describe("Shock", () => {
  const arm = { surge: { label: "Shock", cost: "egg", value: 4 } };

  test("is offered after a hit only", () => {
    expect(offers(blow({ arm, dice: hit(1, 2) }))).toContain("surge");
    expect(offers(blow({ arm, dice: { "trait:0": [2, 2] } }))).not.toContain("surge");
  });

  test.each([
    [[1, 1], [shakes("foe")]],
    [[5, 4], [shakes("foe")]],
    [
      [5, 5],
      [shakes("foe"), wounds("foe", 1, 4)],
    ],
  ])("adds 4 to %j, with wounds from the second raise", (damage, changes) => {
    expect(blow({ arm, dice: hit(...damage), chosen: ["surge"] }).changes).toEqual(changes);
  });
});

describe("a Ward", () => {
  const foe = { ward: { name: "Ward", cost: "egg" } };
  const twoWounds = hit([8, 1], 5);

  test("is waited for, cancels one wound, and Shakes a melee attacker", () => {
    expect(waits(blow({ foe, dice: twoWounds }))).toHaveLength(1);
    const { changes } = blow({ foe, dice: twoWounds, chosen: ["ward:foe"] });
    expect(changes).toEqual([shakes("foe"), shakes("hero"), shakes("foe"), wounds("foe", 1, 4)]);
  });

  test("leaves a shooter alone", () => {
    const { changes } = blow({ arm: { mode: "shot" }, foe, dice: hit(5, 5), chosen: ["ward:foe"] });
    expect(changes).toEqual([shakes("foe"), shakes("foe")]);
  });

  test("can follow a soak, and leaves its bearer Shaken though no wound is left", () => {
    const soaked = { foe: { ...foe, canPay: true }, dice: { ...twoWounds, "soak:foe:0": [4] } };
    expect(offers(blow({ ...soaked, chosen: ["soak:foe"] }))).toContain("ward:foe");
    const { changes } = blow({ ...soaked, chosen: ["soak:foe", "ward:foe"] });
    expect(changes.filter(({ type }) => type !== "lift")).toEqual([shakes("foe"), shakes("hero")]);
  });
});

describe("bone", () => {
  test("in hand pays for a soak, and an explosive of it goes off", () => {
    const bang = { kind: "bang", actor: "foe" };
    const foe = { sacrifices: [{ name: "Bomb", cost: "item:bomb", followUps: [bang] }] };
    expect(waits(blow({ foe, dice: hit(5, 5) }))).toHaveLength(1);
    const outcome = blow({ foe, dice: { ...hit(5, 5), "soak:foe:0": [4] }, chosen: ["sacrifice:item:bomb:foe"] });
    expect([verdicts(outcome).at(-1), outcome.sections[1].followUps]).toEqual(["savage.soak.all", [bang]]);
  });

  test.each([
    [[3, 3], 3, true],
    [[3, 3], 4, false],
    [[3, 2], 1, false],
  ])("armour, hit for %j, with a d6 of %i, breaks: %s", (damage, face, breaks) => {
    const foe = { guard: guard({ brittle: [{ uuid: "mail", name: "Mail", breaksOn: 3 }] }) };
    const { changes } = blow({ foe, dice: { ...hit(...damage), "brittle:mail": [face] } });
    expect(changes.some(({ uuid, delta }) => uuid === "mail" && delta === -1)).toBe(breaks);
  });
});

test("a grasp takes the place of the raise die", () => {
  const held = { type: "hold", uuid: "foe", condition: "grabbed" };
  const riders = [{ on: "raise", instead: "Grab", changes: [held] }];
  const dice = { "trait:0": [[8, 1], 2], damage: [1, 2], raise: [5] };
  expect(offers(blow({ riders, dice: hit(1, 2) }))).not.toContain("instead:0:foe");
  expect(blow({ riders, dice }).changes).toEqual([shakes("foe")]);
  expect(blow({ riders, dice, chosen: ["instead:0:foe"] }).changes).toEqual([held]);
});

test.each([
  [1, "153/900"],
  [2, "6/18"],
  [5, "6/18"],
  [6, undefined],
])("Vigor %i against coral, with a 3 on the d4, in round 3, paralyses until %s", (vigor, until) => {
  const check = { roll: trait({ wild: false }), difficulty: CORAL_SHRUGGED_OFF, round: 3, time: 0 };
  const { changes } = paralysisRules.resolve(record(check, { dice: { "trait:0": [vigor], duration: [3] } }));
  expect(changes[0]?.detail).toBe(until);
});

describe("armour's words", () => {
  test("spikes hurt whoever fails to get them off", () => {
    const check = { roll: trait(), off: { text: "off", changes: [] }, spikes: { sides: 6, victim: victim() } };
    expect(needs(takeOffRules.resolve(record(check, { dice: { "trait:0": [3, 2] } })))).toEqual({ damage: [6, 6] });
    expect(takeOffRules.resolve(record(check, { dice: { "trait:0": [3, 2], damage: [3, 3] } })).changes).toEqual([
      shakes("hero"),
    ]);
    expect(takeOffRules.resolve(record(check, { dice: { "trait:0": [4, 2] } }))).toMatchObject({
      needs: [],
      changes: [],
    });
  });

  test("only its own Size fits, and a Slip-on fits the smaller too", () => {
    const fitting = (name) => [0, 1, 2].filter((size) => !misfits(made(name), size));
    expect([fitting("large hat"), fitting("large slip-on hat"), fitting("large bag")]).toEqual([
      [1],
      [0, 1],
      [0, 1, 2],
    ]);
  });

  test("wood of either list floats", () => {
    expect(floatingWood([made("wooden pole"), made("wooden armour for the legs"), made("copper hat")]).value).toBe(-6);
  });
});

describe("haggling over a Rarity", () => {
  const haggle = (faces, first, rest = {}) => {
    const check = {
      roll: trait(),
      rarity: { id: "r", uuid: "rarity" },
      uses: [],
      first: first && { terrain: "coast", language: "en", ...first },
    };
    return haggleRules.resolve({ ...record(check, { dice: { "trait:0": faces } }), ...rest });
  };
  const diceAsked = (outcome) => outcome.needs.map(({ dice }) => dice.length);

  test("gains nothing, 1 or 2", () => {
    const gains = [
      [3, 2],
      [4, 2],
      [[8, 1], 2],
    ].map((faces) => haggle(faces, null).changes[0]?.detail);
    expect(gains).toEqual([undefined, "r/1", "r/2"]);
  });

  test("at creation rolls three things, and cannot fail with a persuasive party", () => {
    expect(diceAsked(haggle([3, 2], { complexity: 1, certain: false }))).toEqual([]);
    expect(diceAsked(haggle([1, 1], { complexity: 1, certain: true }))).toEqual([4, 4, 4]);
    expect(diceAsked(haggle([[8, 1], 2], { complexity: 1, certain: true }))).toEqual([7, 7, 7]);
    expect(diceAsked(haggle([[8, 1], 2], { complexity: 7, certain: true }))).toEqual([19, 19, 19]);
  });
});
