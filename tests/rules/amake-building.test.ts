import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { used } from "../../src/core/rules/picks.ts";
import { parsed } from "../../src/core/rules/untrusted.ts";
import { Character } from "../../src/games/amake/rules/creation/character.ts";
import { blankDraft, draftSchema } from "../../src/games/amake/rules/creation/draft.ts";
import { problemsOf, warningsOf } from "../../src/games/amake/rules/creation/limits.ts";
import { randomCharacter } from "../../src/games/amake/rules/creation/random.ts";
import {
  abilityBlocks,
  attributeBlocks,
  freebieBlocks,
  meritBlocks,
} from "../../src/games/amake/rules/creation/steps.ts";
import { balanceOf, booked, featCost, linesIn, raiseCost } from "../../src/games/amake/rules/experience.ts";
import { ABILITIES, ATTRIBUTES } from "../../src/games/amake/rules/traits.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { HOUSE, houseWith } from "./amake-support.ts";
import { SEEDED } from "./support.ts";

const { packs } = contentOf(
  readSources().filter(({ key }) => key === "amake"),
  {},
);
const entriesOf = (subject) =>
  packs.find(({ manifest }) => manifest.name === `amake-${subject}-en`).documents.filter(({ system }) => system);
const listed = (subject) =>
  entriesOf(subject).map(({ name, system }) => ({ id: system.key, name, maxPoints: null, ability: null, ...system }));
const catalogue = {
  merits: listed("merits"),
  arts: listed("arts"),
  gear: listed("gear").filter(({ id }) => id !== "unarmed"),
};

const character = (changes = {}, house = HOUSE) =>
  new Character({ ...blankDraft(), name: "A", ...changes }, catalogue, house);
const keysOf = (findings) =>
  Object.values(findings)
    .flat()
    .map(({ key, data }) => data?.reason?.key ?? key);

describe("the packs", () => {
  test("Merits and Flaws cost what the rulings say", () => {
    const costs = (kind) =>
      Object.fromEntries(
        catalogue.merits.filter((each) => each.kind === kind).map(({ name, points }) => [name, points]),
      );
    expect(costs("personal")).toEqual({ "Natural Leader": 20, Huge: 40, Lucky: 30 });
    expect(costs("background")).toEqual({ Wealth: 10, Allies: 10, Status: 10 });
    expect(costs("feat")).toEqual({
      "Lock and Block": 20,
      Iaijutsu: 20,
      "Thunder Kick": 20,
      Nutcracker: 20,
      Feint: 20,
      Doublethink: 30,
    });
    expect(costs("flaw")).toEqual({
      "Deficient Attribute": 30,
      Frail: 30,
      Lame: 20,
      "Poor Sight": 10,
      Addiction: 20,
      Enemy: 20,
      Debts: 10,
    });
  });

  test("weapons and armour have the rulings' numbers", () => {
    const numbers = listed("gear").map(({ name, bonus, cap, delay, shots, melee, firearms }) => [
      name,
      [bonus, cap, delay, shots, melee, firearms].filter((each) => each !== undefined),
    ]);
    expect(Object.fromEntries(numbers)).toEqual({
      Unarmed: [0, 0],
      Knife: [3, 0],
      "Baseball Bat": [3, 1],
      Sword: [6, 1],
      "Fire Axe": [9, 2],
      "Light Pistol": [40, 0, 8],
      "Heavy Revolver": [60, 1, 6],
      "Submachine Gun": [50, 0, 30],
      Shotgun: [80, 2, 5],
      Rifle: [80, 2, 5],
      "Leather Jacket": [2, 0],
      "Ballistic Vest": [3, 15],
    });
  });

  test("there are at least 12 people and horrors, and the sample Art has 5 gifts", () => {
    expect(entriesOf("bestiary").length).toBeGreaterThanOrEqual(12);
    expect(catalogue.arts.map(({ gifts }) => gifts.length)).toEqual([5]);
  });

  test.each(entriesOf("heroes").map((hero) => [hero.name, hero]))(
    "%s spends every budget exactly",
    (_, { system, items }) => {
      const { merits: _merits, ...bought } = system.freebies;
      const ratings = { ...system.attributes, ...system.abilities };
      const points = Object.fromEntries(
        Object.entries(ratings).map(([key, rating]) => [
          key,
          rating - (bought[key] ?? 0) - (key in system.attributes ? 20 : 0),
        ]),
      );
      const merits = Object.fromEntries(
        items.filter(({ type }) => type === "amakeMerit").map(({ system: each }) => [each.key, each.points]),
      );
      const unordered = character({ person: system.person, points, bought, merits });
      const bySpending = (pools) =>
        pools.toSorted((a, b) => b.total - b.left - (a.total - a.left)).map(({ key }) => key);
      const hero = unordered.with({
        realms: bySpending(unordered.attributePools),
        groups: bySpending(unordered.abilityPools),
      });
      expect([...keysOf(problemsOf(hero)), ...keysOf(warningsOf(hero))]).toEqual([]);
      expect([hero.figures.maxWillpower.total, hero.boughtMerits]).toEqual([
        system.willpower,
        system.freebies.merits ?? 0,
      ]);
    },
  );
});

describe("creation", () => {
  test("the budgets", () => {
    const blank = character();
    expect([...blank.attributePools, ...blank.abilityPools].map(({ left }) => left)).toEqual([30, 20, 10, 130, 90, 50]);
    expect([blank.meritBudget.left, blank.freebies.left, blank.artPool.left]).toEqual([70, 30, 0]);
  });

  test("giving a group another budget swaps it with the group that had it", () => {
    expect(used(attributeBlocks(character()), "social.0", "").realms).toEqual(["social", "physical", "mental"]);
  });

  test("freebies buy 5 points at 5, 2, 1, 7 and 10, and Willpower at 4", () => {
    const house = houseWith({ supernatural: true });
    const cost = (changes) => 30 - character({ supernatural: true, ...changes }, house).freebies.left;
    const bought = [{ wits: 5 }, { law: 5 }, { "second-sight": 5 }, { power: 5 }, { willpower: 1 }];
    expect(bought.map((each) => cost({ bought: each }))).toEqual([5, 2, 7, 10, 4]);
    expect(cost({ merits: { wealth: 75 } })).toBe(1);
  });

  test("Resolve from the budget raises Willpower, and Resolve from freebies does not", () => {
    expect(character({ points: { resolve: 10 } }).figures.maxWillpower.total).toBe(5);
    expect(character({ bought: { resolve: 10 } }).figures.maxWillpower.total).toBe(4);
    expect(used(freebieBlocks(character({ bought: { willpower: 6 } })), "willpower", "more")).toBeNull();
  });

  test("Flaws earn a freebie for 5 points, and 14 at most", () => {
    expect(character({ merits: { lame: 20 } }).freebies.total).toBe(34);
    expect(character({ merits: { lame: 20, frail: 30, enemy: 20, debts: 10 } }).freebies.total).toBe(44);
  });

  test("a Deficient Attribute starts at 10, and must be named", () => {
    const merits = { "deficient-attribute": 30 };
    expect(keysOf(problemsOf(character({ merits })))).toEqual(["amake.creation.noAttribute"]);
    expect(character({ merits, chosen: "charisma" }).rating("charisma")).toBe(10);
  });

  test("an Ability stops at 30 before freebies, and overspending only warns", () => {
    expect(used(abilityBlocks(character({ points: { brawl: 30 } })), "brawl", "more")).toBeNull();
    const over = character(used(attributeBlocks(character({ points: { charisma: 10 } })), "conviction", "more"));
    expect(keysOf(problemsOf(over))).toEqual([]);
    expect(keysOf(warningsOf(over))).toContain("creation.overspent");
  });

  test("a Feat chain opens link by link", () => {
    const take = (changes, id) => used(meritBlocks(character(changes)), id, "");
    expect(take({}, "thunder-kick")).toBeNull();
    expect(take({ points: { brawl: 30 } }, "nutcracker")).toBeNull();
    expect(take(take({ points: { brawl: 30 } }, "thunder-kick"), "nutcracker").merits).toEqual({
      "thunder-kick": 20,
      nutcracker: 20,
    });
  });

  test("a random character is legal, and spends every budget but for a freebie too small to use", () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.noBias(fc.nat(999))), fc.boolean(), (draws, supernatural) => {
        const blank = character({ supernatural }, houseWith({ supernatural }));
        const made = randomCharacter(
          blank,
          (key) => [key],
          () => draws.next().value / 1000,
        );
        expect(parsed(draftSchema, made.draft)).toEqual(made.draft);
        expect(keysOf(problemsOf(made))).toEqual([]);
        expect(keysOf({ ...warningsOf(made), freebies: [] })).toEqual([]);
        expect([0, 1]).toContain(made.freebies.left);
        expect(Math.max(...[...ATTRIBUTES, ...ABILITIES].map((key) => made.rating(key)))).toBeLessThanOrEqual(50);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe("experience", () => {
  test("a half-dot costs the dots of the new rating, rounded up, times the trait's price", () => {
    const kinds = ["attribute", "skill", "background", "art", "power"];
    expect(kinds.map((kind) => raiseCost(kind, 20, 25, HOUSE))).toEqual([15, 9, 6, 21, 24]);
    expect(raiseCost("talent", 25, 30, HOUSE)).toBe(9);
    expect(raiseCost("background", 0, 10, HOUSE)).toBe(4);
    expect(featCost(30, HOUSE)).toBe(15);
  });

  test("the ledger keeps what was typed as it was typed", () => {
    const reason = 'Д\'Арк "2.5" <b>&\n5 more';
    const lines = linesIn(
      [booked("hero", 6, reason), booked("hero", -9, { key: "x" })].map((each) => ({ ...each, source: "card" })),
    );
    expect([lines.map(({ label }) => label), balanceOf(lines)]).toEqual([[reason, { key: "x" }], -3]);
  });
});
