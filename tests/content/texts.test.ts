import { join } from "node:path";
import Handlebars from "handlebars";
import { describe, expect, test } from "vitest";
import { dictionaryFor, languageFile } from "../../tools/languages.ts";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";

const read = (folder, ending) =>
  filesIn(join(ROOT, folder), ending).map((file) => [file, readText(ROOT, folder, file)]);
const code = read("src", ".ts");
const templates = read("templates", ".hbs");

/** The text between the bracket that opens just before `start` and its partner. */
function argumentsFrom(source, start) {
  let end = start;
  for (let depth = 1; depth > 0 && end < source.length; end++) depth += { "(": 1, ")": -1 }[source[end]] ?? 0;
  return source.slice(start, end - 1);
}

/** The keys that calls of `callee` spell out: `"key"`, or both of `test ? "one" : "other"`. */
function keysOf(callee, prefix, wanted = (_arguments) => true) {
  return code.flatMap(([file, source]) =>
    [...source.matchAll(new RegExp(`\\b${callee}\\(`, "g"))].flatMap((call) => {
      const text = argumentsFrom(source, call.index + call[0].length).trim();
      const found = /^"([^"]+)"/.exec(text) ?? /^[^,?`]+\?\s*"([^"]+)"\s*:\s*"([^"]+)"/.exec(text);
      return found && wanted(text) ? found.slice(1).map((key) => ({ file, key: prefix + key })) : [];
    }),
  );
}

const USES = {
  "say and translate": keysOf("(?:say|translate)", ""),
  refusals: keysOf("new Refusal", "refusal."),
  modifiers: keysOf("modifier", "modifier.", (text) => !/\blabel\b/.test(text)),
  templates: templates.flatMap(([file, source]) =>
    [...source.matchAll(/fk-t\s+(["'])(.+?)\1/g)].map(([, , key]) => ({ file, key })),
  ),
};

test.each(templates)("the template %s compiles", (_, source) => {
  expect(() => Handlebars.precompile(source)).not.toThrow();
});

test.each(["en", "ru"])(
  "every text that is written into a document is in the %s file in both languages",
  (language) => {
    const { stored } = languageFile(language).FK;
    const branches = code.flatMap(([, source]) =>
      [...source.matchAll(/contentText\((?:\w+ \? )?["`]([\w.]*\w)/g)].map(([, path]) => path.split(".")),
    );
    expect(branches.length).toBeGreaterThan(10);
    for (const texts of [stored.en, stored.ru])
      expect(branches.filter((path) => !path.reduce((branch, name) => branch?.[name], texts))).toEqual([]);
    expect([stored.en.zhita.supply.egg, stored.ru.zhita.supply.egg]).toEqual(["Eggs", "Яйца"]);
    expect(stored.ru.wording.zhita.savage.mark.lame.effect).toBe("−2 к Шагу и к бегу.");
  },
);

describe.each(["en", "ru"])("the texts in %s", (language) => {
  const { FK } = dictionaryFor(language);
  const exists = (key) => {
    const found = key.split(".").reduce((branch, name) => branch?.[name], FK);
    return typeof found === "string" || (typeof found?.one === "string" && typeof found.other === "string");
  };

  test.each(Object.entries(USES))("have every key named by %s", (_, uses) => {
    expect(uses.length).toBeGreaterThan(0);
    expect(uses.filter(({ key }) => !exists(key))).toEqual([]);
  });
});
