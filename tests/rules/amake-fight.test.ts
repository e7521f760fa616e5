import { describe, expect, test } from "vitest";
import { attackRules } from "../../src/games/amake/rules/attack.ts";
import { firstAidRules, healingPerDay } from "../../src/games/amake/rules/health.ts";
import { spellsIn, timelineOf } from "../../src/games/amake/rules/ticks.ts";
import { HOUSE, NO_TURN, amounts, check, holds, houseWith } from "./amake-support.ts";
import { party, record, verdicts } from "./support.ts";

const FISTS = { ability: "brawl", bonus: 0, cap: 0, delay: 0 };
const SWORD = { ability: "weaponry", bonus: 6, cap: 0, delay: 1 };
const PISTOL = { ability: "firearms", bonus: 0, cap: 40, delay: 0 };
const STANDING = { fight: "fight", now: 2, tick: 2, lag: 0 };
const BODY = { uuid: "foe", health: 60, damage: 0, reopens: [] };

/** At a target of 70, against Defence 20. */
function attack(arms, face, victim = {}, { staggers = 0, roll = check(40, 30), ...rest } = {}) {
  const turn = { standing: STANDING, ticks: 4, ends: [] };
  const defence = { ...BODY, defence: 20, circumstances: [], armor: 0, standing: STANDING, ends: [], ...victim };
  const read = { roll, minimum: 0, turn, arms, damage: [], staggers, criticalDamage: 30, fumbleTicks: 3 };
  const targets = [{ party: party("foe"), defence, warnings: [] }];
  return attackRules.resolve(record(read, { targets, dice: { "first:hero": [face] }, ...rest }));
}
const dealt = (outcome) => amounts(outcome)["system.damage"] ?? 0;
const ticksOf = (outcome, uuid) =>
  spellsIn(
    "fight",
    outcome.changes.filter((each) => each.uuid === uuid && each.detail).map(({ detail }) => detail),
  )[0]?.ticks;

describe("attacks", () => {
  test.each([
    ["fists deal the sum", FISTS, 47, 11],
    ["a 0 on the ones die counts 10", FISTS, 40, 14],
    ["matched fists deal only the sum", FISTS, 44, 8],
    ["a sword adds its bonus", SWORD, 47, 17],
    ["a matched sword deals the whole number", SWORD, 44, 44],
    ["a critical blow deals 30 and the bonus", SWORD, 1, 36],
    ["a shot deals the whole number", PISTOL, 35, 35],
    ["up to the cap", PISTOL, 68, 40],
    ["a critical shot deals the cap", PISTOL, 1, 40],
    ["under Defence is a miss", PISTOL, 19, 0],
    ["Defence itself is a hit", PISTOL, 20, 20],
    ["over the target is a miss", PISTOL, 71, 0],
  ])("%s", (_, arms, face, damage) => {
    expect(dealt(attack(arms, face))).toBe(damage);
  });

  test("armour is subtracted, to no less than 0, and the GM may correct the rest", () => {
    expect([15, 50].map((armor) => dealt(attack(PISTOL, 35, { armor })))).toEqual([20, 0]);
    expect(dealt(attack(PISTOL, 35, {}, { corrections: [{ target: "foe", key: "damage", value: 7 }] }))).toBe(7);
  });

  test("the card says who falls or dies", () => {
    expect(verdicts(attack(PISTOL, 35, { health: 45 })).at(-1)).toBe("amake.harm.unconscious");
    expect(verdicts(attack(PISTOL, 35, { health: 34 })).at(-1)).toBe("amake.harm.dead");
  });

  test("a fumble costs 3 more ticks, and a Nutcracker that hits costs the victim 3", () => {
    expect([ticksOf(attack(FISTS, 90), "hero"), ticksOf(attack(FISTS, 100), "hero")]).toEqual([4, 7]);
    expect([47, 90].map((face) => ticksOf(attack(FISTS, face, {}, { staggers: 3 }), "foe"))).toEqual([3, undefined]);
  });

  test("nothing lands while the attacker may still flip", () => {
    expect(attack(PISTOL, 35, {}, { roll: check(40, 30, { determined: true }) }).changes).toEqual([]);
  });
});

describe("healing", () => {
  const aid = (face, patient) => {
    const targets = [{ party: party("foe"), defence: { ...BODY, treated: false, ...patient }, warnings: [] }];
    return firstAidRules.resolve(
      record({ roll: check(), minimum: 0, turn: NO_TURN }, { targets, dice: { "first:hero": [face] } }),
    );
  };

  test("first aid restores the sum once, and wakes a patient at 11", () => {
    const woken = aid(47, { health: 0, damage: 60 });
    expect([dealt(woken), holds(woken), verdicts(woken).at(-1)]).toEqual([-11, ["amakeTreated"], "amake.heal.wakes"]);
    expect(aid(47, { damage: 20, treated: true }).changes).toEqual([]);
    expect(aid(90, { damage: 20 }).changes).toEqual([]);
    expect(dealt(aid(47, { damage: 4 }))).toBe(-4);
  });

  test("a day of rest", () => {
    expect([5, 20, 35].map((stamina) => healingPerDay(stamina, 10))).toEqual([1, 2, 3]);
  });
});

describe("the tick clock", () => {
  function fighter(id, initiative, { spells = [], wits = 20, down = false, ...rest } = {}) {
    const entry = { id, initiative, exhausted: false, surprised: false, joined: null, nudge: 0, ...rest };
    return { entry, spells, initiative, wits, exhausted: entry.exhausted, down };
  }
  const order = (fighters, house = HOUSE) => timelineOf(fighters, house).places.map(({ id, tick }) => `${id}${tick}`);

  test("the best Initiative acts on tick 0, and others a tick later for each full 5", () => {
    const fighters = [fighter("c", 22), fighter("a", 37), fighter("b", 33), fighter("d", 32)];
    expect(order(fighters)).toEqual(["a0", "b0", "d1", "c3"]);
    expect(order(fighters, houseWith({ initiativeGap: 10 }))).toEqual(["a0", "b0", "d0", "c1"]);
  });

  test("nobody's tick moves when the fastest leaves the fight", () => {
    const { places } = timelineOf([fighter("a", 25), fighter("b", 20)], HOUSE, [fighter("gone", 45).entry]);
    expect(places.map(({ tick }) => tick)).toEqual([4, 5]);
  });

  test("the surprised start 3 later and are unaware until then, and the exhausted start after everybody", () => {
    const fighters = [fighter("x", 50, { exhausted: true }), fighter("a", 30), fighter("s", 25, { surprised: true })];
    expect(order(fighters)).toEqual(["a0", "s4", "x5"]);
    expect(timelineOf(fighters, HOUSE).places.map(({ unaware }) => unaware)).toEqual([false, true, false]);
    fighters[1].spells = [{ at: 0, ticks: 5 }];
    expect(order(fighters)).toEqual(["s4", "a5", "x5"]);
    expect(timelineOf(fighters, HOUSE).places[0].unaware).toBe(false);
  });

  test("ties go by Initiative, then Wits", () => {
    expect(order([fighter("a", 30), fighter("b", 30, { wits: 35 }), fighter("c", 32)])).toEqual(["c0", "b0", "a0"]);
  });

  test("the fallen hold nobody up, and come back on the tick of the last action", () => {
    const medic = fighter("m", 30, {
      spells: [
        { at: 0, ticks: 6 },
        { at: 6, ticks: 5 },
      ],
    });
    expect(timelineOf([fighter("p", 30, { down: true }), medic], HOUSE).now).toBe(11);
    expect(timelineOf([fighter("p", 30), medic], HOUSE).places[0]).toMatchObject({ id: "p", tick: 6, lag: 6 });
  });

  test("ticks from another fight do not count", () => {
    expect(spellsIn("this", ["that,0,5", "this,2,3", "this,x,y"])).toEqual([{ at: 2, ticks: 3 }]);
  });
});
