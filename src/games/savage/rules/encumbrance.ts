import type { Bonus } from "../../../core/rules/bonuses.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type Sum, sumOf } from "../../../core/rules/sum.ts";
import { scaledBy } from "./numbers.ts";

const KILOGRAMS_A_SIDE = 2.5;
const WORST_PENALTY = 3;

export interface Encumbrance {
  carried: Sum;
  limit: Sum;
  /** To Agility, Strength and their skills. */
  penalty: number;
  /** Past four times the limit, nobody can walk. */
  immobile: boolean;
}

/** Weights are in kilograms. `percents` raise the limit, as Brawny does. */
export function encumbranceOf(strength: number, weight: number, percents: readonly Bonus[] = []): Encumbrance {
  const limit = scaledBy(sumOf({ label: say("savage.load.byStrength"), value: strength * KILOGRAMS_A_SIDE }), percents);
  // Rounded so that tenths which add up to a limit do not tip over it.
  const carried = sumOf({ label: say("savage.load.gear"), value: Math.round(weight * 1000) / 1000 });
  const begun = Math.max(0, Math.ceil(carried.total / Math.max(limit.total, 1)) - 1);
  return { carried, limit, penalty: 0 - Math.min(begun, WORST_PENALTY), immobile: begun > WORST_PENALTY };
}

export function encumbranceBonuses({ penalty: value }: Encumbrance): Bonus[] {
  const strain = { key: "encumbered", label: say("savage.load.penalty"), value, situational: false };
  return ["linked.agility", "linked.strength"].map((stat) => ({ ...strain, stat }));
}
