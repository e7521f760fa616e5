import { type Change, gain } from "../../../core/rules/changes.ts";
import { type ActionRules, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { correctionOf } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { switchesOf } from "./check.ts";
import { TREATED, hold } from "./conditions.ts";
import { stateOf } from "./derive.ts";
import { succeeds } from "./percentile.ts";
import { oddsOf, percentileRoll, verdictOn } from "./roll.ts";
import { type Effort, termsOf } from "./test.ts";
import { turnStep } from "./ticks.ts";

export const DAMAGE = "system.damage";
export const MAX_DAMAGE = 9999;

/** Somebody's Health as a card found it. */
export interface Body {
  uuid: string;
  health: number;
  damage: number;
  /** A fresh injury may be given first aid again. */
  reopens: Change[];
}

export function harmed({ uuid, health, reopens }: Body, amount: number, reason?: Phrase): Step {
  if (amount <= 0) return step({ rows: [verdict(say("amake.harm.none"), "plain", reason)] });
  const state = stateOf(health - amount);
  const rows = [
    verdict(say("amake.harm.dealt", { number: amount }), "harm", reason),
    ...(state === stateOf(health) ? [] : [verdict(say(`amake.harm.${state}`), "harm")]),
  ];
  return step({ rows, changes: [gain(uuid, DAMAGE, amount, MAX_DAMAGE), ...reopens] });
}

export function healed({ uuid, health, damage }: Body, amount: number): Step {
  const number = Math.min(amount, damage);
  if (number <= 0) return ruled(say("amake.heal.none"), "plain");
  const wakes = stateOf(health) !== "active" && stateOf(health + number) === "active";
  return joined(
    ruled(say("amake.heal.restored", { number }), "good", gain(uuid, DAMAGE, -number)),
    wakes ? ruled(say("amake.heal.wakes"), "great") : step(),
  );
}

export function healingPerDay(stamina: number, staminaPerHealth: number): number {
  return Math.max(1, Math.floor(stamina / staminaPerHealth));
}

export interface Patient extends Body {
  /** First aid has done all that it can for these injuries. */
  treated: boolean;
}

export const firstAidRules: ActionRules<Effort, Patient> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const { result, ...roll } = percentileRoll(record, termsOf(record));
    if (!result) return outcomeOf([null, roll]);
    const own = joined(roll, step({ rows: [verdictOn(result)] }), turnStep(actor.uuid, check.turn));
    const [patient] = targets;
    if (!patient || !succeeds(result.grade)) return outcomeOf([null, own]);

    const { party, defence } = patient;
    const value = defence.treated ? 0 : result.sum;
    const amount = correctionOf(record, party.uuid, "healing") ?? value;
    const treats = amount > 0 && defence.damage > 0;
    const care = step({
      changes: treats ? [hold(party.uuid, TREATED, { detail: check.turn.standing?.fight ?? "" })] : [],
      amounts: [{ key: "healing", label: say("amake.heal.amount"), value }],
    });
    return outcomeOf([null, own], [party, joined(healed(defence, amount), care)]);
  },
  odds: (record) => [oddsOf(termsOf(record), null)],
  modifiers: ({ check, intent }) => switchesOf(check.roll, intent.adjustments),
};
