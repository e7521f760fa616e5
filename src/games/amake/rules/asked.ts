import type { Modifier } from "../../../core/rules/modifiers.ts";
import { type Offer, note } from "../../../core/rules/outcome.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import type { Judge } from "../../../core/rules/roll-request.ts";
import { joined, step } from "../../../core/rules/steps.ts";
import { type Check, WILLPOWER, isSubjective, shiftsOf, switchesOf } from "./check.ts";
import { succeeds } from "./percentile.ts";
import { type Attempt, type Terms, oddsOf, percentileRoll, rollRow, verdictOn, windowOf } from "./roll.ts";

/** A roll that a card may have to wait for. */
export interface Asked {
  check: Check;
  /** Its owner rolls it from the card; otherwise it is rolled at once. */
  asks: boolean;
}

/** Before they roll, the roller sees the odds, and may pay Willpower and switch on their own modifiers. */
export function askedRoll(record: ActionRecord, given: Terms, asks: boolean): Attempt {
  const { party } = given;
  const id = (what: string): string => `${what}:${party.uuid}`;
  const chose = (what: string): boolean => hasChosen(record, id(what));
  const check = {
    ...given.check,
    modifiers: given.check.modifiers.map((each) => (chose(`switch:${each.key}`) ? { ...each, on: true } : each)),
    steeled: given.check.steeled || chose("steel"),
    determined: given.check.determined || chose("determine"),
  };
  const terms = { ...given, check };
  if (!asks || check.barred || chose("roll")) return percentileRoll(record, terms);

  const offer = (what: string, label: Phrase, cost?: string): Offer => ({ id: id(what), label, by: party.uuid, cost });
  const shifts = shiftsOf(check, terms.adjustments);
  const line = ({ label, value }: Modifier): Phrase => say("modifier.line", { label, value: signed(value) });
  const strained = shifts.some((each) => each.on && isSubjective(each));
  const offers = [
    offer("roll", say("amake.offer.roll")),
    ...(check.determined ? [] : [offer("determine", say("amake.will.determine"), WILLPOWER)]),
    ...(strained ? [offer("steel", say("amake.will.steel"), WILLPOWER)] : []),
    ...shifts.filter(({ on, overruled }) => !on && !overruled).map((each) => offer(`switch:${each.key}`, line(each))),
  ];
  const { minimum, target, criticals } = windowOf(terms);
  const hopeless = criticals && target >= 1 && minimum > target ? [note(say("amake.onlyCritical"))] : [];
  const rows = [rollRow(terms, null), ...hopeless];
  return { ...step({ rows, offers, wait: { name: party.name, skip: id("roll") } }), result: null };
}

/** A request's difficulty is the minimum. */
export const percentileJudge: Judge<Asked> = {
  reply(record, { party, defence: { check, asks } }) {
    const { adjustments } = record.intent;
    const { result, ...roll } = askedRoll(
      record,
      { party, check, minimum: record.check.difficulty, adjustments },
      asks,
    );
    if (!result) return { ...roll, success: null };
    return { ...joined(roll, step({ rows: [verdictOn(result)] })), success: succeeds(result.grade) };
  },
  odds: ({ check: { difficulty }, intent: { adjustments } }, { party, defence: { check } }) =>
    oddsOf({ party, check, minimum: difficulty, adjustments }, party),
  modifiers: ({ check }, adjustments) => switchesOf(check, adjustments),
};
