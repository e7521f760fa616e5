import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/core/system.ts";
import { adventureOf } from "../../tools/content/adventures.ts";
import { readSources } from "../../tools/content/sources.ts";
import { dictionaryFor } from "../../tools/languages.ts";

/** More would not fit a printed page. */
const MAX_WORDS = 480;

describe.each(readSources())("the adventure of $key", (game) => {
  const [english, russian] = LANGUAGES.map((language) => adventureOf(game, language));

  test("places each of the four ready heroes once, and gives every token a cell of its own on the map", () => {
    const { pieces, map } = english;
    const ready = game.subjects.find(({ name }) => name === "heroes").files.flatMap(({ entries }) => entries);
    const heroes = pieces.filter(({ kind }) => kind === "hero").map(({ key }) => key);
    expect(heroes).toHaveLength(4);
    expect(heroes.toSorted()).toEqual(ready.map(({ key }) => key).toSorted());
    expect(new Set(pieces.map(({ column, row }) => `${column} ${row}`)).size).toBe(pieces.length);
    expect(pieces.filter(({ column, row }) => column * map.cell >= map.width || row * map.cell >= map.height)).toEqual(
      [],
    );
  });

  test.each(LANGUAGES)("has a brief of one page in %s, under the name that the welcome window shows", (language) => {
    const { brief } = adventureOf(game, language);
    expect(brief.name).toBe(dictionaryFor(language).FK.adventure.name[game.key]);
    expect(brief.text.content.replace(/<[^>]+>/g, " ").match(/\S+/g).length).toBeLessThan(MAX_WORDS);
  });

  test("asks for the same rolls in both languages", () => {
    const [asked, translated] = [english, russian].map(({ brief }) =>
      brief.text.content.match(/@(?:Check|Damage|Condition)\[[^\]]+\]/g).toSorted(),
    );
    expect(translated).toEqual(asked);
  });
});
