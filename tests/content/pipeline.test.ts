import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";
import { writeText } from "../../tools/paths.ts";

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "four-kingdoms-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, data] of Object.entries(files)) writeText(join(folder, path), stringify(data));
  return folder;
}

const label = { en: "Gear", ru: "Снаряжение" };
const egg = (changes = {}) => ({
  key: "egg",
  type: "zhitaSupply",
  icon: "big-egg",
  origin: "book",
  name: { en: "Egg", ru: "Яйцо" },
  description: { en: "Round.", ru: "Круглое." },
  system: { supply: "egg", weight: 0 },
  ...changes,
});

/** Builds one pack from files, each given as its list of entries. */
function build(...files) {
  const root = folderOf({
    "zhita/packs.yaml": { label, packs: { gear: { type: "Item", players: true, label } } },
    ...Object.fromEntries(files.map((entries, index) => [`zhita/gear/${index}.yaml`, { entries }])),
  });
  const [en, ru] = contentOf(readSources(root), {}).packs.map((pack) => pack.documents);
  return { en, ru };
}

describe("the content build", () => {
  test("makes one document in each language", () => {
    expect(build([egg()])).toMatchObject({
      en: [{ name: "Egg", system: { key: "egg", description: "<p>Round.</p>" } }],
      ru: [{ name: "Яйцо", system: { key: "egg", description: "<p>Круглое.</p>" } }],
    });
  });

  test("links within a language, and escapes markup", () => {
    const description = { en: "<b> [it](gear/egg)", ru: "[оно](gear/egg)" };
    const { en, ru } = build([egg(), egg({ key: "other", description })]);
    const link = (language, [{ _id }]) => `@UUID[Compendium.four-kingdoms.zhita-gear-${language}.Item.${_id}]`;
    expect(en[1].system.description).toBe(`<p>&lt;b&gt; ${link("en", en)}{it}</p>`);
    expect(ru[1].system.description).toBe(`<p>${link("ru", ru)}{оно}</p>`);
  });

  test.each([
    ["a missing translation", { name: { en: "Egg" } }, /0\.yaml.*name\.ru/s],
    ["a blank translation", { description: { en: " ", ru: "Круглое." } }, /0\.yaml.*description\.en/s],
    ["an unknown icon", { icon: "no-such-picture" }, /0\.yaml.*not in the game-icons set.*icon/s],
    ["a dangling link", { description: { en: "[x](gear/hen)", ru: "Нет." } }, /"egg".*no entry "gear\/hen"/],
    ["an unknown field", { colour: "white" }, /0\.yaml.*"colour"/s],
    ["an unknown field of its type", { system: { supply: "egg", weight: 0, mass: 1 } }, /"egg".*"mass"/s],
    ["an unknown type", { type: "spaceship" }, /"egg".*unknown type "spaceship"/],
  ])("fails on %s, and says where", (_, changes, message) => {
    expect(() => build([egg(changes)])).toThrow(message);
  });

  test("fails on a repeated key, within a file or across two", () => {
    expect(() => build([egg(), egg()])).toThrow(/two entries with the key "egg"/);
    expect(() => build([egg()], [egg()])).toThrow(/two entries with the key "egg"/);
  });
});

describe("a feature", () => {
  const edge = (system, key = "brave") => egg({ key, type: "zhitaFeature", system: { kind: "edge", ...system } });
  const needing = (key) => edge({ requirements: [{ type: "feature", keys: [key] }] });

  test("may require a feature from another file", () => {
    const [built] = build([needing("other")], [edge({}, "other")]).en;
    expect(built.system).toMatchObject({ rank: "novice", requirements: [{ type: "feature", keys: ["other"] }] });
  });

  test.each([
    ["a requirement that names no entry", needing("luck"), /"brave".*requirement names "luck"/],
    ["a requirement that names gear", needing("egg"), /"brave".*requirement names "egg"/],
    [
      "an unknown trait",
      edge({ requirements: [{ type: "trait", keys: ["driving"], rating: "d6" }] }),
      /"brave".*keys/s,
    ],
    ["a trait with no die", edge({ requirements: [{ type: "trait", keys: ["vigor"] }] }), /"brave".*rating/s],
    ["an unknown stat", edge({ modifiers: [{ stat: "trait.driving", value: 2 }] }), /"trait.driving" is not a stat/],
    ["a situation on Parry", edge({ modifiers: [{ stat: "parry", value: 1, when: label }] }), /only a roll's modifier/],
    ["a hindrance of no severity", edge({ kind: "hindrance" }), /"brave".*has a severity/s],
  ])("fails the build on %s", (_, entry, message) => {
    expect(() => build([egg(), entry])).toThrow(message);
  });
});

describe("ids", () => {
  test("stay when an entry is renamed or moved, and differ by language", () => {
    const before = build([egg()]);
    const after = build([egg({ key: "other" })], [egg({ name: { en: "Ovum", ru: "Яичко" } })]);
    expect([after.en[1]._id, after.ru[1]._id]).toEqual([before.en[0]._id, before.ru[0]._id]);
    expect(before.en[0]._id).not.toBe(before.ru[0]._id);
  });

  // Worlds link to pack entries by id. This one was worked out apart from the code, from the definition of FNV-1a.
  test("never change between releases", () => {
    expect(build([egg()]).en[0]._id).toBe("ej7VYlqVhbFqC8tj");
  });

  // Read outside the test, as making every pack can take longer than a test may.
  const documents = contentOf(readSources(), {}).packs.flatMap((pack) => pack.documents);

  test("are 16 letters and digits, and unique across the real packs", () => {
    const ids = documents.flatMap((document) => [document, ...(document.items ?? [])]).map(({ _id }) => _id);
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });
});

describe("the language build", () => {
  const read = (texts, language = "en") => dictionaryFor(language, folderOf({ "a.yaml": { FK: texts } }));
  const hens = {
    en: { one: "{count} hen", other: "{count} hens" },
    ru: { one: "{count} курица", few: "{count} курицы", many: "{count} кур", other: "{count} курицы" },
  };

  test("splits texts and plural forms by language", () => {
    const texts = { hit: "{a} hits {b} | {b} получает от {a}", hens };
    expect(read(texts, "en")).toEqual({ FK: { hit: "{a} hits {b}", hens: hens.en } });
    expect(read(texts, "ru")).toEqual({ FK: { hit: "{b} получает от {a}", hens: hens.ru } });
  });

  test("refuses a missing translation", () => {
    expect(() => read({ hit: "Hit" })).toThrow(/a\.yaml: FK hit must read "English \| Русский"/);
    expect(() => read({ hit: "Hit | " }, "ru")).toThrow(/FK hit must read/);
    expect(() => read({ hens: { ...hens, ru: { ...hens.ru, few: undefined } } })).toThrow(/few/);
  });

  test("refuses mismatched placeholders", () => {
    expect(() => read({ hit: "{name} hits | {имя} попадает" })).toThrow(/FK hit has other placeholders/);
    expect(() => read({ hit: "{a} hits {b} | {a} попадает" })).toThrow(/FK hit has other placeholders/);
  });

  test("refuses a key that two files define", () => {
    const file = { FK: { hit: "Hit | Попадание" } };
    expect(() => dictionaryFor("en", folderOf({ "a.yaml": file, "b.yaml": file }))).toThrow(/b\.yaml: FK hit .* twice/);
  });
});

describe("a roll table", () => {
  const row = (range, more = {}) => ({ range, name: { en: "Rain", ru: "Дождь" }, ...more });

  function buildTable(formula, rows) {
    const { key, icon, name, description } = egg();
    const root = folderOf({
      "zhita/packs.yaml": { label, packs: { tables: { type: "RollTable", players: false, label } } },
      "zhita/tables/0.yaml": { tables: [{ key, icon, origin: "house", name, description, formula, rows }] },
    });
    return contentOf(readSources(root), {}).packs;
  }

  test("keeps each row's range, key and data, in each language", () => {
    const data = { wounds: 1, word: { en: "wet", ru: "мокро" } };
    const [, ru] = buildTable("2d6", [row(2, { key: "rain", data }), row([3, 12])]);
    expect(ru.manifest).toMatchObject({ type: "RollTable", ownership: { PLAYER: "NONE" } });
    expect(ru.documents[0].description).toContain("Домашнее правило");
    expect(ru.documents[0].results).toMatchObject([
      { name: "Дождь", range: [2, 2], flags: { "four-kingdoms": { key: "rain", data: { wounds: 1, word: "мокро" } } } },
      { range: [3, 12], weight: 10 },
    ]);
  });

  test.each([
    [
      "1d6",
      [
        [1, 2],
        [4, 6],
      ],
      /no row covers 3/,
    ],
    [
      "1d6",
      [
        [1, 3],
        [3, 6],
      ],
      /two rows cover 3/,
    ],
    ["1d6", [[1, 5]], /no row covers 6/],
    ["1d6", [[2, 6]], /no row covers 1/],
    ["1d6x", [[1, 6]], /not a formula of plain dice/],
  ])("on %s with the ranges %j is refused", (formula, ranges, message) => {
    expect(() =>
      buildTable(
        formula,
        ranges.map((range) => row(range)),
      ),
    ).toThrow(message);
  });
});
