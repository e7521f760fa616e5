import type { Change } from "../../../core/rules/changes.ts";
import { type FollowUp, type Offer, verdict } from "../../../core/rules/outcome.ts";
import type { Phrase } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, step } from "../../../core/rules/steps.ts";

/** What a blow does to one target besides its damage, if it does at least as much as `on` says. */
export interface Rider {
  on: "hit" | "raise" | "shaken";
  text?: Phrase;
  changes: Change[];
  followUps?: FollowUp[];
  /** The label of an offer to have it in place of the raise die. Without one it needs no choice. */
  instead?: Phrase;
}

function offerId(index: number, victim: string): string {
  return `instead:${index}:${victim}`;
}

/** `victim` tells apart the targets and blows of one card. */
export function forgoesRaise(record: ActionRecord, riders: readonly Rider[], victim: string): boolean {
  return riders.some((_, index) => hasChosen(record, offerId(index, victim)));
}

export function ridden(
  record: ActionRecord,
  riders: readonly Rider[],
  victim: string,
  reached: Record<Rider["on"], boolean>,
): Step {
  const steps = riders.map(({ on, text, changes, followUps, instead }, index) => {
    const id = offerId(index, victim);
    if (!reached[on]) return step();
    if (!instead || hasChosen(record, id))
      return step({ rows: text ? [verdict(text, "good")] : [], changes, followUps });
    const offer: Offer = { id, label: instead, by: record.actor.uuid };
    return step({ offers: forgoesRaise(record, riders, victim) ? [] : [offer] });
  });
  return joined(...steps);
}
