import fc from "fast-check";
import { expect, test } from "vitest";
import { derive } from "../../src/games/amake/rules/derive.ts";
import { FIGURES, figuresOf } from "../../src/games/amake/rules/figures.ts";
import { SEEDED } from "./support.ts";

const AVERAGE = { dexterity: 20, wits: 20, stamina: 20, resolve: 20, conviction: 20, dodge: 0, athletics: 0, brawl: 0 };
const of = (changes = {}) => derive({ ...AVERAGE, health: 60, willpower: 4, ...changes });

function figures(ratings = {}, rest = {}, bonuses = {}) {
  return figuresOf({
    trait: (key) => ({ label: key, rating: { ...AVERAGE, ...ratings }[key] }),
    bonuses: Object.entries(bonuses).map(([stat, value]) => ({
      key: stat,
      label: stat,
      stat,
      value,
      situational: false,
    })),
    damage: 0,
    willpower: 4,
    freebiePoints: 0,
    boughtWillpower: 0,
    steeled: false,
    straining: false,
    ...rest,
  });
}

test("an average person", () => {
  const numbers = { maxHealth: 60, maxWillpower: 4, shift: 0, defence: 10, initiative: 20, speed: 2, tempo: 6 };
  expect(of()).toEqual({ ...numbers, state: "active" });
});

test("maximum Health rounds down to tens", () => {
  expect([0, 15, 20, 35, 40, 55, 60, 100].map((stamina) => of({ stamina }).maxHealth)).toEqual([
    50, 50, 60, 60, 70, 70, 80, 100,
  ]);
});

test.each([
  [50, 0, "active"],
  [49, -10, "active"],
  [40, -10, "active"],
  [39, -20, "active"],
  [30, -20, "active"],
  [29, -30, "active"],
  [20, -30, "active"],
  [19, -50, "active"],
  [11, -50, "active"],
  [10, -50, "unconscious"],
  [0, -50, "unconscious"],
  [-1, -50, "dead"],
])("Health %i is a shift of %i, and %s", (health, shift, state) => {
  expect(of({ health })).toMatchObject({ shift, state });
});

test("shifts enter Defence and Initiative before the halving, and leave Speed and Tempo alone", () => {
  const nimble = { dexterity: 45, dodge: 30, wits: 30, athletics: 20, brawl: 35 };
  expect(of(nimble)).toMatchObject({ defence: 37, initiative: 37, speed: 6, tempo: 3 });
  expect(of({ ...nimble, health: 35, willpower: 0 })).toMatchObject({
    shift: -30,
    defence: 22,
    initiative: 22,
    speed: 6,
    tempo: 3,
  });
  expect(of({ health: 15 })).toMatchObject({ defence: 0, initiative: 0 });
  expect(of({ dexterity: 100, brawl: 50 }).tempo).toBe(1);
});

test("what freebies bought of Resolve and Conviction gives no Willpower", () => {
  expect(of({ resolve: 35, conviction: 30 }).maxWillpower).toBe(6);
  expect(of({ resolve: 35, conviction: 30, freebiePoints: 10, boughtWillpower: 2 }).maxWillpower).toBe(7);
});

test.each([
  [undefined, /amake\.derive: its argument must be an object/],
  [{ ...AVERAGE, health: 60 }, /willpower must be a finite number, but got nothing/],
  [{ ...AVERAGE, wits: "20", health: 60, willpower: 4 }, /wits must be a finite number/],
  [{ ...AVERAGE, stamina: 105, health: 60, willpower: 4 }, /stamina must be at most 100/],
  [{ ...AVERAGE, health: 60, willpower: -1 }, /willpower must be at least 0/],
])("bad input names its cause: %j", (input, message) => {
  expect(() => derive(input)).toThrow(message);
});

test("Merits and Flaws", () => {
  expect(figures({}, {}, { maxHealth: 10 }).health).toBe(70);
  expect(figures({ stamina: 10 }, {}, { maxHealth: -10 })).toMatchObject({ health: 40, shift: { total: -10 } });
  expect(figures({ dexterity: 30, athletics: 20 }, {}, { halfSpeed: 1 }).speed.total).toBe(2);
});

test("Willpower spent ahead overrides wounds, wakes nobody, and puts off exhaustion", () => {
  const steeled = { willpower: 0, steeled: true, straining: true };
  expect(figures({}, { ...steeled, damage: 25 })).toMatchObject({
    shift: { total: 0 },
    defence: { total: 10 },
    exhausted: false,
  });
  expect(figures({}, { ...steeled, damage: 55 }).state).toBe("unconscious");
});

test("the sheet's parts add up to what derive gives", () => {
  const rating = fc.integer({ min: 0, max: 20 }).map((steps) => steps * 5);
  const ratings = fc.record(Object.fromEntries(Object.keys(AVERAGE).map((key) => [key, rating])));
  fc.assert(
    fc.property(ratings, fc.nat(110), fc.nat(4), (each, damage, willpower) => {
      const shown = figures(each, { damage, willpower });
      const derived = derive({ ...each, health: shown.health, willpower: shown.willpower });
      for (const key of FIGURES)
        expect(
          shown[key].parts.reduce((sum, { value }) => sum + value, 0),
          key,
        ).toBe(derived[key]);
    }),
    SEEDED,
  );
});
