import type { Lift } from "../../../core/rules/changes.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { askedRoll, oddsOf } from "../../savage/rules/asked-roll.ts";
import { type Defender, contest, contestOdds } from "../../savage/rules/contest.ts";
import { holding } from "../../savage/rules/health.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";

/** Held until the next purchase. Its detail is the discount in percent. */
export const BARGAIN = "bargain";

export interface HaggleCheck {
  roll: TraitCheck;
  /** In percent: for a success, and for a raise. */
  discounts: [number, number];
  /** Ends the last bargain. */
  forget: Lift;
}

type Haggle = ActionRecord<HaggleCheck, TraitCheck>;

export function discounted(price: number, percent: number): number {
  return Math.ceil((price * (100 - percent)) / 100);
}

function sellersOf({ targets }: Haggle): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: [defence] }));
}

function struck({ actor, check }: Haggle, raises: number): Step {
  const percent = check.discounts[raises > 0 ? 1 : 0];
  const bargain = holding(actor.uuid, BARGAIN, { detail: String(percent) });
  return ruled(say("odessa.haggle.won", { percent }), "good", check.forget, bargain);
}

/** Against the seller's Spirit, or against 4 where the seller is nobody in particular. */
export const hagglingRules: ActionRules<HaggleCheck, TraitCheck> = {
  resolve(record) {
    const { actor, check, targets } = record;
    if (targets.length === 0) {
      const roll = askedRoll(record, actor, { roll: check.roll, asks: false });
      const result = roll.result?.success
        ? struck(record, roll.result.raises)
        : ruled(say("odessa.haggle.lost"), "bad");
      return outcomeOf([null, joined(roll, result)]);
    }
    const {
      needs,
      sections,
      bouts: [bout],
    } = contest(record, check.roll, sellersOf(record));
    const { rows, changes } = bout?.won ? struck(record, bout.raises) : step();
    bout?.section.rows.push(...rows);
    return { needs, sections, changes };
  },
  odds: (record) =>
    record.targets.length > 0
      ? contestOdds(record, record.check.roll, sellersOf(record))
      : [oddsOf(record, null, record.check.roll)],
  modifiers: ({ check }) => check.roll.modifiers,
};
