import type { Change } from "../../../core/rules/changes.ts";
import { adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Tone, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface Consequence {
  text: Phrase;
  tone: Tone;
  changes: Change[];
}

export interface Trial {
  /** Null where there is nothing to roll, and it simply succeeds. */
  roll: TraitCheck | null;
  difficulty: number;
  success: Consequence;
  failure?: Consequence;
  /** The conditions it gives keep the roll's total as their `detail`. */
  keepsTotal?: boolean;
}

/** At most one trait roll, with what follows from each result known beforehand. */
export const trialRules: ActionRules<Trial, never> = {
  resolve(record) {
    const { roll: check, difficulty, success, failure = success, keepsTotal } = record.check;
    if (!check) {
      return {
        needs: [],
        changes: success.changes,
        sections: [{ party: null, rows: [verdict(success.text, success.tone)], offers: [] }],
      };
    }
    const roll = traitRoll(record, { name: "trait", check, by: record.actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
    const modifiers = adjusted(check.modifiers, record.intent.adjustments, "roll");
    const judged = judge(roll, modifiers, difficulty);
    const { text, tone, changes } = judged.success ? success : failure;
    const reason = keepsTotal ? undefined : say("savage.against.difficulty", { number: difficulty });
    const detail = String(judged.critical ? 0 : judged.total);
    return {
      needs: [],
      changes: changes.map((change) => (keepsTotal && change.type === "hold" ? { ...change, detail } : change)),
      sections: [{ party: null, rows: [roll.row(modifiers), verdict(text, tone, reason)], offers: [roll.reroll] }],
    };
  },

  odds({ check: { roll, difficulty }, intent }) {
    if (!roll) return [];
    const modifiers = adjusted(roll.modifiers, intent.adjustments, "roll");
    return [{ party: null, chances: chancesOf(roll, modifiers, difficulty, say("savage.odds.success")) }];
  },

  modifiers: ({ check }) => check.roll?.modifiers ?? [],
};
