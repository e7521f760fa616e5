import { Arguments } from "../../../core/rules/arguments.ts";

export const MIN_SIZE = -2;
export const MAX_SIZE = 8;
const SIZE_FACTORS = [0.25, 0.5, 1, 2, 3, 5, 7, 10, 13, 16, 20];

export type LoadLevel = "none" | "light" | "medium" | "heavy";

/** The most that can be carried with no overload, with a light one and with a medium one. */
export type LoadLimits = [number, number, number];

export interface LoadInput {
  /** The Strength die's sides; d12+2 counts as 14, and d4−1 as 3. */
  strength: number;
  /** From −2 to 8. */
  size: number;
  /** In hens. */
  carried: number;
}

export interface Load {
  capacity: number;
  limits: LoadLimits;
  level: LoadLevel;
}

export function limitsOf(capacity: number): LoadLimits {
  return [capacity, capacity * 2, capacity * 4];
}

/** A load equal to a limit stays in the lighter band. */
export function levelOf(carried: number, [none, light, medium]: LoadLimits): LoadLevel {
  if (carried <= none) return "none";
  if (carried <= light) return "light";
  return carried <= medium ? "medium" : "heavy";
}

/** How much a creature can carry, and how overloaded it is. */
export function load(input: LoadInput): Load {
  const check = new Arguments("zhita.load", input);
  const { strength, size, carried } = input;
  check.number("strength", strength, { min: 1 });
  check.number("size", size, { min: MIN_SIZE, max: MAX_SIZE });
  check.number("carried", carried, { min: 0, integer: false });

  const capacity = strength * (SIZE_FACTORS[size - MIN_SIZE] ?? 1);
  const limits = limitsOf(capacity);
  return { capacity, limits, level: levelOf(carried, limits) };
}
