import { expect, test } from "vitest";
import { LORE_ENTRIES } from "../../src/games/zhita/rules/bestiary/lore.ts";
import { MODIFIERS, PLACES, limbsOf, modifierKey, powersOf } from "../../src/games/zhita/rules/bestiary/whale.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";

const { packs } = contentOf(readSources(), {});
const entriesOf = (subject) =>
  packs.find(({ manifest }) => manifest.name === `zhita-${subject}-en`).documents.filter(({ system }) => system);
const keysOf = (subject) => entriesOf(subject).map(({ system }) => system.key);
const creature = (key) => entriesOf("bestiary").find(({ system }) => system.key === key);
const { FK } = dictionaryFor("en");

test.each(LORE_ENTRIES)("the entry $key has a name, and stat blocks of its kingdom", ({ key, kingdom, creatures }) => {
  expect(FK.bestiary.entry[key]).toBeTypeOf("string");
  expect(creatures.map((each) => creature(each).system.kingdom)).toEqual(creatures.map(() => kingdom));
});

test("every creature but the ship belongs to an entry", () => {
  const listed = LORE_ENTRIES.flatMap(({ creatures }) => creatures);
  expect(keysOf("bestiary").filter((key) => !listed.includes(key))).toEqual(["ship"]);
});

test("an orca outweighs a mammoth, and a Reaper outclasses a whale", () => {
  const [orca, mammoth, reaper, body] = ["orca", "mammoth", "reaper", "whale-body"].map((key) => creature(key).system);
  expect(orca.mass).toBeGreaterThan(mammoth.mass);
  expect(reaper.toughness).toBeGreaterThan(body.toughness);
  expect(reaper.attributes.strength).toBeGreaterThan(body.attributes.strength);
});

test("every effect gives a condition that the game has", () => {
  const items = [...entriesOf("abilities"), ...entriesOf("bestiary").flatMap((each) => each.items)];
  const conditions = items.flatMap(({ system }) => system.effect?.condition ?? []);
  expect(new Set(conditions.filter((key) => !FK.condition[key]))).toEqual(new Set(["fatigue"]));
});

test("the packs hold every whale modifier, and all that they bring", () => {
  const segment = { place: "front", anatomy: Object.fromEntries(PLACES.map((place) => [place, MODIFIERS])) };
  expect(keysOf("abilities")).toEqual(expect.arrayContaining([...MODIFIERS.map(modifierKey), ...limbsOf(segment)]));
  expect(keysOf("powers")).toEqual(expect.arrayContaining(powersOf(segment, true)));
});

test("a whale's head casts four powers that recharge and Confusion, all for nothing", () => {
  const powers = creature("whale-head").items.filter(({ type }) => type === "zhitaPower");
  expect(powers.map(({ system }) => [system.key, system.free, system.recharges ?? false])).toEqual([
    ["slow", true, true],
    ["healing", true, true],
    ["smite", true, true],
    ["boost-trait", true, true],
    ["confusion", true, false],
  ]);
});
