import type { Deed } from "../../../core/rules/deed.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Row, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, correctionOf } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, step } from "../../../core/rules/steps.ts";
import { D20, type Roller, chanceToPass, passes, rolled, secondChance, together } from "./d20.ts";
import { type Effect, effectOn, effectRoll } from "./effect.ts";
import type { Victim } from "./harm.ts";

export const DIFFICULTIES = { easy: 5, medium: 10, hard: 15, nearlyImpossible: 20 };
export const DIFFICULTY = { usual: DIFFICULTIES.medium, min: 1, max: 40 };

export interface Roll {
  label: Phrase;
  modifiers: Modifier[];
}

/** One d20 against a number, and what a success does: a check, a stunt, first aid or a spell. */
export interface Attempt {
  by: Roller;
  /** Null where it cannot fail. */
  roll: Roll | null;
  /** With no target; null leaves the roll unjudged. */
  difficulty: number | null;
  effect: Effect;
  /** Shown and done whatever the die says. */
  always: Deed;
  /** Shown and done on a success that has no target. */
  won: Deed;
  /** Whether others wait for it, as they do in a round. */
  awaited: boolean;
}

export interface Mark {
  victim: Victim;
  difficulty: number;
  /** Shown and done on a success against this target, beside the effect. */
  won: Deed;
}

export const NO_DEED: Deed = { rows: [], changes: [] };

export function judged(result: { face: number; total: number }, target: number): Row {
  const success = passes(result, target);
  const natural = result.face === 1 || result.face === D20;
  const word = success ? (natural ? "criticalSuccess" : "success") : natural ? "criticalFailure" : "failure";
  const reason = say("oldschool.check.against", { total: result.total, target });
  return verdict(say(`oldschool.check.${word}`), success ? (natural ? "great" : "good") : "bad", reason);
}

export interface Attempted {
  own: Step;
  parts: [Party, Step][];
  /** Whether it worked on anybody. Null until rolled, and where there is nothing to judge it by. */
  success: boolean | null;
}

export function attempted(record: ActionRecord<Attempt, Mark>): Attempted {
  const { by, roll, difficulty, effect, always, won, awaited } = record.check;
  const modifiers = adjusted(roll?.modifiers ?? [], record.intent.adjustments, "roll");
  const die = roll && rolled(record, { slot: "roll", label: roll.label, sides: [D20], modifiers }, by);
  if (die && !die.result) return { own: die, parts: [], success: null };

  const alone = record.targets.length === 0 && difficulty !== null;
  const marks = alone
    ? [{ party: record.actor, usual: difficulty, deed: won, victim: null }]
    : record.targets.map(({ party, defence }) => ({
        party,
        usual: defence.difficulty,
        deed: defence.won,
        victim: defence.victim,
      }));
  const verdicts = marks.map((mark) => {
    const target = correctionOf(record, mark.party.uuid, "difficulty") ?? mark.usual;
    if (!die?.result) return { ...mark, success: true, shown: step() };
    const amounts = [{ key: "difficulty", label: say("request.difficulty"), value: mark.usual }];
    return {
      ...mark,
      success: passes(die.result, target),
      shown: step({ rows: [judged(die.result, target)], amounts }),
    };
  });
  const success = verdicts.length > 0 ? verdicts.some((each) => each.success) : null;
  const dice = success === false ? null : effectRoll(record, effect, by);
  const mend = die && success !== true ? secondChance(record, die, by, awaited && success === false) : step();
  return {
    own: together(step(always), die ?? step(), mend, dice ?? step()),
    parts: verdicts.map(({ party, shown, deed, victim, ...each }) => [
      party,
      each.success
        ? together(shown, step(deed), dice && victim ? effectOn(record, effect, dice, victim) : step())
        : shown,
    ]),
    success,
  };
}

export const attemptRules: ActionRules<Attempt, Mark> = {
  resolve(record) {
    const { own, parts } = attempted(record);
    return outcomeOf([null, own], ...parts);
  },

  odds({ check: { roll, difficulty }, targets, intent }) {
    const modifiers = adjusted(roll?.modifiers ?? [], intent.adjustments, "roll");
    const chances = (target: number): { label: Phrase; chance: number }[] => [
      { label: say("oldschool.odds.success"), chance: roll ? chanceToPass(modifiers, target) : 1 },
    ];
    if (targets.length > 0)
      return targets.map(({ party, defence }) => ({ party, chances: chances(defence.difficulty) }));
    return difficulty === null && roll ? [] : [{ party: null, chances: chances(difficulty ?? 0) }];
  },

  modifiers: ({ check }) => check.roll?.modifiers ?? [],
};
