/** Changing a name a word at a time. */
import { coveredBy } from "./formula.ts";
import type { Part, Word } from "./lexicon.ts";
import { type Attempt, type TrueName, inOrder, rivals, writeName } from "./true-name.ts";

/** The likeliest first. */
const USUAL_PARTS: Part[] = ["legs", "arms", "head", "eyes"];

/** Words that could not be read stay at the end, so that a click loses no typing. */
function written(attempt: Attempt, changes: Partial<TrueName>): string {
  return [writeName({ ...attempt, ...changes }), ...attempt.rest].filter(Boolean).join(" ");
}

/** Adds a word in place of its rival, or drops it if it is there. */
export function withToggled(attempt: Attempt, word: Word): string {
  const others = attempt.words.filter((each) => !rivals(each, word));
  if (attempt.words.includes(word)) return written(attempt, { words: others });
  const covered = others.flatMap((each) => coveredBy(each, attempt));
  const wanted: Part[] = covered.includes("head") ? ["eyes", ...USUAL_PARTS] : USUAL_PARTS;
  const parts = {
    ...attempt.parts,
    ...(word.forPart && { [word.key]: wanted.find((part) => !covered.includes(part)) }),
  };
  return written(attempt, { words: inOrder([...others, word]), parts });
}

export function withPart(attempt: Attempt, word: Word, part: Part): string {
  return written(attempt, { parts: { ...attempt.parts, [word.key]: part } });
}
