/** No text that code or a template names is missing, and each is given what it has a place for. */
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/paths.ts";
import { callsOf, code, placeholdersOf, templates, textsIn } from "../support/source-texts.ts";

const CALLS = [
  ...callsOf("(?:say|translate|contentText)").map((call) => ({ ...call, prefix: "FK." })),
  ...callsOf("new Refusal").map((call) => ({ ...call, prefix: "FK.refusal." })),
];
const MODIFIERS = callsOf("modifier")
  .filter(({ text }) => !/\blabel\b/.test(text))
  .map((call) => ({ ...call, prefix: "FK.modifier." }));

/** The keys that calls spell out: `"key"`, or both of `test ? "one" : "other"`. `data` is what follows them. */
function spelledIn(calls) {
  return calls.flatMap(({ file, text, prefix }) => {
    const found = /^"([^"]+)"(?=,|$)/.exec(text) ?? /^[^,?`]+\?\s*"([^"]+)"\s*:\s*"([^"]+)"/.exec(text);
    const data = text.slice(found?.[0].length).replace(/^\s*,\s*/, "");
    return (found?.slice(1) ?? []).map((key) => ({ file, key: prefix + key, data }));
  });
}

const matchesIn = (files, pattern, prefix = "") =>
  files.flatMap(({ file, source }) =>
    Array.from(source.matchAll(pattern), ({ groups }) => ({ file, key: prefix + groups.key, data: groups.data })),
  );

/** `labelled("branch", LIST)` names a text for each key of a list. Those in the pure rules can be loaded and read. */
async function listedKeys() {
  const lists = callsOf("labelled").map(async ({ file, source, text }) => {
    const [, branch, name] = /^"([^"]+)", ([A-Z_]+)$/.exec(text) ?? [];
    const from = name && new RegExp(`import \\{[^}]*\\b${name}\\b[^}]*\\} from "([^"]*rules/[^"]+)"`).exec(source)?.[1];
    const keys = from ? (await import(join(ROOT, dirname(file), from)))[name] : [];
    return keys.map((key) => ({ file, key: `FK.${branch}.${key}` }));
  });
  return (await Promise.all(lists)).flat();
}

const IN_TEMPLATES = matchesIn(templates, /fk-t\s+(["'])(?<key>.+?)\1(?<data>.*?)\}\}/g, "FK.");

const USES = {
  "phrases and refusals": spelledIn(CALLS),
  modifiers: spelledIn(MODIFIERS),
  templates: IN_TEMPLATES,
  "titles and labels for Foundry": matchesIn(
    [...code, ...templates],
    /(?<!labelPrefix: )["'](?<key>(?:FK|TYPES)\.[\w.]*\w)["']/g,
  ),
  "lists of choices": await listedKeys(),
};

/** Keys with a part that is known only in play. */
const BUILT = [
  ...CALLS.flatMap(({ file, text, prefix }) =>
    matchesIn([{ file, source: text }], /^`(?<key>\w[^`]*)`(?=,|$)/g, prefix),
  ),
  ...matchesIn(code, /`(?<key>FK\.(?!stored)\w[^`]*)`/g),
];

describe.each(["en", "ru"] as const)("the texts in %s", (language) => {
  const texts = textsIn(language);
  const needs = (key) => placeholdersOf(Object.values(Object(texts.get(key) ?? "")).join(""));

  test.each(Object.entries(USES))("have every key named by %s", (_, uses) => {
    expect(uses.length).toBeGreaterThan(0);
    expect(uses.filter(({ key }) => !texts.has(key)).map(({ file, key }) => `${file}: ${key}`)).toEqual([]);
  });

  test("have some key for each one that is put together in play", () => {
    const keys = [...texts.keys()].join("\n");
    const fits = (key) => new RegExp(`^${key.replaceAll(".", "\\.").replace(/\$\{.*\}/, ".*")}$`, "m").test(keys);
    expect(BUILT.length).toBeGreaterThan(0);
    expect(BUILT.filter(({ key }) => !fits(key)).map(({ file, key }) => `${file}: ${key}`)).toEqual([]);
  });

  test("are given a value for each placeholder, wherever the values are spelled out", () => {
    const spelled = spelledIn(CALLS).filter(({ data }) => data === "" || (data[0] === "{" && !data.includes("...")));
    const lacking = [...spelled, ...IN_TEMPLATES].flatMap(({ file, key, data }) =>
      needs(key)
        .filter((name) => !new RegExp(`\\b${name}\\b`).test(data))
        .map((name) => `${file}: ${key} {${name}}`),
    );
    expect(lacking).toEqual([]);
  });
});
