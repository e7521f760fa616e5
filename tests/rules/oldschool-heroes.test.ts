import { describe, expect, test } from "vitest";
import { modifierOf } from "../../src/games/oldschool/rules/abilities.ts";
import { featObstacles } from "../../src/games/oldschool/rules/feats.ts";
import {
  featsBy,
  hitDieSides,
  hitPoints,
  lastBreath,
  restored,
  stateAt,
} from "../../src/games/oldschool/rules/levels.ts";
import { averageLevel, tierNumbers } from "../../src/games/oldschool/rules/tiers.ts";
import { oldschool } from "../../src/rules.ts";

const AVERAGE = { str: 10, dex: 10, con: 10, int: 10, ref: 10, will: 10, armorBonus: 0, maxDex: null, shieldBonus: 0 };
const derive = (rest) => oldschool.derive({ ...AVERAGE, ...rest });

describe("oldschool.derive", () => {
  test("gives each ability its modifier", () => {
    expect(derive({ str: 1, dex: 9, con: 10, int: 11, ref: 12, will: 18 }).modifiers).toEqual({
      str: -5,
      dex: -1,
      con: 0,
      int: 0,
      ref: 1,
      will: 4,
    });
  });

  test.each([
    [18, 1, null, 0, 15],
    [18, 2, 2, 0, 14],
    [18, 3, 1, 2, 16],
    [18, 6, 0, 3, 19],
    [6, 6, 0, 0, 14],
  ])("Dexterity %i in armour %i/%s with a shield of %i is AC %i", (dex, armorBonus, maxDex, shieldBonus, ac) => {
    expect(derive({ dex, armorBonus, maxDex, shieldBonus }).ac).toBe(ac);
  });

  test.each([
    [3, 0],
    [8, 0],
    [10, 1],
    [18, 5],
  ])("Intellect %i gives %i slots", (int, slots) => {
    expect(derive({ int }).spellSlots).toBe(slots);
  });

  test.each([
    [{ str: 19 }, /oldschool\.derive: str must be at most 18/],
    [{ will: 0 }, /will must be at least 1/],
    [{ dex: "12" }, /dex must be a finite number/],
    [{ con: undefined }, /con .* got nothing/],
    [{ maxDex: -1 }, /maxDex must be at least 0/],
    [{ armorBonus: 1.5 }, /armorBonus must be a whole number/],
  ])("refuses %o", (rest, message) => {
    expect(() => derive(rest)).toThrow(message);
  });
});

describe("hit points", () => {
  test.each([
    [14, [1, 0, -2, -3], ["standing", "unconscious", "unconscious", "dead"]],
    [10, [0, -1], ["unconscious", "dead"]],
    [6, [1, 0, -1], ["standing", "unconscious", "dead"]],
  ])("with Constitution %i", (score, points, states) => {
    expect(points.map((each) => stateAt(each, lastBreath(modifierOf(score))))).toEqual(states);
  });

  test("follow Constitution at every level, and each level gives at least 1", () => {
    const dice = [4, 1, 6].map((face) => ({ sides: 6, face }));
    expect([2, 0, -2].map((constitution) => hitPoints(dice, constitution).total)).toEqual([17, 11, 7]);
  });

  test("come back by level and Constitution, and the unconscious wake", () => {
    expect([restored(3, 2, 4), restored(1, -2, 1), restored(1, 0, -2)]).toEqual([5, 1, 3]);
  });
});

describe("feats", () => {
  const feat = (rest = {}) => ({ id: "x", times: 1, pick: "none", needsSkill: "", needsFeat: null, ...rest });
  const barred = (terms, chosen, feats, skills = []) => featObstacles(terms, chosen, { feats, skills }).length > 0;
  const taken = (chosen = "") => ({ id: "x", chosen });

  test("come at odd levels, and improve the hit die twice", () => {
    expect([1, 2, 3, 11, 12].map(featsBy)).toEqual([1, 1, 2, 6, 6]);
    expect([0, 1, 2, 3].map(hitDieSides)).toEqual([4, 6, 8, 8]);
  });

  test("are taken once, twice, or once for each choice", () => {
    expect(barred(feat(), "", [taken()])).toBe(true);
    expect([[taken()], [taken(), taken()]].map((feats) => barred(feat({ times: 2 }), "", feats))).toEqual([
      false,
      true,
    ]);
    expect(["club", "whip", ""].map((chosen) => barred(feat({ pick: "weapon" }), chosen, [taken("club")]))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test("a familiar needs both the skill and the companion", () => {
    const familiar = feat({ id: "familiar", needsSkill: "arcaneLore", needsFeat: { id: "x", name: "x" } });
    expect([
      barred(familiar, "", [taken()]),
      barred(familiar, "", [], ["arcaneLore"]),
      barred(familiar, "", [taken()], ["arcaneLore"]),
    ]).toEqual([true, true, false]);
  });
});

test("the tiers follow the party's level, rounded down", () => {
  const party = averageLevel([3, 4, 4]);
  expect(["weak", "average", "strong", "invincible"].map((tier) => tierNumbers(tier, party))).toMatchObject([
    { level: 0, hp: 4, ac: 10, attack: -2, damage: "d4", saves: 0 },
    { level: 3, hp: 14, ac: 14, attack: 2, damage: "d8+1", saves: 1 },
    { level: 6, hp: 42, ac: 16, attack: 5, damage: "2d6+3", saves: 3 },
    { level: 20, ac: 20, attack: 10, damage: "4d6", saves: 10 },
  ]);
  expect(averageLevel([])).toBe(1);
});
