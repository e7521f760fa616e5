import { describe, expect, test } from "vitest";
import { type Forms, placeholdersOf, textsIn } from "../support/source-texts.ts";

const [english, russian] = [textsIn("en"), textsIn("ru")];
const counted = (texts) => [...texts].filter(([, text]) => typeof text !== "string") as [string, Forms][];
const wordAfterCount = (text: string) => /\{count\} (\p{L}+)/u.exec(text)?.[1] ?? "";

/** The endings that a Russian noun can have after 1, 2 and 5, in the cases that a number takes. */
const DECLENSIONS = [
  [/[^аеиоуыьюя]$/, /а$/, /(ов|ев|ей|[^аеиоуыьюя])$/],
  [/[ьй]$/, /[яи]$/, /(ей|ев)$/],
  [/[аяую]$/, /[ыи]$/, /[^аеиоуыюя]$/],
  [/[ое]$/, /[ая]$/, /[^аеиоуыюя]$/],
  // After a preposition that takes the genitive, 2 and 5 agree.
  [/[аяиы]$/, /[^аеиоуыюя]$/, /[^аеиоуыюя]$/],
  // Adjectives and participles.
  [/(ый|ий|ой|ая|ую|ое|ее|яя)$/, /[ыи][хе]$/, /[ыи]х$/],
];

/** Nouns that this system counts, and that change with the number before them. */
const COUNTED_NOUNS = {
  en: /\{(\w+)\} (?:more )?(?:cells|hexes|rounds|turns|ticks|minutes|hours|days|weeks|wounds|eggs|heads|hens|points|roubles|chips|freebies|words|targets|dice)\b/g,
  ru: /\{(\w+)\} (?:клет(?:ок|к[аиу])|гекс|раунд|ход|тик|минут|час|дн[ея]|день|недел|ран|яй?и?ц|голов|кур|пункт|очк|рубл|фиш[ек]|слов|цел[ьие]|кост[ьие])[а-яё]{0,2}(?![а-яё])/g,
};

/** A dice formula, and a fixed limit of the system, which is never 1 or 21. */
const ALWAYS_MANY = ["dice", "max"];

describe.each([
  ["en", english],
  ["ru", russian],
] as const)("in %s", (language, texts) => {
  test("a counted text has each of the language's forms, all with the same placeholders", () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    expect(counted(texts).length).toBeGreaterThan(0);
    for (const [key, forms] of counted(texts)) {
      expect(Object.keys(forms).toSorted(), key).toEqual(pluralCategories.toSorted());
      const wanted = placeholdersOf(`{count}${english.get(key)["other"]}`).toSorted();
      for (const [form, text] of Object.entries(forms)) {
        // English can say "a wound", but the Russian form for 1 also serves 21.
        const implied = language === "en" && form === "one" ? "{count}" : "";
        expect(placeholdersOf(implied + text).toSorted(), `${key}.${form}`).toEqual(wanted);
      }
    }
  });

  test("no text with a single form puts a number before a noun that changes with it", () => {
    const fixed = [...texts].filter(
      ([, text]) =>
        typeof text === "string" &&
        [...text.matchAll(COUNTED_NOUNS[language])].some(([, name]) => !ALWAYS_MANY.includes(name)),
    );
    expect(fixed.map(([key]) => key)).toEqual([]);
  });
});

test("an English noun takes no s after 1, where it takes one after 2", () => {
  const wrong = counted(english).filter(([, { one, other }]) => {
    const [single, plural] = [one, other].map(wordAfterCount);
    return single === plural && /[^s]s$/.test(plural);
  });
  expect(wrong.map(([key]) => key)).toEqual([]);
});

test("a Russian noun is declined after 1, 2 and 5", () => {
  const wrong = counted(russian).filter(([, { one, few, many }]) => {
    const words = [one, few, many].map(wordAfterCount);
    // Short words that stay the same are prepositions and abbreviations.
    if (new Set(words).size === 1) return words[0].length > 3;
    return !DECLENSIONS.some((endings) => endings.every((ending, index) => ending.test(words[index])));
  });
  expect(wrong.map(([key]) => key)).toEqual([]);
});
