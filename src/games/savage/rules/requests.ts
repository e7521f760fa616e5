import { modifier, noAdjustments } from "../../../core/rules/modifiers.ts";
import { type ActionRules, note } from "../../../core/rules/outcome.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { type ActionRecord, type Party, type Target, hasChosen } from "../../../core/rules/record.ts";
import type { Judge, RequestCheck } from "../../../core/rules/roll-request.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { type Asked, type Attempt, askedRoll, oddsOf, rollOffer } from "./asked-roll.ts";
import { verdictOf } from "./trait-roll.ts";
import { withModifiers } from "./traits.ts";

const MAX_HELP = 4;

function judged(attempt: Attempt): Step {
  return attempt.result ? joined(attempt, step({ rows: [verdictOf(attempt.result)] })) : attempt;
}

export const traitJudge: Judge<Asked> = {
  reply(record, { party, defence }) {
    const attempt = askedRoll(record, party, defence, { target: record.check.difficulty });
    return { ...judged(attempt), success: attempt.result?.success ?? null };
  },
  odds: (record, { party, defence }) => oddsOf(record, party, defence.roll, record.check.difficulty),
  modifiers: ({ roll }) => roll.modifiers,
};

export interface CooperationCheck extends RequestCheck, Asked {
  /** Any number of hands can add to Strength. */
  uncapped: boolean;
}

type Cooperation = ActionRecord<CooperationCheck, Asked>;

/** Once the leader has rolled, the help is what it is. */
function assistance(record: Cooperation, { party, defence }: Target<Asked>, closed: boolean): Step & { value: number } {
  const attempt = askedRoll(record, party, defence, { adjustments: noAdjustments() });
  const { result } = attempt;
  if (!result) {
    const absent = closed && attempt.needs.length === 0;
    return { ...(absent ? ruled(say("savage.cooperation.absent"), "plain") : attempt), value: 0 };
  }
  const value = result.success ? 1 + result.raises : 0;
  const text =
    value > 0 ? say("savage.cooperation.helps", { bonus: signed(value) }) : say("savage.cooperation.useless");
  return { ...joined(attempt, ruled(text, value > 0 ? "good" : "bad")), ...(closed && { offers: [] }), value };
}

export const cooperationRules: ActionRules<CooperationCheck, Asked> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const closed = hasChosen(record, rollOffer(actor));
    const helpers = targets.map((target): [Party, Step & { value: number }] => [
      target.party,
      assistance(record, target, closed),
    ]);
    const help = Math.min(totalOf(helpers.map(([, each]) => each)), check.uncapped ? Infinity : MAX_HELP);
    const roll = help > 0 ? withModifiers(check.roll, modifier("assistance", help)) : check.roll;
    const rows = [
      ...(check.reason ? [note(check.reason)] : []),
      note(say("request.against", { number: check.difficulty })),
      ...(closed ? [] : [note(say("savage.cooperation.prompt"))]),
    ];
    const leader = judged(askedRoll(record, actor, { ...check, roll }, { target: check.difficulty }));
    return outcomeOf([null, step({ rows })], ...helpers, [actor, leader]);
  },
  odds: (record) => [oddsOf(record, null, record.check.roll, record.check.difficulty)],
  modifiers: (record) => record.check.roll.modifiers,
};
