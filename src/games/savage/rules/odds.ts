import { Arguments } from "../../../core/rules/arguments.ts";
import { chanceOfAtLeast } from "../../../core/rules/dice.ts";
import { chanceAcingOnOne } from "./aces.ts";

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

/** What a few edges change about a trait roll's dice. */
export interface RollInput extends OddsInput {
  wildSides?: number;
  /** How many trait dice are rolled, of which the best counts. */
  dice?: number;
  /** A 1 on the trait die is rolled once more. */
  rerollsOne?: boolean;
  acesOnOne?: boolean;
}

function dieChance({ acesOnOne }: RollInput): typeof chanceOfAtLeast {
  return acesOnOne ? chanceAcingOnOne : chanceOfAtLeast;
}

export function chanceToReach(input: RollInput, target: number): number {
  const { die, wild, modifier = 0, wildSides = WILD_DIE, dice = 1, rerollsOne = false } = input;
  // Double ones fail whatever the modifiers, and they are the only way for a Wild Card to show less than 2.
  const needed = wild ? Math.max(target - modifier, 2) : target - modifier;
  const atLeast = dieChance(input);
  const traitDie = atLeast(die, needed) * (rerollsOne && needed > 1 ? 1 + 1 / die : 1);
  const others = [...Array.from({ length: dice - 1 }, () => traitDie), wild ? atLeast(wildSides, needed) : 0];
  return others.reduce((either, other) => either + other - either * other, traitDie);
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
    success: chanceToReach({ die, wild, modifier }, target),
    raise: chanceToReach({ die, wild, modifier }, target + RAISE),
    criticalFailure: wild ? 1 / (die * WILD_DIE) : 0,
  };
}

/** The chance of reaching `target` with the trait die first showing an even face, as an unstable explosive needs. */
export function chanceOnEvenFace(input: RollInput, target: number): number {
  const { die, wild, modifier = 0, wildSides = WILD_DIE } = input;
  const atLeast = dieChance(input);
  const needed = target - modifier;
  const wildDie = wild ? atLeast(wildSides, needed) : 0;
  let chance = 0;
  for (let face = 2; face <= die; face += 2) {
    const traitDie = face === die ? atLeast(die, needed - die) : Number(face >= needed);
    chance += (traitDie + wildDie - traitDie * wildDie) / die;
  }
  return chance;
}

/** The chance of totalling 4 or more and beating the other side's roll. */
export function opposedChance(actor: RollInput, defender: RollInput, winsTies = false): number {
  let chance = 0;
  // Aces have no upper limit, so the sum stops where the rest is too small for a number to hold.
  for (let total = TARGET_NUMBER; chanceToReach(actor, total) > Number.EPSILON; total++) {
    const exactly = chanceToReach(actor, total) - chanceToReach(actor, total + 1);
    chance += exactly * (1 - chanceToReach(defender, total + Number(winsTies)));
  }
  return chance;
}
