/** The book's two random generators. */
import type { Throw, Thrown } from "../../../../core/rules/dice.ts";
import type { Language } from "../../../../core/system.ts";
import { type List, PARTS, type Word, wordsOf } from "./lexicon.ts";
import { type TrueName, inOrder, rivals } from "./true-name.ts";

const ADJECTIVE_DICE = 3;

/** A roll of the generator, and whether its word went into the name. */
export interface Draw {
  total: number;
  word: Word;
  kept: boolean;
}

export function wordAt(list: List, noun: boolean, total: number): Word {
  const table = wordsOf(list).filter(({ kind }) => (kind === "noun") === noun);
  const word = table.toSorted((a, b) => a.roll - b.roll).find(({ roll }) => total <= roll);
  if (!word) throw new RangeError(`The generator has no row ${total}`);
  return word;
}

/** A d20 for the noun, 3d10 for each further point of complexity, and for armour a d4 for each body part it may need. */
export function generatorThrow(slot: string, list: List, complexity: number): Throw {
  const adjectives = Array.from({ length: ADJECTIVE_DICE * (complexity - 1) }, () => 10);
  const sides = [20, ...adjectives, ...(list === "armor" ? [PARTS.length, PARTS.length] : [])];
  return { slot, dice: sides.map((each) => ({ sides: each, aces: false })), keep: "all" };
}

export function generated(list: List, { dice }: Thrown, language: Language): { name: TrueName; draws: Draw[] } {
  const faces = (sides: number): number[] => dice.flatMap((die) => (die.sides === sides ? die.faces : []));
  const [noun = 1] = faces(20);
  const draws: Draw[] = [{ total: noun, word: wordAt(list, true, noun), kept: true }];
  for (const tens = faces(10); tens.length > 0;) {
    const total = tens.splice(0, ADJECTIVE_DICE).reduce((sum, face) => sum + face);
    const word = wordAt(list, false, total);
    // A Palace word counts as two, so it uses up the next roll.
    const skipped = draws.at(-1)?.kept && draws.at(-1)?.word.source === "palace";
    draws.push({ total, word, kept: !skipped && !draws.some((each) => each.kept && rivals(each.word, word)) });
  }
  const words = inOrder(draws.filter(({ kept }) => kept).map(({ word }) => word));
  const fours = faces(PARTS.length);
  const needy = words.filter(({ forPart }) => forPart);
  const parts = Object.fromEntries(needy.map(({ key }, index) => [key, PARTS[(fours[index] ?? 1) - 1]]));
  return { name: { list, words, parts, language }, draws };
}
