/** Reads every stat block in a pasted text. Each step passes over the text once. */
import { Refusal } from "../../../../core/rules/phrase.ts";
import { usualWoundLimit } from "../../../savage/rules/conditions.ts";
import { languageOf } from "../forge/spelling.ts";
import type { BlockAbility, ReadBlock } from "./block.ts";
import { entriesOf } from "./entries.ts";
import { runsIn } from "./fields.ts";
import { nameBefore } from "./name.ts";
import { numbersOf, readGap } from "./numbers.ts";
import { cut, fold, linesOf, passageOf, pattern } from "./passage.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { Reader } from "./reader.ts";
import { WORDS, anyOf } from "./terms.ts";

export const MAX_TEXT = 200_000;

const TOUGH_BEAST = pattern(`^${anyOf(WORDS.toughBeast)}$`);
const FRAIL = pattern(`^${anyOf(WORDS.frail)}$`);
const SKILL_LINE = pattern(String.raw`^[^.!?]{1,400}[dkд]\d{1,2}(?:[+-]\d)?\.?$`);

/** The book has no field for it: a Tough Beast bears one wound, and a Frail Wild Card two. */
export function impliedWoundLimit(wildCard: boolean, abilities: readonly BlockAbility[]): number {
  const has = (property: RegExp): boolean => abilities.some(({ name }) => property.test(fold(name)));
  return usualWoundLimit(wildCard) + (wildCard ? -Number(has(FRAIL)) : Number(has(TOUGH_BEAST)));
}

/** How many pieces are a block's own. Stray lines after them are the next one's story, unless a gap says otherwise. */
function ownCount(pieces: readonly Piece[], endsInGap: boolean): number {
  const listed = pieces.findLastIndex((piece) => piece.listed) + 1;
  const gap = pieces.findIndex(({ apart }, index) => apart && index >= listed);
  if (gap >= 0) return gap;
  return endsInGap ? pieces.length : listed;
}

/** Throws a `Refusal` for a text that is too long, or has no block. */
export function readStatBlocks(pasted: string): [ReadBlock, ...ReadBlock[]] {
  if (pasted.length > MAX_TEXT) throw new Refusal("tooLong", { max: MAX_TEXT });
  const passage = passageOf(pasted);
  const runs = runsIn(passage);
  const names = runs.map(({ start }, index) => nameBefore(passage, runs[index - 1]?.end ?? 0, start));
  let story = linesOf(cut(passage, 0, names[0]?.start));

  const [first, ...others] = runs.map((run, index): ReadBlock => {
    const reader = new Reader();
    const name = names[index]?.name ?? "";
    for (const { text } of story) reader.keep("story", text);
    if (name === "") reader.doubt("noName", "");
    else if (run.fields[0]?.joined) reader.doubt("joinedName", name);
    const numbers = numbersOf(passage, run, languageOf(passage.text.slice(run.start, run.end)), reader);

    const next = names[index + 1];
    const body = cut(passage, run.end, next?.start);
    const pieces = piecesOf(body);
    // Skills of its own may come last among the numbers.
    const skilled = pieces.findIndex(
      (each) => each.section !== "" || each.listed || !SKILL_LINE.test(each.passage.folded),
    );
    const skills = pieces
      .splice(0, skilled < 0 ? pieces.length : skilled)
      .flatMap((each) => readGap(each.passage, reader));
    story = pieces
      .splice(next ? ownCount(pieces, body.text.endsWith("\n\n")) : pieces.length)
      .map((each) => each.passage);
    const entries = entriesOf(pieces, numbers, reader);

    const woundLimit = numbers.woundLimit ?? impliedWoundLimit(numbers.wildCard, entries.abilities);
    const ownSkills = [...numbers.ownSkills, ...skills];
    return {
      block: { name, ...numbers, woundLimit, ownSkills, ...entries, notes: reader.notes },
      doubts: reader.doubts,
    };
  });
  if (!first) throw new Refusal("noStatBlock");
  return [first, ...others];
}
