import { DOT } from "./traits.ts";

export const TRACKS = ["failed", "hardened"] as const;
export type Track = (typeof TRACKS)[number];

export const MAX_MARKS = 10;
export const STRESS_LEVELS = Array.from({ length: MAX_MARKS }, (_, index) => index + 1);

export const SEVERITIES = ["minor", "serious", "severe"] as const;
export type Severity = (typeof SEVERITIES)[number];
const MARKS_PER_PSYCHOSIS = 3;

/** The first mark of each of a track's five bands. */
const BANDS = { failed: [1, 3, 5, 7, 9], hardened: [1, 4, 6, 8, 9] };

export function trackPath(track: Track): string {
  return `system.sanity.${track}`;
}

/** From 1 to 5, or 0 on a clean track. */
export function bandOf(track: Track, marks: number): number {
  return BANDS[track].filter((first) => marks >= first).length;
}

export function stressMinimum(level: number, hardened: number): number {
  return Math.max(0, level - hardened) * DOT;
}

/** The next Psychosis that Failed marks have earned, given how many they have brought already. */
export function psychosisDue(failed: number, brought: number): Severity | undefined {
  return Math.floor(failed / MARKS_PER_PSYCHOSIS) > brought ? SEVERITIES[brought] : undefined;
}
