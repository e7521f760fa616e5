import { adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, note } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Defender, contest, contestOdds } from "./contest.ts";
import { chancesOf, judge, traitRoll, verdictOf } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface TestCheck {
  roll: TraitCheck;
  difficulty: number;
  /** What a raise does besides. */
  onRaise?: Phrase;
}

function defendersOf({ targets }: ActionRecord<TestCheck, TraitCheck>): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: [defence] }));
}

/** A test with targets is opposed: each of them resists with a roll of their own. */
export const traitTestRules: ActionRules<TestCheck, TraitCheck> = {
  resolve(record) {
    const { check, targets, actor, intent } = record;
    if (targets.length > 0) {
      const { needs, sections } = contest(record, check.roll, defendersOf(record));
      return { needs, sections, changes: [] };
    }
    const roll = traitRoll(record, { name: "trait", check: check.roll, by: actor.uuid });
    if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
    const modifiers = adjusted(check.roll.modifiers, intent.adjustments, "roll");
    const judged = judge(roll, modifiers, check.difficulty);
    const besides = check.onRaise && judged.raises > 0 ? [note(check.onRaise)] : [];
    const result = verdictOf(judged, say("savage.against.difficulty", { number: check.difficulty }));
    return {
      needs: [],
      changes: [],
      sections: [{ party: null, rows: [roll.row(modifiers), result, ...besides], offers: [roll.reroll] }],
    };
  },

  odds(record) {
    const { roll, difficulty } = record.check;
    if (record.targets.length > 0) return contestOdds(record, roll, defendersOf(record));
    const modifiers = adjusted(roll.modifiers, record.intent.adjustments, "roll");
    return [{ party: null, chances: chancesOf(roll, modifiers, difficulty, say("savage.odds.success")) }];
  },

  modifiers: (record) => record.check.roll.modifiers,
};
