/** Reads a block's properties, abilities, attacks, weak spots and kit. */
import { MAX_STAT } from "../body.ts";
import { attackOf } from "./attack.ts";
import { type BlockEntries, type BlockNumbers, type BlockSpot, type KitEntry, SHELVES, type Shelf } from "./block.ts";
import { SPOT, USE, signedNumber } from "./marks.ts";
import { type Passage, cut, endOf, hasWords, joined, pattern, split, trimmed } from "./passage.ts";
import type { Piece } from "./pieces.ts";
import type { Reader } from "./reader.ts";
import { KIT_TERMS, USES, WORDS, anyOf, lookUp } from "./terms.ts";

const r = String.raw;

export const MAX_NAME = 80;
const MAX_COUNT = 9999;

const SPOT_MARK = pattern(SPOT);
const USE_MARK = pattern(USE, "d");
const ANY_MARK = pattern(`${SPOT}|${USE}`, "g");
const DEFINITION = / -(?: |$)|- |:(?!\d)/;
const PLAIN_SPOT = pattern(r`^${anyOf(WORDS.plainSpot)}(?:\.|$)`);
const KIT_MARK = /\(([^()]{1,80})\)$/;
const COUNT = pattern(r` [x×] ?(\d{1,9})$`);

const useOf = lookUp(USES);
const kitMarkOf = lookUp(KIT_TERMS);

type Body = Pick<BlockNumbers, "size" | "parry" | "toughness">;

/** The book's races give their spots as changes to the body's numbers: `з +4 / с =`. */
function spotOf(entry: Passage, match: RegExpExecArray, body: Body, reader: Reader): BlockSpot {
  const [, size = "", parry = "", toughness = "", armor = "0"] = match;
  const source = entry.text.slice(0, endOf(match));
  const isChange = (typed: string): boolean => /^[=+-]/.test(typed);
  const read = (typed: string, base: number, relative: boolean, min = 0): number =>
    reader.within(typed === "=" ? base : signedNumber(typed) + (relative ? base : 0), source, { min });
  const rest = trimmed(cut(entry, endOf(match)));
  const effect = trimmed(cut(rest, PLAIN_SPOT.exec(rest.folded)?.[0].length ?? 0));
  const spot = {
    name: trimmed(cut(entry, 0, match.index)).text,
    size: read(size, body.size, isChange(size) && isChange(parry), -MAX_STAT),
    parry: read(parry, body.parry, isChange(parry)),
    toughness: read(toughness, body.toughness, isChange(toughness)),
    armor: read(armor, 0, false),
    effect: hasWords(effect) ? effect.text : "",
  };
  if (isChange(parry) || isChange(toughness))
    reader.doubt("relativeSpot", source, [spot.size, spot.parry, spot.toughness].join(" / "));
  return spot;
}

function withoutStop(passage: Passage): Passage {
  return trimmed(passage.folded.endsWith(".") ? cut(passage, 0, -1) : passage);
}

function kitOf(entry: Passage, shelf: Shelf, reader: Reader): KitEntry {
  const line = withoutStop(entry);
  const brackets = KIT_MARK.exec(line.folded);
  const marks = brackets?.[1]?.split(",").map((mark) => kitMarkOf(mark.trim())) ?? [];
  const known = marks.includes(undefined) ? [] : marks.flatMap((mark) => mark ?? []);
  const named = trimmed(cut(line, 0, known.length > 0 ? brackets?.index : undefined));
  const count = COUNT.exec(named.folded);
  const quantity = reader.within(Number(count?.[1] ?? 1), entry.text, { max: MAX_COUNT });
  return { shelf, name: named.text.slice(0, count?.index), quantity, marks: known };
}

/** False if it has no name to go by. */
function readAbility(entry: Passage, into: BlockEntries, reader: Reader): boolean {
  const dash = DEFINITION.exec(entry.folded);
  const mark = USE_MARK.exec(entry.folded);
  const use = mark && mark.index <= (dash?.index ?? Infinity) ? mark : null;
  const brackets = use || dash ? -1 : entry.folded.indexOf("(");
  const nameEnd = (use ?? dash)?.index ?? (brackets > 0 ? brackets : entry.text.length);
  const { text: name } = withoutStop(cut(entry, 0, nameEnd));
  if (name === "" || name.length > MAX_NAME) return false;
  const [start, end] = use?.indices?.[2] ?? [0, 0];
  const rest = trimmed(cut(entry, use ? endOf(use) : nameEnd));
  const aside = trimmed(cut(entry, start, end));
  const bracketed = { text: `(${aside.text})`, folded: `(${aside.folded})` };
  const told = hasWords(aside) ? trimmed(joined(rest, bracketed)) : rest;
  const attack = attackOf(name, told, reader);
  if (attack) into.attacks.push(attack);
  else into.abilities.push({ name, use: useOf(use?.[1] ?? "") ?? "passive", text: hasWords(told) ? told.text : "" });
  return true;
}

function readEntry(
  { passage, section }: Piece,
  alone: boolean,
  body: Body,
  into: BlockEntries,
  reader: Reader,
): boolean {
  const shelf = SHELVES.find((each) => each === section);
  const spot = SPOT_MARK.exec(passage.folded);
  const name = passage.folded.slice(0, spot?.index);
  if (section === "notes") reader.notes.push(passage.text);
  else if (shelf) {
    // A list on one line has commas for bullets.
    const names = alone ? split(passage, /[,;](?![^()]{0,80}\)| \d)/g).filter(hasWords) : [passage];
    for (const each of names) into.kit.push(kitOf(trimmed(each), shelf, reader));
  } else if (spot && name.length <= MAX_NAME && (section === "weakSpots" || !name.includes(" - ")))
    into.weakSpots.push(spotOf(passage, spot, body, reader));
  else return section !== "weakSpots" && readAbility(passage, into, reader);
  return true;
}

export function entriesOf(pieces: readonly Piece[], body: Body, reader: Reader): BlockEntries {
  const entries: BlockEntries = { attacks: [], abilities: [], weakSpots: [], kit: [] };
  for (const [index, piece] of pieces.entries()) {
    const alone = ![pieces[index - 1], pieces[index + 1]].some(
      (each) => each?.listed && each.section === piece.section,
    );
    const { text, folded } = piece.passage;
    if (!piece.listed || !readEntry(piece, alone, body, entries, reader)) reader.keep("unread", text);
    else if ([...folded.matchAll(ANY_MARK)].length > 1) reader.doubt("buried", text);
  }
  return entries;
}
