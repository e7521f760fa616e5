/** Cuts the text below a block's numbers into entries and stray lines, with or without line ends and bullets. */
import { ATTACK, HEADING, SPOT, USE } from "./marks.ts";
import { BULLETS, type Passage, cut, endOf, hasWords, joined, pattern, trimmed } from "./passage.ts";
import { HEADINGS, lookUp } from "./terms.ts";

const r = String.raw;

export type Section = keyof typeof HEADINGS | "";

export interface Piece {
  passage: Passage;
  section: Section;
  /** False for a line that belongs to no list. */
  listed: boolean;
  /** A blank line, or the number of the book's next article, sets it apart from what is above. */
  apart: boolean;
}

/** A line this long without a full stop was probably wrapped. */
const WRAPPED = 60;

const NAME = r`\p{L}[^\n.!?;:()]{0,59}`;
const MARKED = r`${NAME}(?:: [^\n()]{0,80})?(?:${SPOT}|${USE}|${ATTACK})`;
const DEFINED = r`\p{L}[^\n.!?;:,]{0,39}(?: - |: )`;
const LIST_MARK = r`[*+·-] |\*(?=\p{L})`;

const HAS_BULLETS = pattern(`[${BULLETS}]`);
const BY_BULLETS = pattern(r`\n{0,2}([${BULLETS}])|\n{1,2}(${LIST_MARK})?`, "g");
const BY_SENTENCES = pattern(
  [
    r`(?:\n{1,2}|^ ?)(${LIST_MARK}|\d{1,2}[.)] )`,
    r`\n{1,2}`,
    r`(?<=[.;])( ?(?:${LIST_MARK})(?=${MARKED}|${DEFINED})| ?(?=${MARKED}))`,
    r`(?<=\),?)( ?(?:${LIST_MARK})?)(?=\p{L}[\p{L} ]{0,29}(?:${SPOT}|${USE}))`,
  ].join("|"),
  "g",
);
const BY_DEFINITIONS = pattern(r`${BY_SENTENCES.source}|(?<=[.;])( ?)(?=\p{L}[\p{L}' ]{0,29} - )`, "g");
const STARTS_MARKED = pattern(`^${MARKED}`);
const STARTS_DEFINED = pattern(`^${DEFINED}`);
const NEXT_ARTICLE = /(?<=[.;] ?)\d{1,2}\. (?=\p{L}[^.\n]{0,59} - )/u;
const LIST_OF_NAMES = new Set<Section>(["edges", "powers", "gear"]);

const headingOf = lookUp(HEADINGS);

function goesOn(above: string, line: string): boolean {
  if (above.lastIndexOf("(") > above.lastIndexOf(")")) return true;
  return !/[.;:!?]$/.test(above) && (above.length >= WRAPPED || !/^\p{Lu}/u.test(line));
}

function piecesIn(body: Passage, section: Section): Piece[] {
  const bulleted = HAS_BULLETS.test(body.folded);
  const runOn = section === "properties" && !trimmed(body).folded.includes("\n");
  const breaks = [...body.folded.matchAll(bulleted ? BY_BULLETS : runOn ? BY_DEFINITIONS : BY_SENTENCES)];
  const plainList = section !== "" && section !== "weakSpots" && !breaks.some((match) => match[1] ?? match[2]);
  const pieces: Piece[] = [];
  let [above, apart] = ["", false];
  for (const [index, match] of [undefined, ...breaks].entries()) {
    const line = cut(body, match ? endOf(match) : 0, breaks[index]?.index);
    apart ||= match?.[0].startsWith("\n\n") ?? false;
    if (!hasWords(line)) continue;
    const passage = trimmed(line);
    const last = pieces.at(-1);
    const marked = (match?.slice(1).some((mark) => mark !== undefined) ?? false) || STARTS_MARKED.test(passage.folded);
    const first = !last && (section === "notes" || LIST_OF_NAMES.has(section));
    const listed = marked || (plainList && (first || (STARTS_DEFINED.test(passage.folded) && !(apart && last))));
    if (last?.listed && !listed && !apart && goesOn(above, passage.text)) last.passage = joined(last.passage, passage);
    else pieces.push({ passage, section, listed, apart });
    [above, apart] = [line.text.trim(), false];
  }
  return pieces;
}

/** The book runs its next article on from the last entry of a block. */
function withoutNextArticle(pieces: Piece[]): Piece[] {
  const index = pieces.findLastIndex(({ listed }) => listed);
  const last = pieces[index];
  const at = last && NEXT_ARTICLE.exec(last.passage.folded)?.index;
  if (!last || !at) return pieces;
  const entry = { ...last, passage: trimmed(cut(last.passage, 0, at)) };
  return pieces.toSpliced(index, 1, entry, { ...last, passage: cut(last.passage, at), listed: false, apart: true });
}

export function piecesOf(body: Passage): Piece[] {
  // The numbers end in a digit, after which a heading needs no line of its own.
  const padded = { text: `0${body.text}`, folded: `0${body.folded}` };
  const headings = [...padded.folded.matchAll(HEADING)];
  const sections = [undefined, ...headings].flatMap((heading, index) => {
    const section = headingOf(heading?.slice(1).join("") ?? "") ?? "";
    return piecesIn(cut(padded, heading ? endOf(heading) : 1, headings[index]?.index), section);
  });
  return withoutNextArticle(sections);
}
