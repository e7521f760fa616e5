import { chainTotal } from "../../../core/rules/dice.ts";
import { type Modifier, netModifier } from "../../../core/rules/modifiers.ts";
import type { Offer, Row } from "../../../core/rules/outcome.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen, thrownIn } from "../../../core/rules/record.ts";
import { type Step, joined, step } from "../../../core/rules/steps.ts";

export const D20 = 20;
export const FAVOUR = "favour";

export interface Roller {
  uuid: string;
  name: string;
  /** Whether Divine Favour is still theirs to use. */
  favour: boolean;
}

interface Wanted {
  slot: string;
  label: Phrase;
  sides: number[];
  modifiers: Modifier[];
}

export interface Rolled extends Step {
  /** The dice alone, and with the modifiers. Null until they are rolled. */
  result: { face: number; total: number } | null;
  /** The offer of Divine Favour, for the caller to make if the roll is worth mending. */
  reroll: Offer[];
}

/** Like `joined`, but keeps every step's correctable numbers. */
export function together(...steps: Step[]): Step {
  const amounts = steps.flatMap((each) => each.amounts ?? []);
  return { ...joined(...steps), amounts: amounts.length > 0 ? amounts : undefined };
}

/** Dice that are added up, and that Divine Favour may throw again to keep the better. */
export function rolled(record: ActionRecord, { slot, label, sides, modifiers }: Wanted, by: Roller): Rolled {
  const own = `${FAVOUR}:${by.uuid}:`;
  const slots = hasChosen(record, own + slot) ? [slot, `${slot}.again`] : [slot];
  const missing = sides.length > 0 ? slots.filter((each) => !thrownIn(record, each)) : [];
  if (missing.length > 0) {
    const dice = sides.map((each) => ({ sides: each, aces: false }));
    const needs = missing.map((each) => ({ slot: each, dice, keep: "all" as const }));
    return { ...step({ needs }), result: null, reroll: [] };
  }

  const throws = slots.map((each) => thrownIn(record, each)?.dice ?? []);
  const sums = throws.map((dice) => chainTotal(dice.flatMap(({ faces }) => faces)));
  const face = Math.max(...sums);
  const total = face + netModifier(modifiers);
  const tries = throws.map((dice, index) => ({
    dice: dice.map((die) => ({ ...die, role: label, special: false, kept: true })),
    kept: index === sums.indexOf(face),
  }));
  const row: Row = { type: "roll", label, tries, modifiers, total };
  const open = by.favour && face < chainTotal(sides) && !record.choices.some(({ offer }) => offer.startsWith(own));
  const reroll = open
    ? [{ id: own + slot, label: say("oldschool.reroll", { roll: label }), by: by.uuid, cost: FAVOUR }]
    : [];
  return { ...step({ rows: [row] }), result: { face, total }, reroll };
}

/** Meeting the number succeeds; a natural 20 always does, and a natural 1 never. */
export function passes({ face, total }: { face: number; total: number }, target: number): boolean {
  return face === D20 || (face !== 1 && total >= target);
}

/** The chance to pass with a natural roll of `from` or more. */
export function chanceToPass(modifiers: readonly Modifier[], target: number, from = 1): number {
  const net = netModifier(modifiers);
  const faces = Array.from({ length: D20 }, (_, index) => index + 1);
  return faces.filter((face) => face >= from && passes({ face, total: face + net }, target)).length / D20;
}

/** Offers a failed roll's reroll. In a round, those who act later wait for the answer. */
export function secondChance(record: ActionRecord, { reroll }: Rolled, by: Roller, waits: boolean): Step {
  const [offer] = reroll;
  if (!offer || !waits) return step({ offers: reroll });
  const keep = `keep:${offer.id}`;
  if (hasChosen(record, keep)) return step();
  const offers = [offer, { id: keep, label: say("oldschool.keep"), by: by.uuid }];
  return step({ offers, wait: { name: by.name, skip: keep } });
}
