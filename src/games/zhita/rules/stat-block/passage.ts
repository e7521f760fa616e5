/**
 * Pasted text beside a folded twin of the same length: patterns run on the twin, and words are cut from the original.
 * White space comes in runs of at most two, so no pattern needs to repeat without a bound.
 */
import { TWINS } from "../forge/spelling.ts";

export interface Passage {
  text: string;
  folded: string;
}

export const BULLETS = "•●▪◦‣∙■○►";

const FORUM_TAGS = /\[\/?(?:[bius]|center|code|color|font|list|quote|size|spoiler)(?:=[^[\]\n]{1,60})?\]|\*\*|__/gi;
const EDGE = new Set(` \n/|\\,;:·-*_#>=~${BULLETS}`);
const SPECIAL = new Map([...TWINS, ["ё", "e"], ["ë", "e"], ["і", "i"], ["−", "-"], ["⁄", "/"], ["∕", "/"], ["’", "'"]]);

function foldUnit(unit: string): string {
  const even = /\p{No}/u.test(unit) ? unit : unit.normalize("NFKC");
  const lower = (even.length === 1 ? even : unit).toLowerCase();
  if (/\p{Pd}/u.test(lower)) return "-";
  return SPECIAL.get(lower) ?? (lower.length === 1 ? lower : unit);
}

/** One case, one dash, and one alphabet for letters that look alike. */
export function fold(text: string): string {
  const known = new Map<string, string>();
  return text.replaceAll(/[^a-z\d \n]/g, (unit) => {
    const folded = known.get(unit) ?? foldUnit(unit);
    known.set(unit, folded);
    return folded;
  });
}

/** What is the same however a name is spelt and punctuated. */
export function gist(name: string): string {
  return fold(name).replaceAll(/[^\p{L}\p{N}]/gu, "");
}

export function passageOf(pasted: string): Passage {
  const text = pasted
    .replaceAll(/\p{Cf}/gu, "")
    // Normalising sorts each pile of accents, in quadratic time.
    .replaceAll(/(\p{M}{3})\p{M}+/gu, "$1")
    .normalize("NFC")
    .replaceAll(/(?<=\p{Script=Cyrillic})\u0301/gu, "")
    .replaceAll(/\r\n?|[\v\f\u0085\u2028\u2029]|<br ?\/?>/gi, "\n")
    .replaceAll("[*]", "•")
    .replaceAll(FORUM_TAGS, "")
    .replaceAll(/&nbsp;|[^\P{Cc}\n]/giu, " ")
    .replaceAll(/[^\S\n]+/g, " ")
    .replaceAll(/ ?\n(?:> ?){0,9} ?/g, "\n")
    .replaceAll(/\n{3,}/g, "\n\n");
  return { text, folded: fold(text) };
}

/** A pattern for folded text, written with ordinary Russian words. */
export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source.replaceAll(/[а-яё]+/g, fold), `u${flags}`);
}

/** For a pattern with the `y` flag. */
export function matchAt(sticky: RegExp, folded: string, index: number): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(folded);
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

export function cut({ text, folded }: Passage, start: number, end?: number): Passage {
  return { text: text.slice(start, end), folded: folded.slice(start, end) };
}

export function joined(first: Passage, second: Passage): Passage {
  return { text: `${first.text} ${second.text}`, folded: `${first.folded} ${second.folded}` };
}

/** Without the spaces and separators around it. A minus stays with its number. */
export function trimmed(passage: Passage): Passage {
  const { folded } = passage;
  let [start, end] = [0, folded.length];
  while (start < end && EDGE.has(folded.charAt(start)) && !/^-\d/.test(folded.slice(start, start + 2))) start++;
  while (end > start && EDGE.has(folded.charAt(end - 1)) && folded.charAt(end - 1) !== ">") end--;
  return cut(passage, start, end);
}

/** The stretches between the matches of a global pattern. */
export function split(passage: Passage, separator: RegExp): Passage[] {
  let start = 0;
  const before = [...passage.folded.matchAll(separator)].map((match) => {
    const piece = cut(passage, start, match.index);
    start = endOf(match);
    return piece;
  });
  return [...before, cut(passage, start)];
}

/** False for rules, borders and stray punctuation. */
export function hasWords({ folded }: Passage): boolean {
  return /[\p{L}\p{N}]/u.test(folded);
}

export function linesOf(passage: Passage): Passage[] {
  return split(passage, /\n/g).map(trimmed).filter(hasWords);
}
