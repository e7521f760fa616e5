import { type Amount, gain } from "../../../../core/rules/changes.ts";
import { HOUR, MINUTE } from "../../../../core/rules/time.ts";

export const STARTING_POINTS = 10;
export const MAX_POWER_POINTS = 999;
export const SPENT = "system.power.spent";
export const HERBS_SPENT = "system.power.herbs";

export interface Pool {
  most: number;
  spent: number;
  /** The part of what is spent that potions and bound spirits hold. */
  held: number;
}

/** A caster's power points, and those that Herbalism adds for potions alone. */
export interface Pools {
  own: Pool;
  herbs: Pool;
}

export function leftIn({ most, spent }: Pool): number {
  return Math.max(0, most - spent);
}

export function recoverable({ spent, held }: Pool): number {
  return Math.max(0, spent - held);
}

export function herbPoints(most: number): number {
  return Math.floor(most / 2);
}

/** The seconds in which one point comes back. */
export function rechargeTime(has: (edge: string) => boolean): number {
  if (has("improved-rapid-recharge")) return 15 * MINUTE;
  return has("rapid-recharge") ? 30 * MINUTE : HOUR;
}

export type Share = Record<keyof Pools, number>;

/** What a cost takes from each pool; null if they do not cover it. A potion draws on Herbalism's first. */
export function shareOf(pools: Pools, cost: number, potion: boolean): Share | null {
  const herbs = potion ? Math.min(cost, leftIn(pools.herbs)) : 0;
  return cost - herbs <= leftIn(pools.own) ? { own: cost - herbs, herbs } : null;
}

/** Where returning points go: the caster's own pool fills first. */
export function regained(pools: Pools, points: number): Share {
  const own = Math.min(points, recoverable(pools.own));
  return { own, herbs: Math.min(points - own, recoverable(pools.herbs)) };
}

/** A `sign` of 1 spends the share, and −1 gives it back. */
export function booked(uuid: string, { own, herbs }: Share, sign: 1 | -1): Amount[] {
  return [gain(uuid, SPENT, sign * own), gain(uuid, HERBS_SPENT, sign * herbs)].filter(({ delta }) => delta !== 0);
}
