import { type Amount, type Change, gain, netAmount } from "../../../core/rules/changes.ts";
import { type ActionRules, type Outcome, note } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { hasChosen } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { noRoll } from "../../savage/rules/asked-roll.ts";

export const CHIPS = "system.chips";
export const COLOURED = "system.coloured";
export const MAX_CHIPS = 99;
/** For a hero, and for a Wild Card of the GM's. */
export const STARTING_CHIPS = 2;
/** A kind of price that only a coloured chip pays. */
export const COLOUR = "colour";

/** Held by one who has used a once-a-game edge, whose key is its detail. */
export const USED_UP = "usedUp";
export const ONCE_A_GAME = ["scavenger", "gadgeteer"];

/** A stored count of chips. */
export interface Purse {
  uuid: string;
  path: string;
  count: number;
}

/** One chip from the first purse that still has any once `owed` is paid. */
export function payChip(purses: readonly Purse[], owed: readonly Change[]): Amount | null {
  const purse = purses.find(({ uuid, path, count }) => count + netAmount(owed, uuid, path) > 0);
  return purse ? { ...gain(purse.uuid, purse.path, -1), price: true } : null;
}

export function allAsOne(allies: number, most: number): number {
  return Math.min(Math.max(allies, 1), most);
}

export interface DemandCheck {
  words: Phrase;
  /** The GM's chip, which is set aside while the player thinks, so that it backs one demand only. */
  stake: Change;
  /** The coloured chip that it turns into. */
  reward: Change;
}

/** The GM asks a hero to act as their Movement would. A refusal costs nobody anything. */
export const demandRules: ActionRules<DemandCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { actor, check } = record;
    const answered = (answer: Step): Outcome => outcomeOf([actor, joined(step({ rows: [note(check.words)] }), answer)]);
    if (hasChosen(record, "refuse")) return answered(ruled(say("odessa.demand.refused"), "plain"));
    if (hasChosen(record, "obey"))
      return answered(ruled(say("odessa.demand.obeyed"), "good", check.stake, check.reward));
    const offers = ["obey", "refuse"].map((id) => ({ id, label: say(`odessa.demand.${id}`), by: actor.uuid }));
    return answered(step({ offers, changes: [check.stake], wait: { name: actor.name, skip: "refuse" } }));
  },
};
