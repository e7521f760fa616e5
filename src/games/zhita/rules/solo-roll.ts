import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import type { ActionRules, Row } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { type Judgement, chancesOf, judge, traitRoll } from "../../savage/rules/trait-roll.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";

export interface SoloCheck {
  roll: TraitCheck;
}

export interface Consequence {
  rows: Row[];
  changes?: Change[];
}

function modifiersOf({ check, intent }: ActionRecord<SoloCheck, never>): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

/** The rules of one unopposed trait roll against 4, given what follows from its result. */
export function soloRules<Check extends SoloCheck>(
  follows: (record: ActionRecord<Check, never>, result: Judgement) => Consequence,
): ActionRules<Check, never> {
  return {
    resolve(record) {
      const roll = traitRoll(record, { name: "trait", check: record.check.roll, by: record.actor.uuid });
      if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
      const modifiers = modifiersOf(record);
      const { rows, changes = [] } = follows(record, judge(roll, modifiers, TARGET_NUMBER));
      const section = { party: null, rows: [roll.row(modifiers), ...rows], offers: [roll.reroll] };
      return { needs: [], changes, sections: [section] };
    },

    odds(record) {
      const chances = chancesOf(record.check.roll, modifiersOf(record), TARGET_NUMBER, say("savage.odds.success"));
      return [{ party: null, chances }];
    },

    modifiers: (record) => record.check.roll.modifiers,
  };
}
