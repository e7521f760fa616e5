import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, step } from "../../../core/rules/steps.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { type Judgement, chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface SoloCheck {
  roll: TraitCheck;
  /** 4 if left out. */
  difficulty?: number;
}

function modifiersOf({ check, intent }: ActionRecord<SoloCheck, never>): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

/** The rules of one unopposed trait roll, given what follows from its result. */
export function soloRules<Check extends SoloCheck>(
  follows: (record: ActionRecord<Check, never>, result: Judgement & { traitFace: number }) => Partial<Step>,
): ActionRules<Check, never> {
  return {
    resolve(record) {
      const roll = traitRoll(record, { name: "trait", check: record.check.roll, by: record.actor.uuid });
      if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
      const modifiers = modifiersOf(record);
      const result = judge(roll, modifiers, record.check.difficulty ?? TARGET_NUMBER);
      const rolled = step({ rows: [roll.row(modifiers)], offers: [roll.reroll] });
      return outcomeOf([null, joined(rolled, step(follows(record, { ...result, traitFace: roll.traitFace })))]);
    },

    odds(record) {
      const { roll, difficulty = TARGET_NUMBER } = record.check;
      return [{ party: null, chances: chancesOf(roll, modifiersOf(record), difficulty, say("savage.odds.success")) }];
    },

    modifiers: (record) => record.check.roll.modifiers,
  };
}
