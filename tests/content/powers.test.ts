import * as z from "zod/mini";
import { expect, test } from "vitest";
import { readFormula } from "../../src/core/rules/typed.ts";
import { POWER_MARKS } from "../../src/games/savage/rules/powers/marks.ts";
import { rowSchema } from "../../src/games/zhita/rules/powers/miscast.ts";
import { POWER_STAT_GROUPS } from "../../src/games/zhita/rules/stats.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";
import { POWERS } from "./power-tables.ts";

const { packs } = contentOf(readSources(), {});
const documentsOf = (name) => packs.find(({ manifest }) => manifest.name === name).documents;
const powers = documentsOf("zhita-powers-en").flatMap(({ system }) => system ?? []);
const [{ results }] = documentsOf("zhita-tables-en");
const { FK } = dictionaryFor("en");
const rankOf = ({ forms }) => forms[0].rank ?? "novice";
const variants = (list) => list.flatMap(({ forms }) => forms.slice(1));

test("there are 26 Novice powers with 42 variants, and 13 Seasoned with 17", () => {
  const byRank = ["novice", "seasoned"].map((rank) => powers.filter((each) => rankOf(each) === rank));
  expect(byRank.map((list) => [list.length, variants(list).length])).toEqual([
    [26, 42],
    [13, 17],
  ]);
});

test("each form has the book's cost", () => {
  const costs = powers.map(({ key, forms }) => [key, forms.map((form) => [form.key ?? "", form.cost])]);
  expect(costs).toEqual(Object.entries(POWERS).map(([key, forms]) => [key, forms.map((form) => form.slice(0, 2))]));
});

test("16 powers add a miscast to the table, 10 replace it and 13 have only the table", () => {
  const kinds = powers.map(
    ({ forms: [{ table = true, effects }] }) => `${table} ${effects.some(({ when }) => when === "miscast")}`,
  );
  const count = (kind) => kinds.filter((each) => each === kind).length;
  expect([count("true true"), count("false true"), count("true false")]).toEqual([16, 10, 13]);
});

test("more targets have the book's prices", () => {
  const priced = powers.flatMap(({ key, forms }) => {
    const form = forms.find(({ extraCost, area }) => extraCost && area !== "wall");
    return form ? [[key, form.extraCost]] : [];
  });
  expect(Object.fromEntries(priced)).toEqual({
    breath: 1,
    "night-vision": 1,
    "spider-legs": 2,
    confusion: 1,
    smite: 2,
    "boost-trait": 1,
    "raise-zhit": 4,
    slow: 2,
    invisibility: 3,
  });
});

test("the variants that need a higher rank than their power are the book's", () => {
  const ranked = powers.flatMap((power) =>
    power.forms
      .filter(({ rank }) => rank && rank !== rankOf(power))
      .map(({ key, rank }) => `${power.key} ${key} ${rank}`),
  );
  expect(ranked).toEqual([
    "breeze storm veteran",
    "illusion play veteran",
    "healing greater seasoned",
    "healing injury seasoned",
    "mask greater seasoned",
    "stun greater seasoned",
    "burst wave seasoned",
    "meld stone seasoned",
    "meld shadow seasoned",
    "slumber greater veteran",
    "bolt greater seasoned",
    "conjure double veteran",
    "conjure wall seasoned",
    "blast greater veteran",
    "suggestion catatonia legendary",
    "suggestion conviction veteran",
    "suggestion puppet veteran",
    "invisibility ranged veteran",
    "whirlwind greater veteran",
    "pillar greater veteran",
  ]);
});

test("the miscast table has the book's 49 rows", () => {
  const ends = [4, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 42, 44, 46, 48, 50, 52, 53, 54, 55, 60];
  const rest = [62, 64, 66, 68, 76, 78, 80, 84, 85, 86, 87, 88, 89, 90, 92, 93, 94, 95, 96, 97, 98, 99, 100];
  expect(results.map(({ range }) => range[1])).toEqual([...ends, ...rest]);
});

test("every effect names a mark, a stat and a special effect that exist, and dice that can be read", () => {
  const plans = results.map(({ flags }) => z.parse(rowSchema, flags["four-kingdoms"].data ?? {}));
  const effects = [...powers.flatMap(({ forms }) => forms), ...plans].flatMap((each) => each.effects);
  const stats = Object.values(POWER_STAT_GROUPS).flat();
  for (const { type, key = "", dice = "", modifiers = [] } of effects) {
    if (type === "lasting" && key) expect(POWER_MARKS).toContain(key);
    if (type === "special") expect(Object.keys(FK.power.special)).toContain(key);
    for (const { stat } of modifiers) expect(stats).toContain(stat.replace("{value}", "vigor"));
    expect(() => readFormula(dice.replaceAll(/\{\w+\}/g, "1"))).not.toThrow();
  }
  const named = plans.flatMap(({ cast }) => cast?.power ?? []);
  expect(["same", "known", "any", ...Object.keys(POWERS)]).toEqual(expect.arrayContaining(named));
});
