import { describe, expect, test } from "vitest";
import { advanceObstacles, dependent } from "../../src/games/savage/rules/advances.ts";
import { skillCost } from "../../src/games/savage/rules/creation.ts";
import { blankDraft, draftSchema } from "../../src/games/zhita/rules/creation/draft.ts";
import { problemsOf } from "../../src/games/zhita/rules/creation/findings.ts";
import { gearOf, heroOf, numbersOf } from "../../src/games/zhita/rules/creation/hero.ts";
import { randomDraft } from "../../src/games/zhita/rules/creation/random.ts";
import { termsOf, unspent } from "../../src/games/zhita/rules/growth.ts";
import { pairPrice } from "../../src/games/zhita/rules/prices.ts";
import { rankOf } from "../../src/games/zhita/rules/transcendence.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";

const { packs } = contentOf(readSources(), {});
const entriesOf = (subject) =>
  packs
    .find(({ manifest }) => manifest.name === `zhita-${subject}-en`)
    .documents.filter(({ system }) => system)
    .map(({ name, type, system }) => ({ modifiers: [], ...system, id: system.key, name, type }));
const FEATURE = { kind: "edge", severity: "minor", rank: "novice", requirements: [], pick: "" };
const catalogue = {
  features: ["origins", "edges", "hindrances"].flatMap(entriesOf).map((entry) => ({ ...FEATURE, ...entry })),
  powers: entriesOf("powers").map(({ id, name, forms }) => ({ id, name, rank: forms[0].rank ?? "novice" })),
  wares: entriesOf("gear")
    .filter(({ complexity }) => complexity)
    .map(({ armor = 0, covers = [], ...entry }) => ({
      words: [],
      ...entry,
      ...(entry.type === "zhitaArms" ? { arms: { properties: [], ...entry } } : { armor: { value: armor, covers } }),
    })),
};

const draftWith = (changes) => ({ ...blankDraft(), name: "Oro", race: "human", calling: "pchits", ...changes });
const faultySteps = (draft) =>
  Object.entries(problemsOf(draft, catalogue)).flatMap(([step, found]) => (found.length > 0 ? [step] : []));
const advance = (kind, ...keys) => ({ kind, keys, chosen: "" });
const edges = (...keys) => keys.map((key) => advance("edge", key));

test("ranks begin at Transcendence 8, 12, 16 and 20", () => {
  expect([7, 8, 11, 12, 16, 20, 24].map(rankOf).join(" ")).toBe(
    "novice seasoned seasoned veteran heroic legendary legendary",
  );
});

test("a Coast pair costs as one thing of the next complexity", () => {
  expect([0, 1, 4, 6, 7].map(pairPrice)).toEqual([null, 4, 12, 32, null]);
});

test("a skill step costs 1 up to its attribute and 2 above", () => {
  expect([skillCost(0, 4, 4), skillCost(0, 8, 8), skillCost(0, 8, 4), skillCost(8, 10, 6)]).toEqual([1, 3, 5, 2]);
});

describe("a draft", () => {
  test.each([
    [{}, 3, 20],
    [{ race: "serpent" }, 2, 20],
    [{ race: "smoked-zhit" }, 2, 20],
    [{ hindrances: ["habit-minor"] }, 3, 20],
    [{ hindrances: ["heroic"] }, 4, 20],
    [{ hindrances: ["heroic", "habit-minor", "loyal"] }, 5, 20],
    [{ advances: edges("rich", "filthy-rich") }, 1, 60],
  ])("with %j has %i advances and %i eggs", (changes, advances, eggs) => {
    const hero = heroOf(draftWith(changes), catalogue);
    expect([unspent(hero.career), hero.eggs.left]).toEqual([advances, eggs]);
  });

  test("of a Serpent has Climbing d8 for nothing", () => {
    const { base, skills } = heroOf(draftWith({ race: "serpent" }), catalogue);
    expect([base.ratings.climbing, skills.left]).toEqual([8, 15]);
  });

  const clever = { ...blankDraft().attributes, smarts: 8 };
  test.each([
    ["calling", { race: "smoked-zhit", calling: "cat" }],
    ["calling", { race: "serpent", calling: "ocelot" }],
    ["attributes", { attributes: { ...clever, agility: 12 } }],
    ["skills", { skills: { fighting: 12, shooting: 10 } }],
    ["hindrances", { hindrances: ["heroic", "habit-major"] }],
    ["advances", { advances: [advance("attribute", "vigor")] }],
    ["advances", { advances: ["riding", "art", "taunt"].map((key) => advance("newSkill", key)) }],
    ["advances", { skills: { art: 4, taunt: 4 }, advances: [advance("twoSkills", "art", "taunt")] }],
    ["advances", { calling: "cat", attributes: clever, advances: edges("nanotechnology") }],
    ["advances", { skills: { nanotechnology: 4 } }],
    ["shop", { basket: { antivermin: 1 } }],
    ["shop", { basket: { musket: 1 } }],
    ["shop", { animals: { owl: 1 } }],
    ["shop", { animals: { owl: 2 }, advances: edges("beast-bond") }],
  ])("is illegal in its %s with %j", (step, changes) => {
    expect(faultySteps(draftWith(changes))).toEqual([step]);
  });
});

test("one attribute raise comes with each threshold, and a later advance pins the one it needs", () => {
  const taken = [advance("attribute", "vigor"), advance("newSkill", "art"), advance("skill", "art")];
  const character = { ratings: { vigor: 6, art: 6 }, features: [] };
  const termsAt = (transcendence) => termsOf({ transcendence, advances: 9, freeEdges: 0, taken, creating: false }, []);
  expect([11, 12].map((at) => advanceObstacles(taken[0], character, termsAt(at)).length)).toEqual([1, 0]);
  expect([0, 1, 2].map((index) => dependent(taken, index, character, termsAt(12)))).toEqual([null, taken[2], null]);
});

test("random heroes are legal, fully spent, armed and not overloaded", () => {
  let seed = 7;
  const chance = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  for (let count = 0; count < 100; count++) {
    const draft = draftSchema.parse(randomDraft("Oro", catalogue, chance));
    const hero = heroOf(draft, catalogue);
    const gear = gearOf(draft, catalogue, hero);
    const weapon = gear.find(({ hands, arms }) => hands > 0 && arms.die > 0);
    expect(faultySteps(draft)).toEqual([]);
    expect([hero.attributes.left, hero.skills.left, unspent(hero.career)]).toEqual([0, 0, 0]);
    expect(hero.character.ratings[weapon.category === "ranged" ? "shooting" : "fighting"]).toBeGreaterThan(0);
    expect(numbersOf(hero, gear).burden.level).toBe("none");
    const count = (key) => hero.character.features.filter((each) => each === key).length;
    expect(draft.powers).toHaveLength(count("nanotechnology") * 3 + count("new-power"));
    expect(hero.character.ratings.nanotechnology > 0).toBe(count("nanotechnology") > 0);
  }
}, 30_000);
