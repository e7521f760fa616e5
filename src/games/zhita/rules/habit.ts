import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { chancesOf, judge, traitRoll } from "../../savage/rules/trait-roll.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";
import { type Wounds, innerWound } from "./ascent.ts";

/** It has one source for each wound that the next dose will remove. */
export const WITHDRAWAL = "withdrawal";

export interface WithdrawalCheck extends Wounds {
  roll: TraitCheck;
}

function modifiersOf({ check, intent }: ActionRecord<WithdrawalCheck, never>): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

/** A day without a dose: Vigor, or a wound. */
export const withdrawalRules: ActionRules<WithdrawalCheck, never> = {
  resolve(record) {
    const { actor, check } = record;
    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
    const row = roll.row(modifiersOf(record));
    if (judge(roll, modifiersOf(record), TARGET_NUMBER).success) {
      const rows = [row, verdict(say("callings.habit.endured"), "good")];
      return { needs: [], changes: [], sections: [{ party: null, rows, offers: [] }] };
    }
    const { changes, followUps } = innerWound(actor.uuid, check);
    const rows = [row, verdict(say("callings.habit.wound"), "harm")];
    return {
      needs: [],
      changes: [...changes, { type: "hold", uuid: actor.uuid, condition: WITHDRAWAL }],
      sections: [{ party: null, rows, offers: [roll.reroll], followUps }],
    };
  },
  odds: (record) => [
    {
      party: null,
      chances: chancesOf(record.check.roll, modifiersOf(record), TARGET_NUMBER, say("savage.odds.success")),
    },
  ],
  modifiers: (record) => record.check.roll.modifiers,
};
