import { describe, expect, test } from "vitest";
import { netModifier } from "../../src/core/rules/modifiers.ts";
import { naturalWeapon } from "../../src/games/savage/rules/hand-weapons.ts";
import { priceOf } from "../../src/games/zhita/rules/gear.ts";
import {
  ammunitionFor,
  armsWarnings,
  armsWeapon,
  modesOf,
  unarmedWeapon,
} from "../../src/games/zhita/rules/weapons.ts";
import { arms, worn } from "./support.ts";

const wielder = (strength, ...items) => ({ strength, items });
const sides = (weapon) => weapon.damage.map((die) => die.sides);
const net = (weapon, scope) => netModifier(weapon.modifiers.filter((each) => each.scope === scope));
const [darts, arrows, harpoons] = [4, 6, 8].map((die) => arms({ category: "ammunition", die }, { name: `d${die}` }));
const shooter = (die, ammunition, rest = {}, hands = 2) =>
  arms({ category: "ranged", die, ammunition, ...rest }, { hands });

describe.each(["melee", "thrown"])("a %s attack", (mode) => {
  const swing = (die, strength, hands = 1) => armsWeapon(arms({ die }, { hands }), mode, wielder(strength));

  test("adds the weapon's die to Strength, capped at Strength", () => {
    expect([swing(6, 8), swing(8, 8), swing(10, 8), swing(0, 8)].map(sides)).toEqual([[8, 6], [8, 8], [8, 8], [8]]);
  });

  test("has no cap in two hands", () => {
    expect(sides(swing(10, 4, 2))).toEqual([4, 10]);
  });

  test("turns Strength off the scale into a flat number", () => {
    expect([sides(swing(8, 16)), net(swing(8, 16), "damage")]).toEqual([[12, 8], 4]);
    expect([sides(swing(8, 3)), net(swing(8, 3), "damage")]).toEqual([[4, 4], -1]);
  });
});

test("a spear reaches 2 with Fighting, and flies 3 with Throwing", () => {
  const spear = arms({ reach: 2, range: 3 });
  expect(modesOf(spear.arms).map((mode) => armsWeapon(spear, mode, wielder(8)))).toMatchObject([
    { skill: "fighting", distance: 2 },
    { skill: "throwing", distance: 3 },
  ]);
});

describe("a shot", () => {
  const shoot = (weapon, strength, loaded) => sides(armsWeapon(weapon, "shot", wielder(strength), loaded));

  test("rolls the ammunition's die twice, capped at Strength even in two hands", () => {
    expect(shoot(shooter(8, 8), 16, harpoons)).toEqual([8, 8]);
    expect(shoot(shooter(8, 8), 8, arrows)).toEqual([6, 6]);
    expect(shoot(shooter(8, 8), 4, harpoons)).toEqual([4, 4]);
  });

  test("from a gun is a step up from its ammunition, whatever the Strength", () => {
    const musket = shooter(10, 8, { properties: ["noStrengthCap"] });
    expect([harpoons, arrows, darts].map((loaded) => shoot(musket, 4, loaded))).toEqual([
      [10, 10],
      [8, 8],
      [6, 6],
    ]);
  });

  test("takes ammunition up to the weapon's size, largest first", () => {
    expect(ammunitionFor(shooter(6, 6), wielder(8, darts, harpoons, arrows))).toEqual([arrows, darts]);
  });

  test.each([
    [shooter(6, 6), [arrows], []],
    [shooter(6, 6, {}, 1), [arrows], ["twoHands"]],
    [shooter(6, 6, { properties: ["oneHanded"] }, 1), [arrows], []],
    [shooter(6, 6, {}, 0), [arrows], ["notHeld"]],
    [shooter(6, 6, { unloaded: 1 }), [harpoons], ["unloaded", "noAmmunition"]],
  ])("warns of what is amiss (%#)", (weapon, items, keys) => {
    const warnings = armsWarnings(weapon, "shot", wielder(8, ...items));
    expect(warnings.map((warning) => warning.key)).toEqual(keys.map((key) => `zhita.warning.${key}`));
  });
});

test("an explosive rolls three dice, with neither Strength nor its cap", () => {
  const lob = (die, properties, strength) =>
    armsWeapon(arms({ category: "explosive", die, properties }), "thrown", wielder(strength));
  const [bomb, firecracker] = [lob(8, ["mediumBlast", "unstable"], 4), lob(4, ["smallBlast"], 16)];
  expect([sides(bomb), bomb.blast, bomb.unstable]).toEqual([[8, 8, 8], 2, true]);
  expect([sides(firecracker), net(firecracker, "damage"), firecracker.blast, firecracker.unstable]).toEqual([
    [4, 4, 4],
    0,
    1,
    false,
  ]);
});

describe("a thrower", () => {
  const atlatl = (hands, name = "atlatl") => arms({ die: 0, properties: ["thrower"] }, { name, hands });
  const spear = arms({}, { name: "spear" });
  const bonus = (thrown, mode, ...items) => net(armsWeapon(thrown, mode, wielder(8, ...items)), "roll");

  test("gives +2 to a throw, and only from both hands", () => {
    expect([2, 1, 0].map((hands) => bonus(spear, "thrown", atlatl(hands)))).toEqual([2, 0, 0]);
    expect(bonus(spear, "melee", atlatl(2))).toBe(0);
  });

  test("launches straight from the pack", () => {
    expect(armsWarnings(spear, "thrown", wielder(8, atlatl(2)))).toEqual([]);
  });

  test("works with a spare one in the pack", () => {
    expect(bonus(spear, "thrown", atlatl(0, "spare"), atlatl(2))).toBe(2);
  });

  test("does not launch itself", () => {
    expect(bonus(atlatl(2), "thrown", atlatl(2))).toBe(0);
  });
});

test("bare hands deal Strength; spikes on the arms add a d4, or a d6 from weight 4", () => {
  const punch = (covers, weight) => sides(unarmedWeapon(wielder(8, worn(0, covers, { weight, words: ["spiked"] }))));
  expect([punch(["legs"], 4), punch(["arms"], 3), punch(["arms"], 4)]).toEqual([[8], [8, 4], [8, 6]]);
  expect(unarmedWeapon(wielder(8)).armed).toBe(false);
});

describe("a natural attack", () => {
  const natural = (strength, rest) =>
    naturalWeapon({ id: "a", name: "a", modifiers: [], reach: 1, ap: 0, ...rest }, strength);

  test("is the mammoth's d12+4 and d8, with +4 on a charge waiting to be switched on", () => {
    const modifiers = [{ stat: "ownDamage", value: 4, when: "charging" }];
    const tusks = natural(16, { addsStrength: true, damage: { dice: [8], bonus: 0 }, modifiers });
    expect([sides(tusks), net(tusks, "damage")]).toEqual([[12, 8], 4]);
    expect(tusks.modifiers.at(-1)).toMatchObject({ value: 4, scope: "damage", on: false });
  });

  test("is the whale's 2d12+6, with no Strength", () => {
    const strike = natural(13, { addsStrength: false, damage: { dice: [12, 12], bonus: 6 } });
    expect([sides(strike), net(strike, "damage")]).toEqual([[12, 12], 6]);
  });
});

test("TC 1 to 7 has a price in eggs, and more is not sold", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map(priceOf)).toEqual([2, 4, 6, 8, 12, 20, 32, null, null]);
});
