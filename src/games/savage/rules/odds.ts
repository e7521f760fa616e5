import { Arguments } from "../../../core/rules/arguments.ts";
import { chanceOfAtLeast } from "../../../core/rules/dice.ts";

export const TARGET_NUMBER = 4;
export const RAISE = 4;
export const WILD_DIE = 6;

export interface OddsInput {
  /** The trait die's number of sides. */
  die: number;
  /** Whether a wild die is rolled beside it. */
  wild: boolean;
  /** 0 if left out. */
  modifier?: number;
  /** 4 if left out. */
  target?: number;
}

export interface TraitOdds {
  /** The chance of a success or better, from 0 to 1. */
  success: number;
  /** The chance of at least one raise. */
  raise: number;
  criticalFailure: number;
}

function chanceToReach({ die, wild, modifier = 0 }: OddsInput, target: number): number {
  // Double ones fail whatever the modifiers, and they are the only way for a Wild Card to show less than 2.
  const needed = wild ? Math.max(target - modifier, 2) : target - modifier;
  const traitDie = chanceOfAtLeast(die, needed);
  const wildDie = wild ? chanceOfAtLeast(WILD_DIE, needed) : 0;
  return traitDie + wildDie - traitDie * wildDie;
}

/** The exact odds of a trait roll, with aces. */
export function odds(input: OddsInput): TraitOdds {
  const check = new Arguments("savage.odds", input);
  const { die, wild, modifier = 0, target = TARGET_NUMBER } = input;
  check.number("die", die, { min: 2 });
  check.boolean("wild", wild);
  check.number("modifier", modifier);
  check.number("target", target);
  return {
    success: chanceToReach(input, target),
    raise: chanceToReach(input, target + RAISE),
    criticalFailure: wild ? 1 / (die * WILD_DIE) : 0,
  };
}

/** The chance of reaching `target` with the trait die first showing an even face, as an unstable explosive needs. */
export function chanceOnEvenFace({ die, wild, modifier = 0 }: OddsInput, target: number): number {
  const needed = target - modifier;
  const wildDie = wild ? chanceOfAtLeast(WILD_DIE, needed) : 0;
  let chance = 0;
  for (let face = 2; face <= die; face += 2) {
    const traitDie = face === die ? chanceOfAtLeast(die, needed - die) : Number(face >= needed);
    chance += (traitDie + wildDie - traitDie * wildDie) / die;
  }
  return chance;
}

/** The chance of totalling 4 or more and beating the other side's roll. */
export function opposedChance(actor: OddsInput, defender: OddsInput): number {
  let chance = 0;
  // Aces have no upper limit, so the sum stops where the rest is too small for a number to hold.
  for (let total = TARGET_NUMBER; chanceToReach(actor, total) > Number.EPSILON; total++) {
    const exactly = chanceToReach(actor, total) - chanceToReach(actor, total + 1);
    chance += exactly * (1 - chanceToReach(defender, total));
  }
  return chance;
}
