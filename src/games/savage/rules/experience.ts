import type { AdvanceKind } from "./advances.ts";
import { RANKS, type Rank } from "./feature.ts";

export const MAX_EXPERIENCE = 999;
export const XP_A_RANK = 20;
const XP_AN_ADVANCE = 5;
const LEGENDARY_XP = 80;
const XP_A_LEGENDARY_ADVANCE = 10;
const ADVANCES_TO_LEGENDARY = LEGENDARY_XP / XP_AN_ADVANCE;

export function rankAt(experience: number): Rank {
  return RANKS[Math.floor(experience / XP_A_RANK)] ?? "legendary";
}

export function advancesAt(experience: number): number {
  if (experience <= LEGENDARY_XP) return Math.floor(experience / XP_AN_ADVANCE);
  return ADVANCES_TO_LEGENDARY + Math.floor((experience - LEGENDARY_XP) / XP_A_LEGENDARY_ADVANCE);
}

/** The experience that brings an advance. The first is number 1. */
export function experienceFor(advance: number): number {
  if (advance <= ADVANCES_TO_LEGENDARY) return advance * XP_AN_ADVANCE;
  return LEGENDARY_XP + (advance - ADVANCES_TO_LEGENDARY) * XP_A_LEGENDARY_ADVANCE;
}

interface Spent {
  kind: AdvanceKind;
  cost: number;
}

/** The number of the advance that is spent after these. */
export function nextAdvance(taken: readonly Spent[]): number {
  return Math.floor(taken.reduce((sum, { cost }) => sum + cost, 0)) + 1;
}

/** An attribute rises once in each rank, and with every second advance of a Legend. */
export function mayRaiseAttribute(taken: readonly Spent[]): boolean {
  const last = taken.findLastIndex(({ kind }) => kind === "attribute");
  if (last < 0) return true;
  const [then, next] = [nextAdvance(taken.slice(0, last)), nextAdvance(taken)];
  const rank = rankAt(experienceFor(then));
  return rank === "legendary" ? next - then >= 2 : rank !== rankAt(experienceFor(next));
}
