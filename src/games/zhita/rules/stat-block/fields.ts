/** Finds every label with its value, wherever it stands, and gathers them into blocks. */
import { DIE, HEADING, SPOT, USE } from "./marks.ts";
import { BULLETS, type Passage, endOf, matchAt, pattern } from "./passage.ts";
import { ATTRIBUTE_TERMS, CAPTIONS, KINGDOM_TERMS, MARKS, SKILL_TERMS, STATS, WORDS, anyOf, lookUp } from "./terms.ts";

const r = String.raw;

export interface Field {
  /** A key of the terms; `kingdom` for any kingdom, and `caption` for a label that has no value. */
  key: string;
  label: string;
  values: (string | undefined)[];
  start: number;
  end: number;
  /** Its label touches the word before it. */
  joined: boolean;
}

/** The fields of one block. Its text ends where the next one's name begins, which is before `limit`. */
export interface Run {
  fields: Field[];
  start: number;
  end: number;
  limit: number;
}

const FRACTION = r`(?:[.,]\d{1,3})?(?!\d)`;
const SMALL = r`\d{1,30}${FRACTION}`;
const LARGE = r`\d{1,30}(?:[ ,.']\d{3}(?!\d)){0,3}${FRACTION}`;
/** A dash between spaces only leads to the value, where that cannot be negative. */
const LEAD = r`\.?(?: - |\s?[:=]?\s?)`;
/** How the book leaves a number of a playable race to its formula. */
const FORMULA = r`2 ?\+ ?\([^()]{1,20}/ ?2\)`;
const LOAD_FORMULA = r`\(${anyOf(ATTRIBUTE_TERMS.strength)}\)(?:/\([^()]{1,20}\)){2}`;
const HENS = r`(?: ?${anyOf(WORDS.hens)}\.?)?`;

const computed = (more = ""): string => r`${LEAD}(?:${FORMULA}|(${SMALL})${more}(?! ?[+*×] ?[(\d]))`;
const all = (terms: object, source: string): [string, string][] => Object.keys(terms).map((key) => [key, source]);

const VALUES = new Map(
  [
    ...Object.entries({
      size: r`\s?[:=]?\s?([+-]? ?${SMALL})`,
      wildness: r`${LEAD}(${LARGE})`,
      parry: computed(),
      toughness: computed(r`(?: ?\+ ?(${SMALL}))?`),
      armor: r`${LEAD}\+? ?(${SMALL})`,
      woundLimit: r`${LEAD}(${SMALL})`,
      pace: r`${LEAD}(${SMALL})`,
      swim: computed(),
      fly: r`${LEAD}(?:(${SMALL})( ?\(${anyOf(WORDS.limited)}\))?|(?:нет|none|no|-(?= ?(?:[\n/]|$)))(?!\p{L}))`,
      limits: r`${LEAD}(?:${LOAD_FORMULA}|(${LARGE}) ?/ ?(${LARGE}) ?/ ?(${LARGE}))${HENS}`,
      mass: r`${LEAD}(${LARGE})${HENS}`,
      kingdom: r`(?=[\s/|,;·]{0,5}${anyOf(STATS.size, STATS.wildness)}[\s:=+-]{0,4}\d)`,
      caption: r` ?:|(?=\n)`,
    }),
    ...all(MARKS, ""),
    ...all({ ...ATTRIBUTE_TERMS, ...SKILL_TERMS }, LEAD + DIE),
  ].map(([key, source]) => [key, pattern(source, "y")]),
);

const TERMS = {
  ...STATS,
  ...MARKS,
  ...ATTRIBUTE_TERMS,
  ...SKILL_TERMS,
  kingdom: Object.values(KINGDOM_TERMS).join(", "),
  caption: Object.values(CAPTIONS).join(", "),
};
const keyOf = lookUp(TERMS);
const LABEL = pattern(anyOf(...Object.values(TERMS)), "g");
const SPOTS = pattern(SPOT, "g");
const ADJACENT = pattern(r`^[\s/|\\,;.·*_${BULLETS}-]{0,12}$`);
const ENTRY_MARK = pattern(r`${SPOT}|${USE}|[${BULLETS}]`, "g");

function fieldsIn({ text, folded }: Passage): Field[] {
  // A weak spot may spell out the same labels.
  const searched = folded.replaceAll(SPOTS, (spot) => "#".repeat(spot.length));
  const fields: Field[] = [];
  LABEL.lastIndex = 0;
  for (let label = LABEL.exec(searched); label; label = LABEL.exec(searched)) {
    const [key = "", start] = [keyOf(label[0]), label.index];
    const sticky = VALUES.get(key);
    const value = sticky && matchAt(sticky, searched, endOf(label));
    // Where line ends were lost, a capital may be all that shows a new word.
    const edge = value ? text.slice(Math.max(0, start - 1), start + 1) : "";
    const joined = /^\p{L}{2}/u.test(edge) && !/\p{Ll}\p{Lu}/u.test(edge) && fields.at(-1)?.end !== start;
    const found = value && (!joined || key === "kingdom");
    if (found) fields.push({ key, label: label[0], values: value.slice(1), start, end: endOf(value), joined });
    LABEL.lastIndex = found ? endOf(value) : start + 1;
  }
  return fields;
}

interface Chain {
  fields: Field[];
  keys: Set<string>;
  start: number;
  end: number;
}

/** Fields with nothing but separators between them. */
function chainsIn(passage: Passage): Chain[] {
  const chains: Chain[] = [];
  for (const field of fieldsIn(passage)) {
    const { key, start, end } = field;
    const last = chains.at(-1);
    const again = key === "kingdom" && last?.keys.has("parry");
    if (last && !again && ADJACENT.test(passage.folded.slice(last.end, start))) {
      last.fields.push(field);
      last.keys.add(key);
      last.end = end;
    } else chains.push({ fields: [field], keys: new Set([key]), start, end });
  }
  return chains;
}

const DEFENCES = ["parry", "toughness"];

const defencesIn = (keys: Set<string>): number => DEFENCES.filter((key) => keys.has(key)).length;

function opensBlock({ keys }: Chain): boolean {
  return keys.has("kingdom") || defencesIn(keys) === 2 || (defencesIn(keys) === 1 && keys.size >= 3);
}

/** Prose names a number now and then. A field of the block starts a line, or has others beside it. */
function standsOut({ folded }: Passage, { start, keys }: Chain): boolean {
  return keys.size > 1 || /(?:^|[\n/|\d])[ *>-]{0,3}$/.test(start < 4 ? "" : folded.slice(start - 4, start));
}

/** Where headings and entries begin. A bullet before a field is only decoration. */
function entryMarks({ folded }: Passage, chains: Chain[]): number[] {
  const fields = new Set(chains.flatMap((chain) => chain.fields.map(({ start }) => start)));
  const marks = [...folded.matchAll(ENTRY_MARK)].filter((mark) => ![0, 1].some((gap) => fields.has(endOf(mark) + gap)));
  return [...marks, ...folded.matchAll(HEADING)].map(({ index }) => index).toSorted((a, b) => a - b);
}

export function runsIn(passage: Passage): Run[] {
  const chains = chainsIn(passage);
  const marks = entryMarks(passage, chains);
  const blocks: Chain[] = [];
  let mark = 0;
  for (const chain of chains) {
    const last = blocks.at(-1);
    while (last && (marks[mark] ?? Infinity) < last.end) mark++;
    const open = last && chain.start < (marks[mark] ?? Infinity);
    const repeats = chain.keys.has("kingdom") || DEFENCES.some((key) => chain.keys.has(key) && last?.keys.has(key));
    if (opensBlock(chain) && (!open || repeats)) blocks.push(chain);
    else if (open && (opensBlock(chain) || standsOut(passage, chain))) {
      for (const field of chain.fields) last.fields.push(field);
      for (const key of chain.keys) last.keys.add(key);
      last.end = chain.end;
    }
  }
  // A story, too, may say "a bird, size 3" or "Parry 6, Toughness 9".
  const whole = blocks.filter(({ keys }) => defencesIn(keys) > 0 && keys.size >= 3);
  const found = whole.length > 0 ? whole : blocks.filter(({ keys }) => defencesIn(keys) === 2);
  return found.map(({ fields, start, end }, index) => {
    return { fields, start, end, limit: found[index + 1]?.start ?? passage.text.length };
  });
}
