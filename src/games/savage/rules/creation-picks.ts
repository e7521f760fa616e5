import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Counter, Pick } from "../../../core/rules/picks.ts";
import { type FeatureEntry, traitName } from "./advances.ts";
import { type BoughtDice, HIGHEST_DIE, LOWEST_DIE, lowered, raised } from "./creation.ts";
import { ATTRIBUTES, UNTRAINED, dieText } from "./traits.ts";

export function entryPick<Draft>(
  { id, name, img, text }: FeatureEntry,
  selected: boolean,
  reasons: Phrase[],
  next: Draft,
): Pick<Draft> {
  return { id, label: name, img, text, selected, reasons, next: () => next };
}

interface Die<Draft> {
  key: string;
  rating: number;
  /** What it cannot be lowered past. */
  given: number;
  /** Of the next step. */
  cost: number;
  /** Why that step cannot be paid for. */
  tooDear: Phrase[];
  at(rating: number): Draft;
}

/** A trait's die, with a step up and a step down. */
export function dieCounter<Draft>(die: Die<Draft>): Counter<Draft> {
  const { key, rating, given, cost, tooDear } = die;
  return {
    id: key,
    label: traitName(key),
    ...(cost > 1 && rating < HIGHEST_DIE && { detail: say("creation.nextCosts", { cost }) }),
    value: rating === UNTRAINED ? "·" : dieText(rating),
    selected: rating > (ATTRIBUTES.some((each) => each === key) ? LOWEST_DIE : UNTRAINED),
    reasons: rating >= HIGHEST_DIE ? [say("growth.reason.highest")] : tooDear,
    less: rating > given ? () => die.at(lowered(rating)) : null,
    more: () => die.at(raised(rating)),
  };
}

/** A die at what was given is no purchase, so it does not outlast the gift. */
export function withSkill<Draft extends BoughtDice>(draft: Draft, key: string, die: number, given: number): Draft {
  const { [key]: _old, ...others } = draft.skills;
  return { ...draft, skills: die > given ? { ...draft.skills, [key]: die } : others };
}
