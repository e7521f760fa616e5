/** Every book button leads somewhere. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";
import { GAMES } from "../support/game-definitions.ts";

const sources = readSources();
const { packs } = contentOf(sources, {});
const topicsOf = (page) => page.flags["four-kingdoms"].topics;
const pagesOf = (name) => packs.find(({ manifest }) => manifest.name === name).documents[0].pages;

function topicsInTemplates(folder) {
  const texts = filesIn(join(ROOT, "templates", folder), ".hbs").map((file) =>
    readText(ROOT, "templates", folder, file),
  );
  return [...texts.join("\n").matchAll(/fk-(?:rule topic|title key)="([^"]+)"/g)].map(([, topic]) => topic);
}

describe.each(GAMES)("the rules of $key", (game) => {
  // The core adds the giving of gear to every game.
  const kinds = ["handover", ...game.chapters.flatMap(({ actions = [] }) => actions.map(({ key }) => key))];
  const folders = ["zhita", "odessa"].includes(game.key) ? [game.key, "savage"] : [game.key];

  test.each(["en", "ru"])("have one page in %s for each kind of action, subtype and heading", (language) => {
    const listed = pagesOf(`${game.key}-rules-${language}`).flatMap(topicsOf);
    const topics = [...kinds, ...Object.keys({ ...game.actors, ...game.items }), ...folders.flatMap(topicsInTemplates)];
    expect(kinds.length).toBeGreaterThan(1);
    expect(topics.filter((topic) => listed.filter((each) => each === topic).length !== 1)).toEqual([]);
  });

  test("end with the rulings", () => {
    expect(sources.find(({ key }) => key === game.key).rules.at(-1).key).toBe("rulings");
  });

  test("have the same headings, tables and links in both languages", () => {
    const outline = (language) =>
      pagesOf(`${game.key}-rules-${language}`).map(({ text }) => text.content.match(/<(h\d|tr|li)>|@\w+\[/g));
    expect(outline("ru")).toEqual(outline("en"));
  });
});

test("a shared page speaks of heads in Zhita and of chips in Odessa", () => {
  const dice = (name) => pagesOf(name).find((page) => topicsOf(page).includes("savage.test")).text.content;
  expect(dice("zhita-rules-en")).toContain("Spend a head");
  expect(dice("zhita-rules-ru")).toContain("Потратьте голову");
  expect(dice("odessa-rules-en")).toContain("Spend a chip");
});
