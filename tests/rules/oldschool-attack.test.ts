import { describe, expect, test } from "vitest";
import { attackRules } from "../../src/games/oldschool/rules/attack.ts";
import { distanceModifiers, reachProblem } from "../../src/games/oldschool/rules/blow.ts";
import { modesOf, pairIn, shieldInUse, shieldUses } from "../../src/games/oldschool/rules/loadout.ts";
import { HERO, HOUSE, arms, blow, card, conditionsIn, harmIn, net, piece, victim } from "./oldschool-support.ts";
import { flat, needs, offers, verdicts, waits } from "./support.ts";

/** Against AC 14. */
function attack(dice, { blows = [blow()], check = {}, guard = {}, foe = {}, ...rest } = {}) {
  const own = {
    by: HERO,
    blows,
    house: HOUSE,
    charges: false,
    sneak: null,
    poison: null,
    witnesses: null,
    awaited: false,
    spent: [],
  };
  const against = blows.map(() => ({ ac: 14, modifiers: [] }));
  const defence = { victim: victim(foe), against, opening: null, thickSkinned: false, blocks: false, ...guard };
  return card({ ...own, ...check }, [defence], { dice, ...rest });
}
const resolve = (...given) => attackRules.resolve(attack(...given));
const hit = (face, ...damage) => ({ "attack.0": [face], "damage.0": damage });
const bonus = (stat, value = 1) => ({ key: stat, label: stat, stat, value, situational: false });

describe("the attack roll", () => {
  test.each([
    [12, 14, "miss", 0],
    [13, 14, "hit", 7],
    [20, 30, "criticalHit", 14],
    [1, 2, "fumble", 0],
  ])("a %i against AC %i is a %s", (face, ac, word, damage) => {
    const outcome = resolve(hit(face, 5), { guard: { against: [{ ac, modifiers: [] }] } });
    expect([verdicts(outcome)[0], harmIn(outcome)]).toEqual([`oldschool.attack.${word}`, damage]);
  });

  test("a 19 in the critical range is a critical only if it hits", () => {
    const blows = [blow(arms("d6", "", { critical: 19 }))];
    expect(harmIn(resolve(hit(19, 3), { blows }))).toBe(10);
    expect(harmIn(resolve(hit(19, 3), { blows, guard: { against: [{ ac: 21, modifiers: [] }] } }))).toBe(0);
  });

  test.each([
    [13, 0.3],
    [14, 0.25],
    [15, 0.2],
  ])("a weak foe hits AC %i with a chance of %f", (ac, chance) => {
    const blows = [{ ...blow(), modifiers: [flat(-2)] }];
    expect(
      attackRules.odds(attack({}, { blows, guard: { against: [{ ac, modifiers: [] }] } }))[0].chances[0].chance,
    ).toBe(chance);
  });

  test("damage is rolled only on a hit", () => {
    expect(needs(resolve({ "attack.0": [5] }))).toEqual({});
    expect(needs(resolve({ "attack.0": [15] }))).toEqual({ "damage.0": [8] });
  });
});

describe("damage", () => {
  test("is at least 1 before Hardy, and can be 0 after it", () => {
    const blows = [blow(arms("d4", "", { damageType: "cold" }), { strength: -3 })];
    expect(harmIn(resolve(hit(14, 1), { blows }))).toBe(1);
    expect(harmIn(resolve(hit(14, 1), { blows, foe: { resists: { cold: 2 } } }))).toBe(0);
    expect(harmIn(resolve(hit(14, 5), { foe: { resists: { cold: 2 } } }))).toBe(7);
  });

  test.each([
    [14, 14],
    [20, 21],
  ])("of a charge with a long spear, on a %i, is %i", (face, damage) => {
    expect(
      harmIn(resolve(hit(face, 2, 3), { blows: [blow(arms("2d4", "twoHanded charge"))], check: { charges: true } })),
    ).toBe(damage);
  });

  test("of a critical leaves the Sneak Attack die single", () => {
    expect(
      harmIn(
        resolve({ ...hit(20, 5), "sneak.0": [4] }, { check: { sneak: { opening: null } }, guard: { opening: "busy" } }),
      ),
    ).toBe(18);
  });

  test("offers the Sneak Attack die where nothing shows an opening", () => {
    const check = { sneak: { opening: null } };
    expect(offers(resolve(hit(14, 5), { check }))).toEqual(["sneak:behind"]);
    expect(harmIn(resolve({ ...hit(14, 5), "sneak.0": [4] }, { check, chosen: ["sneak:behind"] }))).toBe(11);
  });

  test.each([
    [10, 7],
    [9, 14],
  ])("of a critical on the Thick-Skinned, who save with a %i, is %i", (save, damage) => {
    expect(harmIn(resolve({ ...hit(20, 5), "skin.0:foe": [save] }, { guard: { thickSkinned: true } }))).toBe(damage);
  });

  test("takes nothing from the invincible, unless the GM corrects it", () => {
    const foe = { invulnerable: true };
    expect(harmIn(resolve(hit(20, 8), { foe }))).toBe(0);
    expect(harmIn(resolve(hit(20, 8), { foe, corrections: [{ target: "foe", key: "damage.0", value: 3 }] }))).toBe(3);
  });

  test("of two blows adds up to a fall", () => {
    const outcome = resolve(
      { ...hit(14, 1), "attack.1": [14], "damage.1": [1] },
      { blows: [blow(), blow()], foe: { points: 6 } },
    );
    expect([harmIn(outcome), verdicts(outcome).at(-1)]).toEqual([6, "oldschool.harm.unconscious"]);
  });
});

describe("stun, bleeding and poison", () => {
  test.each([
    ["stun", 14, null, []],
    ["stun", 15, 9, ["osStunned"]],
    ["stun", 15, 10, []],
    ["bleed", 15, 9, ["osBleeding"]],
  ])("a %s weapon on a %i, with a save of %s", (property, face, save, conditions) => {
    const outcome = resolve(
      { ...hit(face, 1), ...(save && { [`${property}.0:foe`]: [save] }) },
      { blows: [blow(arms("d6", property))] },
    );
    expect([outcome.needs, conditionsIn(outcome)]).toEqual([[], conditions]);
  });

  test("bleeding does not stack", () => {
    expect(
      resolve(hit(15, 1), { blows: [blow(arms("d6", "bleed"))], foe: { staunched: { type: "lift" } } }).needs,
    ).toEqual([]);
  });

  test("poison is used up by a hit and not by a miss", () => {
    const check = { poison: { type: "lift", uuid: "hero" } };
    const outcome = resolve({ ...hit(14, 1), "poison.0:foe": [9], "venom.0": [6] }, { check });
    expect([harmIn(outcome), outcome.changes.includes(check.poison)]).toEqual([9, true]);
    expect(resolve(hit(2), { check }).changes).toEqual([]);
  });
});

describe("choices", () => {
  const guard = { blocks: true };

  test("Defender holds the harm back until it is chosen, and then takes all of it", () => {
    const open = resolve(hit(14, 5), { guard });
    expect([harmIn(open), waits(open)]).toEqual([0, [{ name: "foe", skip: "take:0:foe" }]]);
    expect(harmIn(resolve(hit(14, 5), { guard, chosen: ["block:0:foe"] }))).toBe(0);
    expect(harmIn(resolve(hit(14, 5), { guard, chosen: ["take:0:foe"] }))).toBe(7);
  });

  test("an axe costs the shield two uses, and a flail passes it", () => {
    expect(resolve(hit(14, 5), { guard, blows: [blow(arms("d8", "shieldBreaker"))] }).sections[1].offers[0].cost).toBe(
      "shieldTwice",
    );
    expect(harmIn(resolve(hit(14, 5), { guard, blows: [blow(arms("d6", "ignoresShield"))] }))).toBe(7);
  });

  test("Divine Favour keeps the better throw, once", () => {
    const check = { by: { ...HERO, favour: true } };
    expect(offers(resolve(hit(3), { check }))).toEqual(["favour:hero:attack.0"]);
    const mended = resolve({ ...hit(3, 2), "attack.0.again": [14] }, { check, chosen: ["favour:hero:attack.0"] });
    expect([harmIn(mended), offers(mended)]).toEqual([4, []]);
    expect(harmIn(resolve({ ...hit(14, 6), "damage.0.again": [1] }, { check, chosen: ["favour:hero:damage.0"] }))).toBe(
      8,
    );
  });

  test("only a kill can be Brutal", () => {
    const check = {
      witnesses: [
        { token: "t1", actor: "foe" },
        { token: "t2", actor: "other" },
      ],
    };
    expect(offers(resolve(hit(14, 5), { check, foe: { points: 7 } }))).toEqual([]);
    const [followUp] = resolve(hit(14, 5), { check, foe: { points: 6 }, chosen: ["brutal"] }).sections[1].followUps;
    expect(followUp.targets).toEqual(["t2"]);
  });
});

describe("what goes into a blow", () => {
  const ranged = (properties) => arms("d6", properties, { category: "ranged" });

  test("Strength, low or high, adds to bows and thrown weapons and not to crossbows", () => {
    expect(net(blow(ranged("twoHanded"), { mode: "shot", strength: -1 }), "damage")).toBe(-1);
    expect(net(blow(arms("d6", "thrown"), { mode: "thrown" }), "damage")).toBe(2);
    expect(net(blow(ranged("twoHanded mechanical"), { mode: "shot" }), "damage")).toBe(0);
  });

  test("a second hand on the hilt adds 1", () => {
    expect([1, 2].map((hands) => net(blow(arms("d8", "versatile", { hands })), "damage"))).toEqual([2, 3]);
  });

  test.each([
    [0, [-3, -5]],
    [1, [-1, -3]],
    [2, [1, -1]],
  ])("two weapons with Ambidextrous taken %i times", (times, totals) => {
    const feats = ["fencing", ...Array.from({ length: times }, () => "ambidextrous")];
    const loadout = { weapons: [arms(), arms("d4", "", { id: "b" })] };
    expect(["main", "off"].map((hand) => net(blow(arms(), { hand, feats, loadout })))).toEqual(totals);
    expect(pairIn(loadout).map(({ id }) => id)).toEqual(["a", "b"]);
  });

  test("Fencing needs one blade and no shield", () => {
    const feats = ["fencing"];
    expect(net(blow(arms(), { feats }))).toBe(2);
    expect(net(blow(arms(), { feats, loadout: { shield: piece() } }))).toBe(1);
    expect(net(blow(arms("d12", "twoHanded"), { feats }))).toBe(1);
  });

  test("shooting beside an enemy is −4, except with a javelin or an Eagle Eye", () => {
    expect(net(blow(ranged(""), { mode: "shot", pressed: true }))).toBe(-3);
    expect(net(blow(ranged("thrown closeQuarters"), { mode: "thrown", pressed: true }))).toBe(1);
    expect(
      net(blow(ranged(""), { mode: "shot", pressed: true, feats: ["eagle-eye"], bonuses: [bonus("rangedAttack")] })),
    ).toBe(2);
    expect(modesOf(ranged("thrown closeQuarters"))).toEqual(["thrown", "melee"]);
  });

  test.each([
    [0, [12], false],
    [1, [6], true],
    [2, [12], true],
  ])("a greataxe beside a shield, with Mighty taken %i times", (mighty, dice, guards) => {
    const axe = arms("d12", "twoHanded");
    const loadout = { weapons: [axe], shield: piece(), mighty };
    expect([blow(axe, { loadout }).dice, shieldInUse(loadout) !== null]).toEqual([dice, guards]);
  });

  test("untrained armour costs 2 for each missing rank of the worst piece, and a large shield 1", () => {
    const loadout = { armor: piece("heavy"), shield: piece("medium") };
    expect(
      [[], ["armour-training"], ["armour-training", "armour-training"]].map((feats) =>
        net(blow(arms(), { loadout, feats })),
      ),
    ).toEqual([-3, -1, 1]);
    expect(net(blow(arms(), { loadout: { shield: piece("light", { large: true }) } }))).toBe(0);
    expect([1, 2, 3].map((uses) => shieldUses(uses, true))).toEqual([2, 4, 6]);
  });

  test("Steady Hand widens the range, and a specialisation fits one kind of weapon", () => {
    expect(blow(arms("d6", "", { critical: 19 }), { bonuses: [bonus("critRange")] }).critical).toBe(18);
    expect(["weapon.a", "weapon.b"].map((stat) => net(blow(arms(), { bonuses: [bonus(stat)] })))).toEqual([2, 1]);
  });

  test("a polearm is −4 when adjacent, and a whip cannot strike there", () => {
    const polearm = blow(arms("d10", "twoHanded reach awkwardClose"));
    expect([1, 2].map((hexes) => net({ modifiers: distanceModifiers(polearm, hexes) }))).toEqual([-4, 0]);
    expect([1, 2, 3].map((hexes) => reachProblem(blow(arms("d4", "reach notClose")).reach, hexes))).toEqual([
      "tooClose",
      null,
      "tooFar",
    ]);
  });
});
