import { say } from "../../../core/rules/phrase.ts";
import { type Sum, sumOf, totalOf } from "../../../core/rules/sum.ts";

export const MAX_LEVEL = 12;
export const KARMA_LIMIT = 6;
const HIT_DICE = [4, 6, 8];

/** Where each level's hit die is kept. */
export const LEVEL_KEYS = Array.from({ length: MAX_LEVEL }, (_, index) => `level${index + 1}`);

/** The die that a level was taken with, and what it showed. */
export interface HitDie {
  sides: number;
  face: number;
}

export function hitDieSides(improvements: number): number {
  return HIT_DICE[Math.min(improvements, HIT_DICE.length - 1)] ?? 4;
}

/** One at each odd level. */
export function featsBy(level: number): number {
  return Math.ceil(level / 2);
}

/** Every level gives at least one point, however frail the character. */
export function pointsOf({ face }: HitDie, constitution: number): number {
  return Math.max(1, face + constitution);
}

export function hitPoints(dice: readonly HitDie[], constitution: number): Sum {
  const rolled = totalOf(dice.map(({ face }) => ({ value: face })));
  const total = totalOf(dice.map((die) => ({ value: pointsOf(die, constitution) })));
  return sumOf(
    { label: say("oldschool.part.hitDice"), value: rolled },
    { label: say("oldschool.ability.con"), value: total - rolled },
  );
}

/** The fewest hit points that a creature can have and live. */
export function lastBreath(constitution: number): number {
  return 0 - Math.max(0, constitution);
}

export function stateAt(points: number, lowest: number): "standing" | "unconscious" | "dead" {
  if (points < lowest) return "dead";
  return points > 0 ? "standing" : "unconscious";
}

/** A night also wakes the unconscious, with at least one point. */
export function restored(level: number, constitution: number, points: number): number {
  return Math.max(1, level + constitution, 1 - points);
}
