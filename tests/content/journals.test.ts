import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { writeText } from "../../tools/paths.ts";

const GAME = "label: { en: Zhita, ru: Жита }\nbase: savage\npacks: {}";
const both = (path, en, ru = "# Глава\nТекст.") => ({ [`${path}.en.md`]: en, [`${path}.ru.md`]: ru });

function build(files) {
  const root = mkdtempSync(join(tmpdir(), "four-kingdoms-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ "zhita/packs.yaml": GAME, ...files })) writeText(join(root, path), text);
  return contentOf(readSources(root), {}).packs;
}

const pagesOf = (files) => build(files)[0].documents[0].pages;

describe("the rules journal", () => {
  test("is one pack in each language, open to players", () => {
    expect(build(both("zhita/rules/10-dice", "# Dice\nRoll."))).toMatchObject([
      { manifest: { name: "zhita-rules-en", type: "JournalEntry", ownership: { PLAYER: "OBSERVER" } } },
      { manifest: { name: "zhita-rules-ru" }, documents: [{ name: "Жита: правила", pages: [{ name: "Глава" }] }] },
    ]);
  });

  test("is left out for a game with no pages of its own", () => {
    expect(build(both("savage/rules/10-dice", "# Dice\nRoll."))).toEqual([]);
  });

  test("puts the game's pages and the shared ones in the order of their numbers", () => {
    const pages = pagesOf({
      ...both("zhita/rules/05-world", "# World\nWide."),
      ...both("zhita/rules/90-rulings", "# Rulings\nFew."),
      ...both("savage/rules/10-dice", "# Dice\nRoll."),
    });
    expect(pages.map(({ name }) => name)).toEqual(["World", "Dice", "Rulings"]);
  });

  test("joins a shared page and the game's of the same key, in the game's own words", () => {
    const [page, ...others] = pagesOf({
      ...both("savage/rules/10-dice", "# Dice\nSpend a {{chip}} on a {{reroll}}."),
      ...both("zhita/rules/11-dice", "# On the islands\nMore."),
      "savage/rules/index.yaml": "topics: { dice: [savage.test] }",
      "zhita/rules/index.yaml": "topics: { dice: [zhita.oracle] }\nwording: { chip: head }",
    });
    expect(others).toEqual([]);
    expect(page).toMatchObject({
      name: "Dice",
      flags: { "four-kingdoms": { topics: ["zhita.oracle", "savage.test"] } },
    });
    expect(page.text.content).toContain("<p>Spend a head on a reroll.</p>\n<h2>On the islands</h2>");
  });

  test("links a page in its own language, and escapes markup", () => {
    const [en, ru] = build(both("zhita/rules/10-dice", "# Dice\nA <b> [b](rules/dice)", "# Кости\n[б](rules/dice)"));
    const link = ({ manifest, documents: [{ _id, pages }] }) =>
      `@UUID[Compendium.four-kingdoms.${manifest.name}.JournalEntry.${_id}.JournalEntryPage.${pages[0]._id}]`;
    expect(en.documents[0].pages[0].text.content).toContain(`<p>A &lt;b&gt; ${link(en)}{b}</p>`);
    expect(ru.documents[0].pages[0].text.content).toContain(`${link(ru)}{б}`);
  });

  test.each([
    ["a missing translation", { "zhita/rules/10-dice.en.md": "# Dice\nRoll." }, /10-dice\.ru\.md is missing/],
    ["a missing page", both("zhita/rules/10-dice", "# Dice\n[x](rules/cards)"), /en\.md.*no rules page "cards"/],
    ["a missing entry", both("zhita/rules/10-dice", "# Dice\n[x](gear/hen)"), /en\.md.*no entry "gear\/hen"/],
    ["a missing title", both("zhita/rules/10-dice", "Roll."), /en\.md.*# Title/],
    ["markup in a link", both("zhita/rules/10-dice", "# Dice\n[*x*](rules/dice)"), /must be plain/],
    [
      "topics of a missing page",
      { ...both("zhita/rules/10-dice", "# A\nB"), "zhita/rules/index.yaml": "topics: { cards: [savage.test] }" },
      /topics under "cards"/,
    ],
    ["a file with no number", both("zhita/rules/dice", "# Dice\nRoll."), /not named like/],
    [
      "a repeated key",
      { ...both("zhita/rules/10-dice", "# A\nB"), ...both("zhita/rules/20-dice", "# A\nB") },
      /two pages with the key "dice"/,
    ],
  ])("fails the build on %s", (_, files, message) => {
    expect(() => build(files)).toThrow(message);
  });
});
