/** Finding names by what somebody typed or pasted. */

export const MAX_QUERY = 100;

const LATIN_TWINS = "abcehkmoptxy";
const CYRILLIC_TWINS = "авсенкмортху";
const LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const CYRILLIC_KEYS = "йцукенгшщзхъфывапролджэячсмитьбюё";

function swapped(text: string, from: string, to: string): string {
  return text.replace(/./gu, (letter) => to[from.indexOf(letter)] ?? letter);
}

/** A word in two alphabets is read in the one that has a letter the other cannot pass for. */
function inOneAlphabet(word: string): string {
  if (!/[a-z]/.test(word) || !/[а-я]/.test(word)) return word;
  const cyrillic = swapped(word, LATIN_TWINS, CYRILLIC_TWINS);
  return /[a-z]/.test(cyrillic) ? swapped(word, CYRILLIC_TWINS, LATIN_TWINS) : cyrillic;
}

/** Without case, accents, the dots of ё, invisible marks or punctuation. */
function wordsOf(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’ʼ`]/gu, "");
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).map(inOneAlphabet);
}

/** An entry's names as a search reads them: each on a line, with a space before every word. */
export function searchable(names: readonly string[]): string {
  return names.map((name) => `\n ${wordsOf(name).join(" ")}\n`).join("");
}

function ranked<Entry extends { searched: string }>(entries: readonly Entry[], words: string[]): Entry[] {
  const phrase = words.join(" ");
  const tiers: ((names: string) => boolean)[] = [
    (names) => names.includes(`\n ${phrase}\n`),
    (names) => names.includes(`\n ${phrase}`),
    (names) => words.every((word) => names.includes(` ${word}`)),
    () => true,
  ];
  return entries
    .filter(({ searched }) => words.every((word) => searched.includes(word)))
    .map((entry) => ({ entry, tier: tiers.findIndex((fits) => fits(entry.searched)) }))
    .toSorted((a, b) => a.tier - b.tier)
    .map(({ entry }) => entry);
}

/**
 * The entries whose names hold every word of the query: whole names first, then beginnings, and otherwise in the
 * order given. A query that finds nothing is tried as if typed in the other keyboard layout.
 */
export function search<Entry extends { searched: string }>(entries: readonly Entry[], query: string): Entry[] {
  const typed = query.trim().slice(0, MAX_QUERY).toLowerCase();
  if (typed === "") return [...entries];
  for (const reading of [typed, swapped(typed, LATIN_KEYS, CYRILLIC_KEYS), swapped(typed, CYRILLIC_KEYS, LATIN_KEYS)]) {
    const words = wordsOf(reading);
    const found = words.length > 0 ? ranked(entries, words) : [];
    if (found.length > 0) return found;
  }
  return [];
}
