import type { Adjustments, Modifier } from "./modifiers.ts";
import { type ActionRules, type Odds, note, verdict } from "./outcome.ts";
import { type Phrase, say } from "./phrase.ts";
import type { ActionRecord, Target } from "./record.ts";
import { type Step, outcomeOf, step } from "./steps.ts";

export interface RequestCheck {
  /** What it means is the game's business: a target number, a difficulty class, a percentage. */
  difficulty: number;
  /** What the roll is for, as somebody typed it. */
  reason: Phrase;
}

/** One character's part of the card. */
export interface Reply extends Step {
  /** Null until they have rolled. */
  success: boolean | null;
}

/** How a game rolls and judges what is asked. `Roll` is what it has read from one character. */
export interface Judge<Roll> {
  reply(record: ActionRecord<RequestCheck, Roll>, target: Target<Roll>): Reply;
  odds(record: ActionRecord<RequestCheck, Roll>, target: Target<Roll>): Odds;
  modifiers(roll: Roll, adjustments: Adjustments): Modifier[];
}

function tally(replies: Reply[]): Step["rows"] {
  const answered = replies.filter(({ success }) => success !== null).length;
  const passed = replies.filter(({ success }) => success).length;
  if (replies.length < 2) return [];
  return [verdict(say("request.tally", { answered, asked: replies.length, passed }), "plain")];
}

/** Everyone asked answers on the one card, under a count of how it is going. */
export function requestRules<Roll>(judge: Judge<Roll>): ActionRules<RequestCheck, Roll> {
  return {
    resolve(record) {
      const { reason, difficulty } = record.check;
      const replies = record.targets.map((target): [Target<Roll>["party"], Reply] => [
        target.party,
        judge.reply(record, target),
      ]);
      const rows = [
        ...(reason ? [note(reason)] : []),
        note(say("request.against", { number: difficulty })),
        ...tally(replies.map(([, reply]) => reply)),
      ];
      return outcomeOf([null, step({ rows })], ...replies);
    },
    odds: (record) => record.targets.map((target) => judge.odds(record, target)),
    modifiers: (record) => record.targets.flatMap(({ defence }) => judge.modifiers(defence, record.intent.adjustments)),
  };
}
