/** The patterns by which the parts of a block are told from each other. */
import { RATINGS, UNTRAINED } from "../../../savage/rules/traits.ts";
import { BULLETS, pattern } from "./passage.ts";
import { HEADINGS, SPOT_TERMS, USES, WORDS, anyOf } from "./terms.ts";

const r = String.raw;

/** Captures the sides and what is added to them. A range such as d4-d12 is no die. */
export const DIE = r`1?[dkд] ?(\d{1,3})(?: ?([+-] ?\d{1,3}))?(?!\d| ?\+ ?\d|-[dkд]\d)`;

export function signedNumber(folded: string): number {
  return Number(folded.replaceAll(/\s/g, "")) + 0;
}

/** Null for a die that no trait has, such as d7 or d8+1. */
export function ratingOf(sides = "", shift = "0"): number | null {
  const [die, bonus] = [Number(sides), signedNumber(shift)];
  if (die === 4 && bonus === -2) return UNTRAINED;
  const fits = bonus === 0 ? die >= 4 && die <= 12 : (die === 12 && bonus > 0) || (die === 4 && bonus < 0);
  return RATINGS.find((each) => fits && each === die + bonus) ?? null;
}

const spotNumber = (term: string): string => r`\s?${anyOf(term)}[.:]?\s?([+-]?\s?\d{1,9}|=)`;
const SPOT_NUMBERS = Object.values(SPOT_TERMS)
  .map(spotNumber)
  .join(r`\s?[/|,;]?`);

/** Captures Size, Parry, Toughness and armour. */
export const SPOT = r`\(${SPOT_NUMBERS}(?:\s?\+\s?(\d{1,9}))?\s?\)`;

/** Captures the kind of action, and whatever else the brackets say. */
export const USE = r`\(\s?(${anyOf(...Object.values(USES))})(?:\s?[,;]([^()]{1,80}))?\s?\)`;

/** Captures the die to hit, as `DIE` does, and the rest of the brackets. */
export const ATTACK = r`\(\s?${anyOf(WORDS.toHit)}[.:]?\s?${DIE}\s?[/|,;\s]([^()]{1,600})\)`;

const HEADING_WORD = anyOf(...Object.values(HEADINGS));
const LINE_START = r`(?<=(?:^|\n)(?:#{1,6} ?)?)`;

/** The same words occur in prose, so a heading starts a line or a sentence, or has a bullet after it. */
export const HEADING = pattern(
  [
    r`${LINE_START}(${HEADING_WORD})(?: ?:|(?=\n))`,
    r`(?<=[\d.;!?)] ?|${anyOf(WORDS.hens)} ?)(${HEADING_WORD}) ?:`,
    r`(${HEADING_WORD})(?: ?:|(?<=\d ?${HEADING_WORD}))(?= ?[${BULLETS}])`,
  ].join("|"),
  "g",
);
