import { describe, expect, test } from "vitest";
import { netAmount } from "../../src/core/rules/changes.ts";
import { aftermathRules, bleedingRules, incapacitationRules } from "../../src/games/savage/rules/dying.ts";
import { fearRules, frightRules } from "../../src/games/savage/rules/fear.ts";
import { blazeIn, fallDice, fireRules } from "../../src/games/savage/rules/hazards.ts";
import { healingRules, naturalHealingRules } from "../../src/games/savage/rules/healing.ts";
import { injuryAt } from "../../src/games/savage/rules/injury.ts";
import { cooperationRules } from "../../src/games/savage/rules/requests.ts";
import { flat, needs, offers, party, record, totals, trait, victim, waits } from "./support.ts";

const kit = { type: "feature", img: "", texts: {}, lasts: { always: "a", wounds: "w", day: "d" }, had: [], now: 100 };
const held = ({ changes }) => changes.filter(({ type }) => type === "hold").map(({ condition }) => condition);
const lifted = ({ changes }) => changes.filter(({ type }) => type === "lift").map(({ condition }) => condition);
const granted = ({ changes }) => changes.filter(({ type }) => type === "grant").map(({ creates }) => creates.data.name);
const woundsOf = ({ changes }, uuid = "hero") => netAmount(changes, uuid, "system.wounds");
const followUps = ({ sections }) => sections.flatMap((section) => section.followUps ?? []).map(({ kind }) => kind);
const on = (uuid, defence) => ({ party: party(uuid), defence, warnings: [] });
const OWN = "trait:hero:0";
const relief = [{ type: "lift", uuid: "hero", condition: "bleeding", sources: ["blow"] }];
const dying = { roll: trait({ modifiers: [flat(-3)] }), asks: false, harderToKill: false, relief, kit, sleep: {} };

describe("incapacitation", () => {
  const roll = (face, rest = {}, dice = {}) =>
    incapacitationRules.resolve(record({ ...dying, ...rest }, { dice: { [OWN]: [face, 2], injury: [5, 5], ...dice } }));

  test("waits for its owner before any dice", () => {
    const outcome = incapacitationRules.resolve(record({ ...dying, asks: true }));
    expect([needs(outcome), waits(outcome).length]).toEqual([{}, 1]);
  });

  test.each([
    [4, ["dead", "incapacitated"], []],
    [5, ["bleeding"], ["lame (a)"]],
    [6, ["bleeding"], ["lame (a)"]],
    [7, ["mending"], ["lame (w)"]],
    [[8, 2], ["mending"], ["lame (w)"]],
    [[8, 3], ["mending"], ["lame (d)"]],
  ])("a Vigor die of %j less 3 gives %j and %j", (face, conditions, items) => {
    expect([held(roll(face)).slice(1), granted(roll(face))]).toEqual([conditions, items]);
  });

  test("Harder to Kill turns half of all deaths into a lasting injury", () => {
    const fates = [1, 2, 3, 4, 5, 6].map((luck) => roll(4, { harderToKill: true }, { luck: [luck] }));
    expect(fates.map((each) => held(each).includes("dead"))).toEqual([true, true, true, false, false, false]);
    expect(granted(fates[5])).toEqual(["lame (a)"]);
  });
});

test.each([
  [2, 1, [], "groin"],
  [3, 1, [], "one-arm"],
  [4, 6, [], "one-arm"],
  [5, 2, [], "broken-body"],
  [7, 3, [], "battered-body"],
  [9, 5, [], "torn-body"],
  [10, 1, [], "lame"],
  [10, 1, ["lame"], "one-leg"],
  [11, 2, [], "ugly"],
  [11, 4, [], "one-eye"],
  [12, 3, ["one-eye"], "blind"],
  [12, 5, [], "concussed"],
])("the injury table at %i and %i, with %j, gives %s", (place, detail, had, mark) => {
  expect(injuryAt(place, detail, had)).toBe(mark);
});

test.each([
  [6, ["dead", "incapacitated"], ["bleeding"]],
  [7, [], []],
  [[8, 3], [], ["bleeding"]],
])("bleeding out on %j less 3 gives %j and ends %j", (face, conditions, ended) => {
  const outcome = bleedingRules.resolve(record(dying, { dice: { [OWN]: [face, 2] } }));
  expect([held(outcome), lifted(outcome)]).toEqual([conditions, ended]);
});

test.each([
  [3, ["dead", "incapacitated"], []],
  [4, [], []],
  [[8, 1], [], ["bleeding"]],
])("a fallen Extra's %j gives %j", (face, conditions, ended) => {
  const targets = [on("boar", { roll: trait({ wild: false }), asks: false, rising: relief })];
  const outcome = aftermathRules.resolve(record(null, { targets, chosen: ["roll"], dice: { "trait:boar:0": [face] } }));
  expect([held(outcome), lifted(outcome)]).toEqual([conditions, ended]);
});

describe("healing", () => {
  const pool = (wounds, unmendable = 0) => ({ uuid: "owner", wounds, unmendable, limit: 3 });
  const rolled = (rules, check, dice) =>
    rules.resolve(record({ roll: trait(), asks: false, ...check }, { dice: { [OWN]: dice } }));

  test.each([
    [3, 0, 0],
    [4, 0, -1],
    [[8, 1], 0, -2],
    [[8, 8, 1], 0, -2],
    [[8, 1], 2, -1],
  ])("a healer's %j on three wounds, %i of them unmendable, changes them by %i", (face, unmendable, change) => {
    const check = { need: "mend", pool: pool(3, unmendable), relief: [], tried: [] };
    expect(woundsOf(rolled(healingRules, check, [face, 2]), "owner")).toBe(change);
  });

  test("rest mends what a healer cannot", () => {
    const { changes } = rolled(naturalHealingRules, { pool: pool(2, 2), kept: 0, now: 0 }, [4, 2]);
    expect(["system.wounds", "system.health.unmendable"].map((path) => netAmount(changes, "owner", path))).toEqual([
      -1, -1,
    ]);
  });

  test("rest leaves a wound that a condition keeps, even on a raise", () => {
    const outcome = rolled(naturalHealingRules, { pool: pool(2, 1), kept: 1, now: 0 }, [[8, 1], 2]);
    expect(woundsOf(outcome, "owner")).toBe(-1);
  });

  test("a critical failure at rest adds a wound, and a fourth calls for the roll to survive", () => {
    const [second, fourth] = [1, 3].map((wounds) =>
      rolled(naturalHealingRules, { pool: pool(wounds), kept: 0, now: 0 }, [1, 1]),
    );
    expect([woundsOf(second, "owner"), followUps(second)]).toEqual([1, []]);
    expect(followUps(fourth)).toEqual(["savage.incapacitation"]);
  });
});

describe("fear", () => {
  const faced = (cause, dice, rest = {}) => {
    const targets = [on("hero", { roll: trait(), vigor: trait(), asks: false, fearless: false, ...rest })];
    return fearRules.resolve(record({ cause, penalty: 0 }, { targets, dice }));
  };

  test("a gruesome sight shakes, tires on a failed Vigor roll, and goes to the table only on a 1", () => {
    const [plain, worst] = [2, 1].map((face) => faced("sight", { [OWN]: [face, 3], "nausea:hero:0": [face + 2, 2] }));
    const fatigue = ({ changes }) => netAmount(changes, "hero", "system.health.fatigue");
    expect([held(plain), fatigue(plain), followUps(plain)]).toEqual([["shaken"], 0, []]);
    expect([held(worst), fatigue(worst), followUps(worst)]).toEqual([["shaken", "nausea"], 1, ["savage.fright"]]);
  });

  test("the fearless roll nothing", () => {
    const outcome = faced("terror", {}, { fearless: true });
    expect([needs(outcome), outcome.changes]).toEqual([{}, []]);
  });

  test.each([
    [4, ["adrenaline"]],
    [5, ["shaken"]],
    [8, ["shaken"]],
    [9, ["shaken", "panicked"]],
    [12, ["shaken", "panicked"]],
    [13, ["phobia-minor"]],
    [16, ["phobia-minor"]],
    [17, ["phobia-major"]],
    [18, ["phobia-major"]],
    [19, ["shaken", "mark-of-fear"]],
    [20, ["shaken", "mark-of-fear"]],
    [21, ["shaken", "stricken"]],
  ])("the fright table at %i gives %j", (total, effects) => {
    const check = { penalty: 2, asks: false, vigor: trait(), kit, round: 0 };
    const outcome = frightRules.resolve(record(check, { dice: { fright: [total - 2], [OWN]: [6, 1], stricken: [2] } }));
    expect([...held(outcome), ...granted(outcome)]).toEqual(effects);
  });
});

test.each([
  [false, 5, 0, []],
  [false, 6, 0, ["burning"]],
  [true, 3, 1, ["shaken"]],
  [true, 4, 1, ["shaken", "burning"]],
])("5 fire damage, flammable %s, with %i to ignite, gives %i wounds and %j", (flammable, face, wounds, conditions) => {
  const targets = [on("hen", { victim: victim(), flammable, alight: 0 })];
  const dice = { damage: [5], "ignition:hen": [face] };
  const outcome = fireRules.resolve(record({ grade: 1, catches: 6 }, { targets, dice }));
  expect([woundsOf(outcome, "hen"), held(outcome)]).toEqual([wounds, conditions]);
});

test("a fire set by hand is an ordinary patch", () => {
  expect(blazeIn("")).toEqual({ grade: 1, catches: 6 });
});

test.each([
  [3, false, 1],
  [4, false, 2],
  [30, false, 10],
  [500, false, 10],
  [3, true, 0],
  [15, true, 2],
  [500, true, 5],
])("a fall of %i m, into water %s, rolls %i dice", (metres, water, dice) => {
  expect(fallDice(metres, water)).toBe(dice);
});

describe("a cooperative roll", () => {
  const names = ["a", "b", "c"];
  const led = (uncapped, chosen) => {
    const targets = names.map((name) => on(name, { roll: trait({ modifiers: [flat(2, { on: false })] }), asks: true }));
    const dice = { [OWN]: [2, 1], ...Object.fromEntries(names.map((name) => [`trait:${name}:0`, [[8, 1], 1]])) };
    const check = { roll: trait(), asks: true, difficulty: 4, reason: "", uncapped };
    return cooperationRules.resolve(record(check, { targets, dice, chosen }));
  };
  const everyone = [...names, "hero"].map((name) => `roll:trait:${name}`);

  test("takes at most 4 from its helpers, unless it is of Strength", () => {
    expect([false, true].map((uncapped) => totals(led(uncapped, everyone)).at(-1))).toEqual([6, 8]);
  });

  test("lets a helper switch on a situational modifier before rolling", () => {
    expect(offers(led(false, []))).toContain("switch:flat:trait:a");
    expect(totals(led(false, ["switch:flat:trait:a", "roll:trait:a", "roll:trait:b"]))).toEqual([11, 9]);
  });

  test("is closed to helpers once the leader has rolled", () => {
    expect(offers(led(false, ["roll:trait:a", "roll:trait:hero"]))).toEqual(["reroll:1:trait:hero"]);
  });
});
