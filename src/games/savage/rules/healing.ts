import { type Change, gain } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { DAY } from "../../../core/rules/time.ts";
import { type Asked, askedRoll, noRoll, ownRoll } from "./asked-roll.ts";
import { FATIGUE, INCAPACITATION_ACTION, MAX_FATIGUE, WOUNDS } from "./conditions.ts";
import { RESTED, UNMENDABLE, holding } from "./health.ts";
import type { Judgement } from "./trait-roll.ts";

export const REST_PERIOD = 5 * DAY;
export const HARDSHIPS = ["hardTravel", "badConditions", "noCare"].map((key) => modifier(key, -2, { on: false }));

/** The wounds on the sheet that keeps them. */
export interface WoundPool {
  uuid: string;
  wounds: number;
  unmendable: number;
  limit: number;
}

/** What a patient needs first. Each takes a success of its own. */
export type Need = "heart" | "stabilise" | "revive" | "mend";

export interface HealingCheck extends Asked {
  need: Need;
  pool: WoundPool;
  /** What a success does for any need but mending. */
  relief: Change[];
  /** Notes the try, whatever comes of it. */
  tried: Change[];
}

function woundsMended({ raises }: Judgement, most: number): number {
  return Math.min(raises > 0 ? 2 : 1, most);
}

function mended({ uuid }: WoundPool, count: number): Step {
  return ruled(say("savage.healing.mended", { count }), count > 1 ? "great" : "good", gain(uuid, WOUNDS, -count));
}

function treated({ need, pool, relief }: HealingCheck, result: Judgement): Step {
  if (!result.success) return ruled(say("savage.healing.failed"), "bad");
  if (need !== "mend") return ruled(say(`savage.healing.done.${need}`), "good", ...relief);
  return mended(pool, woundsMended(result, pool.wounds - pool.unmendable));
}

export const healingRules: ActionRules<HealingCheck, null> = {
  odds: (record) => ownRoll.odds({ ...record, targets: [] }),
  modifiers: (record) => record.check.roll.modifiers,
  resolve(record) {
    const { actor, check, targets } = record;
    const roll = askedRoll(record, actor, check);
    if (!roll.result) return outcomeOf([null, roll]);
    const patient = joined(treated(check, roll.result), step({ changes: check.tried }));
    return outcomeOf([null, roll], [targets[0]?.party ?? actor, patient]);
  },
};

export interface RestCheck extends Asked {
  pool: WoundPool;
  /** How many of the unmendable wounds rest cannot heal either. */
  kept: number;
  now: number;
}

function rested({ pool, kept, roll }: RestCheck, result: Judgement): Step {
  const { uuid, wounds, unmendable, limit } = pool;
  if (result.critical) {
    const followUps = roll.wild && wounds >= limit ? [{ kind: INCAPACITATION_ACTION, actor: uuid }] : [];
    return { ...ruled(say("savage.healing.festers"), "harm", gain(uuid, WOUNDS, 1, limit + 1)), followUps };
  }
  if (!result.success) return ruled(say("savage.healing.failed"), "bad");
  const count = woundsMended(result, wounds - kept);
  const stubborn = Math.max(0, unmendable - (wounds - count));
  return joined(mended(pool, count), step({ changes: stubborn > 0 ? [gain(uuid, UNMENDABLE, -stubborn)] : [] }));
}

export const naturalHealingRules: ActionRules<RestCheck, never> = {
  ...ownRoll,
  resolve(record) {
    const { actor, check } = record;
    const vigor = askedRoll(record, actor, check);
    if (!vigor.result) return outcomeOf([null, vigor]);
    const noted = step({ changes: [holding(check.pool.uuid, RESTED, { detail: String(check.now) })] });
    return outcomeOf([null, joined(vigor, rested(check, vigor.result), noted)]);
  },
};

export function tired(uuid: string, { success }: Judgement): Step {
  if (success) return ruled(say("savage.fatigue.endures"), "good");
  return ruled(say("savage.fatigue.tires"), "harm", gain(uuid, FATIGUE, 1, MAX_FATIGUE));
}

export const fatigueRules: ActionRules<Asked, never> = {
  ...ownRoll,
  resolve(record) {
    const vigor = askedRoll(record, record.actor, record.check);
    return outcomeOf([null, vigor.result ? joined(vigor, tired(record.actor.uuid, vigor.result)) : vigor]);
  },
};

/** Something that takes no roll, such as waking. It is a card so that everyone sees it and the GM can undo it. */
export interface Relief {
  text: Phrase;
  changes: Change[];
}

export const reliefRules: ActionRules<Relief, never> = {
  ...noRoll,
  resolve: ({ check }) => outcomeOf([null, ruled(check.text, "good", ...check.changes)]),
};
