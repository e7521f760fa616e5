import type { Change } from "../../../core/rules/changes.ts";
import { type ActionRules, type FollowUp, type Tone, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { outcomeOf, ruled } from "../../../core/rules/steps.ts";
import { type SoloCheck, soloRules } from "./solo-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface Consequence {
  text: Phrase;
  tone: Tone;
  changes: Change[];
  followUps?: FollowUp[];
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

type Rolled = Trial & SoloCheck;

const rolledRules = soloRules<Rolled>(({ check: { difficulty, success, failure = success, keepsTotal } }, judged) => {
  const { text, tone, changes, followUps } = judged.success ? success : failure;
  const reason = keepsTotal ? undefined : say("savage.against.difficulty", { number: difficulty });
  const detail = String(judged.critical ? 0 : judged.total);
  return {
    rows: [verdict(text, tone, reason)],
    changes: changes.map((change) => (keepsTotal && change.type === "hold" ? { ...change, detail } : change)),
    followUps,
  };
});

function rolled(record: ActionRecord<Trial, never>): ActionRecord<Rolled, never> | null {
  const { roll } = record.check;
  return roll && { ...record, check: { ...record.check, roll } };
}

/** At most one trait roll, with what follows from each result known beforehand. */
export const trialRules: ActionRules<Trial, never> = {
  resolve(record) {
    const withRoll = rolled(record);
    const { text, tone, changes, followUps } = record.check.success;
    return withRoll
      ? rolledRules.resolve(withRoll)
      : outcomeOf([null, { ...ruled(text, tone, ...changes), followUps }]);
  },

  odds(record) {
    const withRoll = rolled(record);
    return withRoll ? rolledRules.odds(withRoll) : [];
  },

  modifiers: ({ check }) => check.roll?.modifiers ?? [],
};
