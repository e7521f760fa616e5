import { RANKS, type Rank } from "../../savage/rules/feature.ts";

export const FIRST_TRANSCENDENCE = 3;
export const MAX_TRANSCENDENCE = 99;

const THRESHOLD_STEP = 4;

/** How many of 8, 12, 16 and so on have been reached. Each allows one attribute raise. */
export function thresholdsAt(transcendence: number): number {
  return Math.max(0, Math.floor(transcendence / THRESHOLD_STEP) - 1);
}

/** The Transcendence at which the threshold after `reached` others lies. */
export function nextThreshold(reached: number): number {
  return (reached + 2) * THRESHOLD_STEP;
}

export function rankOf(transcendence: number): Rank {
  return RANKS[thresholdsAt(transcendence)] ?? "legendary";
}
