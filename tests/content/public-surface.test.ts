/** Fails when something that a release has promised is gone. The browser tests check the rest of that list. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CURRENT_FORMAT } from "../../src/core/migrations/history.ts";
import * as rules from "../../src/rules.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";
import { examplesIn } from "../support/doc-examples.ts";
import { GAMES } from "../support/game-definitions.ts";
import { SURFACE } from "../support/public-surface.ts";
import { promisedFields } from "../worlds/promised.ts";

const { packs } = contentOf(readSources(), {});
const manual = readText(ROOT, "docs/api.md");

test.each(Object.keys(SURFACE.packs))("the packs %s keep their names, entries and ids", (name) => {
  const { type, ids, keys } = SURFACE.packs[name];
  for (const [index, language] of ["en", "ru"].entries()) {
    const { manifest, documents } = packs.find((pack) => pack.manifest.name === `${name}-${language}`);
    const found = documents.map(({ system, flags }) => system?.["key"] ?? flags?.["four-kingdoms"]?.entry);
    expect(manifest.type).toBe(type);
    expect(keys.split(" ").filter((key) => key && !found.includes(key))).toEqual([]);
    // Ids are derived from keys, so one of them shows whether all still hold.
    expect(documents.map(({ _id }) => _id)).toContain(ids[index]);
  }
});

test("the rules API has the functions it promised, and no others", () => {
  const names = Object.entries(rules).flatMap(([game, own]) => Object.keys(own).map((name) => `${game}.${name}`));
  expect(new Set(names)).toEqual(new Set(SURFACE.rules));
});

test("the system still reads each public flag", () => {
  const code = filesIn(join(ROOT, "src"), ".ts").map((file) => readText(ROOT, "src", file));
  for (const [document, flags] of Object.entries<string[]>(SURFACE.flags)) {
    const reads = (flag) => new RegExp(`${document}\\??\\.getFlag\\(SYSTEM_ID, "${flag}"\\)`, "i");
    expect(flags.filter((flag) => !code.some((source) => reads(flag).test(source)))).toEqual([]);
  }
});

test.each(GAMES)("$key keeps the paths that effects and token bars name", ({ key, actors, tracked }) => {
  const paths = SURFACE.adjustments[key]?.split(" ").map((stat) => `adjust.${stat}`) ?? [];
  const fields = promisedFields(CURRENT_FORMAT);
  for (const type of Object.keys(actors))
    expect(Object.keys(fields[`Actor.${type}`])).toEqual(expect.arrayContaining(["key", ...paths]));
  expect(Object.values(tracked ?? {}).flat()).toEqual(expect.arrayContaining(SURFACE.bars[key] ?? []));
});

test("the manual names all that is promised", () => {
  const subjects = Object.keys(SURFACE.packs).map((name) => name.replace(/^\w+-/, ""));
  const names = [SURFACE.functions, SURFACE.hooks, SURFACE.rules, Object.keys(SURFACE.settings.all), subjects];
  const paths = [...SURFACE.adjustments.zhita.split(" "), ...Object.values(SURFACE.bars)];
  const all = [...names, ...paths, ...Object.values(SURFACE.flags)].flat();
  expect(all.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});

test("the manual's examples of the rules give what they say, in plain Node", () => {
  const examples = examplesIn("api.md").filter((each) => each.startsWith("import"));
  const results = examples.flatMap((example) => {
    const checked = example.replace(/^(.+); \/\/ → (.+)$/gm, "results.push([$1, $2]);");
    const input = `const results = [];\n${checked}\nconsole.log(JSON.stringify(results));`;
    return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT, encoding: "utf8" }));
  });
  expect(results).toHaveLength(manual.split("// → ").length - 1);
  expect(results.length).toBeGreaterThan(5);
  expect(results.map(([value]) => value)).toMatchObject(results.map(([, stated]) => stated));
});
