import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { DIST, ROOT, filesIn, readText } from "../../tools/paths.ts";

const zip = unzipSync(readFileSync(join(ROOT, "release/four-kingdoms.zip")));

describe.each([
  ["dist", filesIn(DIST), (path) => readText(DIST, path)],
  ["the release zip", Object.keys(zip), (path) => strFromU8(zip[path])],
])("the manifest in %s", (_, files, read) => {
  const manifest = JSON.parse(read("system.json"));

  test("has the system's id and the package's version", () => {
    expect(manifest).toMatchObject({
      id: "four-kingdoms",
      version: JSON.parse(readText(ROOT, "package.json")).version,
    });
  });

  test("asks for Foundry 13.351, with no verified version and no maximum", () => {
    expect(manifest.compatibility).toEqual({ minimum: "13.351" });
  });

  test("names no URL", () => {
    expect(["url", "manifest", "download", "bugs", "changelog"].filter((field) => field in manifest)).toEqual([]);
    expect(read("system.json")).not.toMatch(/:\/\//);
  });

  test("names only paths that exist", () => {
    const paths = [
      manifest.license,
      manifest.readme,
      ...manifest.esmodules,
      ...manifest.styles.map((style) => style.src),
      ...manifest.languages.map((language) => language.path),
      ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
    ];
    expect(paths.filter((path) => !files.includes(path))).toEqual([]);
  });

  test.each(["en", "ru"])("has a label in %s for every subtype", (language) => {
    const { TYPES } = JSON.parse(read(manifest.languages.find(({ lang }) => lang === language).path));
    const subtypes = Object.entries(manifest.documentTypes).flatMap(([document, types]) =>
      Object.keys(types).map((type) => [document, type]),
    );
    expect(subtypes).toContainEqual(["Actor", "zhitaHero"]);
    expect(subtypes.filter(([document, type]) => typeof TYPES[document]?.[type] !== "string")).toEqual([]);
  });

  test("closes the bestiary to players, and opens the gear", () => {
    const access = Object.fromEntries(manifest.packs.map(({ name, ownership }) => [name, ownership.PLAYER]));
    expect(access).toMatchObject({
      "zhita-bestiary-en": "NONE",
      "zhita-bestiary-ru": "NONE",
      "zhita-gear-en": "OBSERVER",
      "zhita-gear-ru": "OBSERVER",
    });
  });

  test("names packs by game, subject and language, each with a twin and in one folder", () => {
    const names = manifest.packs.map((pack) => pack.name);
    const subjects = (language) => names.filter((name) => name.endsWith(language)).map((name) => name.slice(0, -3));
    expect(names.filter((name) => !/^(zhita|odessa|oldschool|amake)-[a-z-]+-(en|ru)$/.test(name))).toEqual([]);
    expect(subjects("-ru")).toEqual(subjects("-en"));
    expect(manifest.packFolders.flatMap((folder) => folder.packs)).toEqual(names);
  });
});
