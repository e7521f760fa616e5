import type { Change } from "../../../core/rules/changes.ts";
import { noAdjustments } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Row, note } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Party, Target } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { type Asked, askedRoll } from "./asked.ts";
import { type Check, switchesOf } from "./check.ts";
import { type Result, contest, succeeds } from "./percentile.ts";
import { type Terms, oddsOf, percentileRoll, verdictOn } from "./roll.ts";
import { type Turn, turnStep } from "./ticks.ts";

/** A roll that its actor makes as an action. */
export interface Effort {
  roll: Check;
  minimum: number;
  turn: Turn;
}

export interface TestCheck extends Effort {
  /** Shown above the dice, such as a gift's text. */
  notes: Phrase[];
}

export interface Opponent extends Asked {
  /** What losing does to them. */
  loses?: { text: Phrase; changes: Change[] };
}

export function termsOf({ actor, check, intent }: ActionRecord<Effort>): Terms {
  return { party: actor, check: check.roll, minimum: check.minimum, adjustments: intent.adjustments };
}

function opposed(record: ActionRecord, own: Result, { party, defence }: Target<Opponent>): [Party, Step] {
  const terms = { party, check: defence.check, minimum: 0, adjustments: noAdjustments() };
  const { result, ...roll } = askedRoll(record, terms, defence.asks);
  if (!result) return [party, roll];
  const lead = contest(own, result);
  const winner = say("amake.opposed.wins", { name: lead > 0 ? record.actor.name : party.name });
  const ending = lead === 0 ? ruled(say("amake.opposed.nothing"), "plain") : ruled(winner, lead > 0 ? "good" : "bad");
  const loss = lead > 0 && defence.loses ? [ruled(defence.loses.text, "harm", ...defence.loses.changes)] : [];
  return [party, joined(roll, step({ rows: [verdictOn(result)] }), ending, ...loss)];
}

function readOut(result: Result): Row[] {
  return [verdictOn(result), ...(succeeds(result.grade) ? [note(say("amake.quantity", { number: result.ones }))] : [])];
}

/** A roll against a minimum, which any targets oppose with rolls of their own. */
export const testRules: ActionRules<TestCheck, Opponent> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const intro = step({ rows: check.notes.map(note) });
    const { result, ...roll } = percentileRoll(record, termsOf(record));
    if (!result) return outcomeOf([null, joined(intro, roll)]);
    const rows = targets.length > 0 ? [verdictOn(result)] : readOut(result);
    return outcomeOf(
      [null, joined(intro, roll, step({ rows }), turnStep(actor.uuid, check.turn))],
      ...targets.map((target) => opposed(record, result, target)),
    );
  },
  odds: (record) => [oddsOf(termsOf(record), null)],
  modifiers: ({ check, intent }) => switchesOf(check.roll, intent.adjustments),
};
