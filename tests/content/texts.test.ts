import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { languageFile } from "../../tools/languages.ts";
import { code, templates } from "../support/source-texts.ts";

test.each(templates)("the template $file compiles", ({ source }) => {
  expect(() => Handlebars.precompile(source)).not.toThrow();
});

test.each(["en", "ru"])(
  "every text that is written into a document is in the %s file in both languages",
  (language) => {
    const { stored } = languageFile(language).FK;
    const branches = code.flatMap(({ source }) =>
      [...source.matchAll(/contentText\((?:\w+ \? )?["`]([\w.]*\w)/g)].map(([, path]) => path.split(".")),
    );
    expect(branches.length).toBeGreaterThan(10);
    for (const texts of [stored.en, stored.ru])
      expect(branches.filter((path) => !path.reduce((branch, name) => branch?.[name], texts))).toEqual([]);
    expect([stored.en.zhita.supply.egg, stored.ru.zhita.supply.egg]).toEqual(["Eggs", "Яйца"]);
    expect(stored.ru.wording.zhita.savage.mark.lame.effect).toBe("−2 к Шагу и к бегу.");
  },
);
