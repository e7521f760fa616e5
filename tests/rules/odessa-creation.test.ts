import { describe, expect, test } from "vitest";
import { blankDraft, draftSchema } from "../../src/games/odessa/rules/creation/draft.ts";
import { problemsOf } from "../../src/games/odessa/rules/creation/findings.ts";
import { gearOf, heroOf, numbersOf } from "../../src/games/odessa/rules/creation/hero.ts";
import { randomDraft } from "../../src/games/odessa/rules/creation/random.ts";
import { advanceCost, termsOf, unspent } from "../../src/games/odessa/rules/growth.ts";
import { advanceObstacles } from "../../src/games/savage/rules/advances.ts";
import { advancesAt, mayRaiseAttribute, rankAt } from "../../src/games/savage/rules/experience.ts";
import { catalogue, features } from "../support/odessa-catalogue.ts";

const draft = (rest = {}) => ({ ...blankDraft(), name: "Yasha", movement: "red", origin: "townsman", ...rest });
const hero = (rest) => heroOf(draft(rest), catalogue);
const faulty = (rest, terms = {}) =>
  Object.entries(problemsOf(draft(rest), { ...catalogue, ...terms })).flatMap(([step, problems]) =>
    problems.length > 0 ? step : [],
  );
const edge = (key, chosen = "") => ({ kind: "edge", keys: [key], chosen });

describe("points", () => {
  test.each([
    [["drive"], 2],
    [["drive", "mean", "ugly"], 4],
    [["drive", "pacifist-minor", "ugly"], 5],
    [["pacifist-major", "mean", "ugly"], 6],
  ])("%j earn %i", (hindrances, total) => {
    expect([hero({ hindrances }).points.total, faulty({ hindrances })]).toEqual([total, []]);
  });

  test("an Origin's drawbacks earn none, and its dice are where spending starts", () => {
    const cossack = hero({
      origin: "cossack",
      skills: { fighting: 8 },
      attributes: { ...blankDraft().attributes, agility: 8 },
    });
    expect([cossack.points.total, cossack.skills.left, cossack.character.ratings.riding]).toEqual([0, 14, 6]);
    expect(hero({ origin: "peasant", attributes: { ...blankDraft().attributes, vigor: 8 } }).attributes.left).toBe(4);
  });

  test("what goes past a budget is paid in them: 2 for an edge or an attribute, 1 for money", () => {
    const spent = { hindrances: ["drive", "mean", "ugly"], edges: [edge("luck"), edge("alertness")], helpings: 1 };
    expect(hero(spent).points.left).toBe(1);
    expect(faulty({ ...spent, attributes: { agility: 12, smarts: 8, spirit: 4, strength: 4, vigor: 4 } })).toEqual([
      "hindrances",
    ]);
  });

  test("Education costs double until the hero is Educated", () => {
    const learning = { skills: { classical: 6 }, specialisations: [{ skill: "classical", name: "Law" }] };
    expect([hero(learning).skills.left, hero({ ...learning, edges: [edge("educated")] }).skills.left]).toEqual([7, 11]);
  });

  test.each([
    [{}, 500],
    [{ origin: "bourgeois" }, 1500],
    [{ origin: "bourgeois", edges: [edge("filthy-rich")] }, 2500],
    [{ hindrances: ["poverty"] }, 250],
  ])("%j starts with %i roubles", (rest, total) => expect(hero(rest).money.total).toBe(total));
});

test.each([
  ["another Movement's imprint", { hindrances: ["bluntness"] }, "hindrances"],
  ["an imprint beside a Major hindrance", { hindrances: ["drive", "yellow"] }, "hindrances"],
  ["a hindrance that the Origin gave", { origin: "peasant", hindrances: ["illiterate"] }, "hindrances"],
  ["an Educated illiterate", { origin: "peasant", edges: [edge("educated")] }, "edges"],
  ["a closed edge", { skills: { shooting: 6, fighting: 6 }, edges: [edge("enlisted-soldier")] }, "edges"],
  ["hatred of three Origins", { edges: [edge("class-hatred", "bourgeois,nobleman,cossack")] }, "edges"],
  ["an arcane skill without its Gift", { skills: { newScience: 4 } }, "edges"],
  ["a specialisation without its skill", { specialisations: [{ skill: "military", name: "Artillery" }] }, "skills"],
  ["a Maxim on 500 roubles", { basket: { maxim: 1 } }, "shop"],
])("%s is refused", (_, rest, step) => expect(faulty(rest)).toEqual([step]));

test("each rank above Novice asks for an imprint, which earns nothing", () => {
  const veteran = { imprints: ["drive", "suspicion"] };
  expect([faulty({}, { rank: 2 }), faulty(veteran, { rank: 2 }), hero(veteran).points.total]).toEqual([
    ["hindrances"],
    [],
    0,
  ]);
});

test("random heroes are legal, fully spent, armed and not overloaded", () => {
  let seed = 1919;
  const chance = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  for (let count = 0; count < 12; count++) {
    const terms = { ...catalogue, rank: count % 3 };
    const dealt = draftSchema.parse(randomDraft("Yasha", terms, chance, ["Engines", "Boilers"]));
    const made = heroOf(dealt, terms);
    const gear = gearOf(dealt, terms);
    expect(Object.values(problemsOf(dealt, terms)).flat()).toEqual([]);
    expect(Math.max(made.attributes.left, made.skills.left, made.edges.left, made.points.left)).toBe(0);
    expect([gear.some(({ shelf }) => shelf === "firearm"), numbersOf(made, gear).load.penalty]).toEqual([true, 0]);
  }
}, 30_000);

describe("experience", () => {
  test.each([
    [4, "novice", 0],
    [19, "novice", 3],
    [20, "seasoned", 4],
    [79, "heroic", 15],
    [80, "legendary", 16],
    [89, "legendary", 16],
    [90, "legendary", 17],
  ])("%i is %s, with %i advances", (experience, rank, advances) =>
    expect([rankAt(experience), advancesAt(experience)]).toEqual([rank, advances]),
  );

  const taken = (kinds) => kinds.split("").map((each) => ({ kind: each === "A" ? "attribute" : "edge", cost: 1 }));

  test("an attribute rises once a rank, and with every second advance of a Legend", () => {
    const careers = ["", "A", "Ae", "Aee", "AeeA", `${"e".repeat(15)}A`, `${"e".repeat(15)}Ae`];
    expect(careers.map((kinds) => mayRaiseAttribute(taken(kinds)))).toEqual([
      true,
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
  });

  test("an Education skill takes the uneducated two advances, and a specialisation takes half of one", () => {
    const study = { kind: "newSkill", keys: ["military"], chosen: "" };
    const [plain, educated] = [[], ["educated"]].map((had) => ({ ratings: { classical: 4 }, features: had }));
    const field = edge("classical-specialisation", "Law");
    expect([advanceCost(study, plain), advanceCost(study, educated), advanceCost(field, educated)]).toEqual([
      2, 1, 0.5,
    ]);
    expect(advanceObstacles(study, plain, termsOf({ experience: 5, taken: [] }, features))).toHaveLength(1);
    const halfLeft = { experience: 5, taken: [{ kind: "edge", cost: 0.5 }] };
    const open = (advance) => advanceObstacles(advance, educated, termsOf(halfLeft, features)).length === 0;
    expect([unspent(halfLeft), open(field), open(edge("luck"))]).toEqual([0.5, true, false]);
  });
});
