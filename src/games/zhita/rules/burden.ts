import type { Bonus } from "../../../core/rules/bonuses.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { type Part, type Sum, reduced, sumOf, totalOf } from "../../../core/rules/sum.ts";
import type { Possession } from "./gear.ts";
import { type LoadLevel, type LoadLimits, levelOf, limitsOf } from "./load.ts";
import { coversAnything } from "./words.ts";

const SPEED_PENALTIES = { none: 0, light: -2, medium: -4, heavy: -Infinity };
const STRAIN = -2;

export interface Burden {
  carried: Sum;
  capacity: Sum;
  limits: LoadLimits;
  level: LoadLevel;
}

function labelOf(level: LoadLevel): Phrase {
  return say(`zhita.load.${level}`);
}

/** `printed` are a stat block's limits, which then move by as much as the capacity has. */
export function burdenOf(
  items: readonly Possession[],
  capacity: Sum,
  printed: LoadLimits | null,
  borne: readonly Part[] = [],
): Burden {
  const shift = capacity.total - (printed?.[0] ?? 0);
  const limits: LoadLimits = printed
    ? [capacity.total, printed[1] + shift * 2, printed[2] + shift * 4]
    : limitsOf(capacity.total);
  const weights = items.map((item) => ({ value: item.weight * item.quantity }));
  const awkward = items.find((item) => item.quantity > 0 && item.words.includes("awkward") && coversAnything(item));
  const carried = sumOf(
    // Rounded so that tenths which add up to a limit do not tip over it.
    { label: say("zhita.load.gear"), value: Math.round(totalOf(weights) * 1000) / 1000 },
    ...(awkward ? [{ label: awkward.name, value: capacity.total * 2 }] : []),
    ...borne,
  );
  return { carried, capacity, limits, level: levelOf(carried.total, limits) };
}

/** Something may stiffen a body as a load would: each of `stiffness` names a level, from 1 for light. */
export function atLeast(burden: Burden, stiffness: readonly Part[]): Burden {
  const levels: LoadLevel[] = ["none", "light", "medium", "heavy"];
  const index = Math.max(levels.indexOf(burden.level), ...stiffness.map(({ value }) => value));
  return { ...burden, level: levels[index] ?? "heavy" };
}

/** From a medium overload on: −2 to Parry, and to Agility, Strength and their skills. */
export function overloadBonuses(level: LoadLevel): Bonus[] {
  if (level !== "medium" && level !== "heavy") return [];
  const strain = { key: "overload", label: labelOf(level), value: STRAIN, situational: false };
  return ["parry", "linked.agility", "linked.strength"].map((stat) => ({ ...strain, stat }));
}

export function slowed(speed: Sum, level: LoadLevel): Sum {
  const penalty: Part = { label: labelOf(level), value: SPEED_PENALTIES[level] };
  return reduced(speed, penalty, 0);
}

/** Running and climbing keep their speed under a load, until it stops all movement. */
export function stoppedIfHeavy(speed: Sum, level: LoadLevel): Sum {
  return level === "heavy" ? slowed(speed, level) : speed;
}
