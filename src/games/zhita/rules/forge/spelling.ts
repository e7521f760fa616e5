/** From typed letters to known words. */
import { LANGUAGES, type Language } from "../../../../core/system.ts";
import { PARTS, type Part, WORDS, type Word, partWord } from "./lexicon.ts";

/** Russian letters, each before the Latin one that passes for it in either case. */
export const TWINS = new Map(
  "аa вb еe кk мm нh оo рp сc тt уy хx иu пn гr".split(" ").map(([ru = "", en = ""]) => [ru, en]),
);

const ADJECTIVE = /^(.+)(?:ый|ий|ой|ая|ья)(ся)?$/;
const ENDINGS = ["ый", "ий", "ой", "ая", "яя", "ья", "ое", "ее", "ье", "ые", "ие", "ьи"];

const OTHER_SPELLINGS: Record<string, string[]> = {
  armour: ["armor"],
  "slip-on": ["slip"],
  "healer's": ["healer"],
  "pchits's": ["pchits"],
  wooden: ["wood"],
  clothing: ["clothes"],
  arms: ["arm", "hands", "hand"],
  legs: ["leg"],
  eyes: ["eye"],
  рук: ["руки"],
  ног: ["ноги"],
  головы: ["голова"],
  глаз: ["глаза"],
};

/** What is the same however a word is typed: no case, accents or hyphens, and one alphabet for letters that look alike. */
function skeleton(typed: string): string {
  const bare = typed
    .toLowerCase()
    .normalize("NFD")
    .replaceAll(/[\p{M}'-]/gu, "");
  return bare.replaceAll(/./gu, (letter) => TWINS.get(letter) ?? letter);
}

/** The words of a text as they were typed. Invisible marks vanish, and all other punctuation only separates. */
export function tokensOf(text: string): string[] {
  const even = text
    .replaceAll(/[’‘ʼ`´′]/g, "'")
    .normalize("NFKC")
    .replaceAll(/\p{Cf}/gu, "");
  return even.match(/[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|'(?=\p{L}))*/gu) ?? [];
}

function inEveryGender(adjective: string): string[] {
  const [, stem, reflexive = ""] = ADJECTIVE.exec(adjective) ?? [];
  return stem ? ENDINGS.map((ending) => stem + ending + reflexive) : [];
}

export interface Spelling<Meaning> {
  meaning: Meaning;
  language: Language;
  /** As the lists have it. */
  proper: string;
  forms: string[];
}

function spellings<Meaning>(
  meanings: readonly Meaning[],
  spelt: (meaning: Meaning, language: Language) => string,
): Spelling<Meaning>[] {
  return meanings.flatMap((meaning) =>
    LANGUAGES.map((language) => {
      const proper = spelt(meaning, language);
      const forms = [proper, ...(OTHER_SPELLINGS[proper] ?? []), ...inEveryGender(proper)].map(skeleton);
      return { meaning, language, proper, forms };
    }),
  );
}

export const WORD_SPELLINGS: Spelling<Word>[] = spellings(WORDS, (word, language) => word[language]);
export const PART_SPELLINGS: Spelling<Part>[] = spellings(PARTS, partWord);

const PREPOSITIONS = ["for", "the", "для"].map(skeleton);
const FILLERS = [...PREPOSITIONS, ...["a", "an", "and", "on", "и"].map(skeleton)];

export function isFiller(token: string): boolean {
  return FILLERS.includes(skeleton(token));
}

export function leadsToPart(token: string): boolean {
  return PREPOSITIONS.includes(skeleton(token));
}

export function matching<Meaning>(token: string, among: readonly Spelling<Meaning>[]): Spelling<Meaning>[] {
  const typed = skeleton(token);
  return among.filter(({ forms }) => forms.includes(typed));
}

/** How many letters must be added, dropped, changed or swapped with their neighbour. */
function distance(from: string, to: string): number {
  const table: number[][] = [];
  const at = (row: number, column: number): number => table[row]?.[column] ?? Math.max(row, column) + 1;
  for (let row = 0; row < from.length; row++) {
    const line: number[] = (table[row] = []);
    for (let column = 0; column < to.length; column++) {
      const swapped = from[row] === to[column - 1] && from[row - 1] === to[column];
      line[column] = Math.min(
        at(row - 1, column) + 1,
        at(row, column - 1) + 1,
        at(row - 1, column - 1) + Number(from[row] !== to[column]),
        swapped ? at(row - 2, column - 2) + 1 : Infinity,
      );
    }
  }
  return at(from.length - 1, to.length - 1);
}

export function languageOf(text: string): Language {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Cyrillic}/gu) > count(/\p{Script=Latin}/gu) ? "ru" : "en";
}

/** No known word is longer, so the rest of a long token tells nothing. */
const TELLING_LETTERS = 24;

/** The known word that a token is most likely meant for, in the token's own language. */
export function nearest(token: string, among: readonly Spelling<unknown>[]): string {
  const typed = skeleton(token).slice(0, TELLING_LETTERS);
  const language = languageOf(token);
  // A word that is still being typed is nearest to the one it begins.
  const farness = (form: string): number => (typed.length > 2 && form.startsWith(typed) ? 0 : distance(typed, form));
  const scored = among
    .filter((each) => each.language === language)
    .map(({ proper, forms }) => ({ proper, score: Math.min(...forms.map(farness)) }));
  return scored.toSorted((a, b) => a.score - b.score)[0]?.proper ?? "";
}

/** Puts a masculine adjective before a name, in the gender that the ending of the name's first word shows. */
export function describedAs(adjective: Word, name: string): string {
  const language = languageOf(name);
  const [first = ""] = tokensOf(name.toLowerCase());
  const ending = /[ая]$/.test(first) ? "ая" : /[ыи]е?$/.test(first) ? "ые" : /[оеё]$/.test(first) ? "ое" : "";
  if (language === "en") return `${adjective.en} ${name}`;
  return `${ending ? adjective.ru.slice(0, -2) + ending : adjective.ru} ${name.charAt(0).toLowerCase()}${name.slice(1)}`;
}
