/** Powers that last a set time, and after it for as long as their upkeep is paid. */
import type { Change } from "../../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { hasChosen } from "../../../../core/rules/record.ts";
import { outcomeOf, ruled } from "../../../../core/rules/steps.ts";
import { HOUR, MINUTE } from "../../../../core/rules/time.ts";
import { noRoll } from "../asked-roll.ts";
import type { Source } from "./cast-record.ts";
import type { Running } from "./running.ts";

export const ROUND = 6;
const SECONDS = { rounds: ROUND, minutes: MINUTE, hours: HOUR };
const LET_GO = "letGo";

export type Term = NonNullable<Running["term"]>;

/** One cast before a fight starts counts as cast in its first round. */
export function termOf(source: Pick<Source, "form" | "round" | "upkeepCost">, raise: boolean): Term {
  const { unit, duration, period, raisePeriod } = source.form;
  return {
    seconds: duration * SECONDS[unit],
    period: ((raise && raisePeriod) || period) * SECONDS[unit],
    cost: source.upkeepCost ?? 0,
    round: Math.max(1, source.round),
  };
}

/** The paid seconds still to run. The clock stands still in a fight, so its rounds are counted on top. */
export function secondsLeft(term: Term, payments: number, elapsed: number, round: number): number {
  return term.seconds + payments * term.period - elapsed - Math.max(0, round - term.round) * ROUND;
}

export function maintenanceModifiers(maintained: number): Modifier[] {
  return maintained > 0 ? [modifier("maintained", -maintained)] : [];
}

export interface Upkeeping {
  /** Null if the caster cannot pay. */
  paid: { text: Phrase; changes: Change[] } | null;
  ending: Change[];
}

/** The upkeep is paid, unless the caster would rather let the power go. */
export const upkeepRules: ActionRules<Upkeeping, never> = {
  ...noRoll,
  resolve(record) {
    const { paid, ending } = record.check;
    if (!paid || hasChosen(record, LET_GO)) {
      return outcomeOf([null, ruled(say(paid ? "power.ended" : "power.unpaid"), "plain", ...ending)]);
    }
    const offers = [{ id: LET_GO, label: say("power.letGo"), by: record.actor.uuid }];
    return outcomeOf([null, { ...ruled(paid.text, "good", ...paid.changes), offers }]);
  },
};
