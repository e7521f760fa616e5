/** Reading and writing true names. */
import { Refusal } from "../../../../core/rules/phrase.ts";
import type { Language } from "../../../../core/system.ts";
import { type List, type Part, WORDS, type Word, forPart } from "./lexicon.ts";
import {
  PART_SPELLINGS,
  WORD_SPELLINGS,
  isFiller,
  languageOf,
  leadsToPart,
  matching,
  nearest,
  tokensOf,
} from "./spelling.ts";

export const MAX_NAME = 500;

export interface TrueName {
  list: List;
  /** In the lexicon's order. */
  words: Word[];
  /** By the key of the word that covers it. */
  parts: Partial<Record<string, Part>>;
  language: Language;
}

export interface Fault {
  reason:
    | "blank"
    | "tooLong"
    | "unknown"
    | "unknownPart"
    | "noNoun"
    | "twoNouns"
    | "notArms"
    | "notArmor"
    | "stone"
    | "repeated"
    | "twoMaterials"
    | "twoSizes"
    | "needsPart"
    | "strayPart";
  /** As it was typed. */
  word: string;
  /** The word it clashes with or, for an unknown one, the nearest known. */
  other: string;
}

/** As much of a name as could be made out. It is legal only if there is no fault. */
export interface Attempt extends TrueName {
  fault: Fault | null;
  /** What was typed and has no place in `words`. */
  rest: string[];
  /** The text with the suggestion in place of the first unknown word. */
  mended: string | null;
}

interface Found {
  token: string;
  at: number;
  word: Word;
}

function fault(reason: Fault["reason"], word = "", other = ""): Fault {
  return { reason, word, other };
}

export function inOrder(words: readonly Word[]): Word[] {
  return WORDS.filter((word) => words.includes(word));
}

/** Whether a name can hold only one of two words. */
export function rivals(a: Word, b: Word): boolean {
  return a === b || (a.kind === b.kind && a.kind !== "adjective");
}

function clash({ token, word }: Found, rival: Found): Fault {
  if (rival.word === word) return fault("repeated", token);
  return fault(
    word.kind === "noun" ? "twoNouns" : word.kind === "size" ? "twoSizes" : "twoMaterials",
    token,
    rival.token,
  );
}

function unknown(token: string, before: string, list: List | undefined): Fault {
  const words = WORD_SPELLINGS.filter(({ meaning }) => !list || meaning.list === list);
  if (list !== "arms" && leadsToPart(before) && languageOf(before) === "ru")
    return fault("unknownPart", token, nearest(token, PART_SPELLINGS));
  const parts = list === "arms" ? [] : PART_SPELLINGS;
  return fault("unknown", token, nearest(token, [...words, ...parts]));
}

/** A part goes to the nearest word before it that still needs one, or else to the next. */
function assigned(
  found: readonly Found[],
  named: readonly { token: string; at: number; part: Part }[],
): [TrueName["parts"], Fault[]] {
  const parts: TrueName["parts"] = {};
  const open = (): Found[] => found.filter(({ word }) => word.forPart && !parts[word.key]);
  const faults: Fault[] = [];
  for (const { token, at, part } of named) {
    const taker = open().findLast((each) => each.at < at) ?? open()[0];
    if (taker) parts[taker.word.key] = part;
    else faults.push(fault("strayPart", token));
  }
  return [parts, [...faults, ...open().map(({ token }) => fault("needsPart", token))]];
}

/** Reads whatever was typed. `usual` stands where the text itself tells no list or language. */
export function attemptName(
  text: string,
  usual: Pick<TrueName, "list" | "language"> = { list: "arms", language: "en" },
): Attempt {
  const tokens = text.length > MAX_NAME ? [] : tokensOf(text);
  const meanings = tokens.map((token) => matching(token, WORD_SPELLINGS));
  const noun = meanings.flat().find(({ meaning }) => meaning.kind === "noun");
  const telling = noun ?? meanings.find((each) => each.length === 1)?.[0];
  const list = telling?.meaning.list ?? usual.list;
  const language = (noun ?? meanings.flat()[0])?.language ?? usual.language;

  const found: Found[] = [];
  const named: Parameters<typeof assigned>[1][number][] = [];
  const unknowns: [number, Fault][] = [];
  const misfits: Fault[] = [];
  for (const [at, token] of tokens.entries()) {
    const all = meanings[at]?.map(({ meaning }) => meaning) ?? [];
    const word = all.find((each) => each.list === list || each.kind === "noun");
    const part = matching(token, PART_SPELLINGS)[0]?.meaning;
    const rival = word && found.find((each) => rivals(each.word, word));
    if (word && rival) misfits.push(clash({ token, at, word }, rival));
    else if (word) found.push({ token, at, word });
    else if (part) named.push({ token, at, part });
    else if (all[0])
      misfits.push(fault(all[0].key === "stone" ? "stone" : list === "arms" ? "notArms" : "notArmor", token));
    else if (!isFiller(token)) unknowns.push([at, unknown(token, tokens[at - 1] ?? "", noun?.meaning.list)]);
  }

  const [parts, partFaults] = assigned(found, named);
  const typos = unknowns.map(([, each]) => each);
  const faults = [
    ...(text.length > MAX_NAME ? [fault("tooLong")] : []),
    ...(tokens.length === 0 ? [fault("blank")] : []),
    ...typos,
    ...(noun ? [] : [fault("noNoun")]),
    ...misfits.toSorted((a, b) => Number(b.reason === "twoNouns") - Number(a.reason === "twoNouns")),
    ...partFaults,
  ];
  const [typo] = unknowns;
  return {
    list,
    language,
    words: inOrder(found.map(({ word }) => word)),
    parts,
    fault: faults[0] ?? null,
    rest: typos.map(({ word }) => word),
    mended: typo ? tokens.with(typo[0], typo[1].other).join(" ") : null,
  };
}

export function refusalOf({ reason, word, other }: Fault): Refusal {
  return new Refusal(`trueName.${reason}`, { word, other, max: MAX_NAME });
}

/** Throws a `Refusal` with the reason if the name is not legal. */
export function readName(text: string): TrueName {
  const { fault: found, list, words, parts, language } = attemptName(text);
  if (found) throw refusalOf(found);
  return { list, words, parts, language };
}

/** The lists give each adjective in the gender of their nouns, so the words agree as they stand. */
export function writeName({ words, parts, language }: TrueName): string {
  const spelt = (word: Word): string => {
    const part = parts[word.key];
    return part && word.forPart ? `${word[language]} ${forPart(part, language)}` : word[language];
  };
  // An adjective that has a body part after it reads better behind the noun.
  const trails = (word: Word): boolean => Boolean(word.forPart) && word.kind !== "noun";
  const front = words
    .filter((word) => !trails(word))
    .map(spelt)
    .join(" ");
  return [front, ...words.filter(trails).map(spelt)].filter(Boolean).join(", ");
}

export function has({ words }: TrueName, key: string): boolean {
  return words.some((word) => word.key === key);
}

export function without(name: TrueName, dropped: (word: Word) => boolean): TrueName {
  return { ...name, words: name.words.filter((word) => !dropped(word)) };
}
