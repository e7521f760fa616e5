import { describe, expect, test } from "vitest";
import { obstacles } from "../../src/games/savage/rules/feature.ts";
import { dieText } from "../../src/games/savage/rules/traits.ts";
import { STATS, statLabel } from "../../src/games/zhita/rules/stats.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";
import { BANNED, CLASSES, EDGES, MAJOR, MINOR, RACES } from "./feature-tables.ts";

const { packs } = contentOf(readSources(), {});
const entriesOf = (subject, language) =>
  packs
    .find(({ manifest }) => manifest.name === `zhita-${subject}-${language}`)
    .documents.filter(({ system }) => system);
const featuresIn = (language) => ["origins", "edges", "hindrances"].flatMap((subject) => entriesOf(subject, language));
const keysWhere = (wanted) => featuresIn("en").flatMap(({ system }) => (wanted(system) ? [system.key] : []));

function requirementOf({ type, keys, rating }) {
  const names = keys.join("/");
  const plain = { feature: names, without: `!${names}`, wildCard: type };
  return plain[type] ?? `${names || type} ${dieText(rating)}`;
}

/** An entry in the notation of the tables. */
function rowOf({ rank, creationOnly, requirements, modifiers }) {
  const needs = [rank !== "novice" && rank, creationOnly && "creation", ...requirements.map(requirementOf)];
  const numbers = modifiers.map(({ stat, value, when }) => `${stat} ${value > 0 ? "+" : ""}${value}${when && "?"}`);
  return [needs.filter(Boolean).join(", "), ...(numbers.length > 0 ? [numbers.join(", ")] : [])];
}

test("the tables hold 40 of the 43 hindrances, and the ban list 3 hindrances and 34 + 4 edges", () => {
  const names = Object.keys({ ...MINOR, ...MAJOR }).map((key) => key.replace(/-(minor|major)$/, ""));
  expect([new Set(names).size, BANNED.length]).toEqual([40, 41]);
});

describe.each(["en", "ru"])("the features in %s", (language) => {
  test.each([
    ["edges", "edges", { kind: "edge" }, EDGES],
    ["minor hindrances", "hindrances", { kind: "hindrance", severity: "minor" }, MINOR],
    ["major hindrances", "hindrances", { kind: "hindrance", severity: "major" }, MAJOR],
    ["races", "origins", { kind: "race" }, RACES],
    ["classes", "origins", { kind: "class" }, CLASSES],
  ])("are the books' %s, with their requirements and numbers", (_, subject, { kind, severity }, table) => {
    const rows = entriesOf(subject, language)
      .filter(({ system }) => system.kind === kind && system.severity === severity && system.origin !== "house")
      .map(({ system }) => [system.key, rowOf(system)]);
    expect(Object.fromEntries(rows)).toEqual(table);
  });

  test("each have a key and a name of their own", () => {
    const features = featuresIn(language);
    expect(new Set(features.map(({ name }) => name)).size).toBe(features.length);
    expect(new Set(features.map(({ system }) => system.key)).size).toBe(features.length);
  });

  test("can change only stats that have a label", () => {
    const { FK } = dictionaryFor(language);
    const known = ({ key, data = {} }) =>
      typeof key.split(".").reduce((branch, name) => branch?.[name], FK) === "string" &&
      Object.values(data).every(known);
    expect(STATS.filter((stat) => !known(statLabel(stat)))).toEqual([]);
  });
});

test("nothing banned is offered", () => {
  expect(featuresIn("ru").filter(({ name }) => BANNED.includes(name))).toEqual([]);
});

test("only the Mermaid and the Chimera are house rules, and neither has the Human's free edge", () => {
  const house = featuresIn("en").filter(({ system }) => system.origin === "house");
  expect(house.map(({ system }) => `${system.kind} ${system.key}`)).toEqual(["race mermaid", "race chimera"]);
  expect(house.flatMap(({ system }) => system.modifiers).map(({ stat }) => stat)).not.toContain("freeEdges");
});

test("the edges for one trait or weapon ask which, and can be taken again", () => {
  expect(keysWhere(({ pick, repeatable }) => pick === "trait" && repeatable)).toEqual([
    "professional",
    "expert",
    "master",
  ]);
  expect(keysWhere(({ pick, repeatable }) => pick === "weapon" && repeatable)).toEqual([
    "trademark-weapon",
    "improved-trademark-weapon",
  ]);
});

test("of the book's creatures, the mammoth and the owl see at night", () => {
  const printed = entriesOf("bestiary", "en").filter(({ system }) => system.origin === "book");
  const seeing = printed.filter(({ items }) =>
    items.some(({ system }) => system.modifiers?.some(({ stat }) => stat === "nightVision")),
  );
  expect(seeing.map(({ system }) => system.key)).toEqual(["mammoth", "owl"]);
});

test.each(entriesOf("heroes", "en"))(
  "$name has a race and a class, and meets every requirement",
  ({ system, items }) => {
    const features = items.filter(({ type }) => type === "zhitaFeature").map((item) => item.system);
    const candidate = { rank: "novice", wildCard: true, creating: true, knowledges: [] };
    const ratings = { ...system.attributes, ...system.skills };
    const unmet = features.flatMap((feature) => {
      const others = features.filter((each) => each !== feature).map(({ key }) => key);
      return obstacles(feature, { ...candidate, ratings, features: others }, (key) => key);
    });
    expect(unmet).toEqual([]);
    expect(features.map(({ kind, severity }) => severity ?? kind).join()).toMatch(
      /^race,class,(edge,){2,4}major,minor,minor$/,
    );
  },
);
