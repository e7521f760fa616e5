import { type TERRAINS, priceOf } from "./gear.ts";
import { pairPrice } from "./prices.ts";

export type Terrain = (typeof TERRAINS)[number];

/** Anyone may keep these, at this price each. */
export const LIVESTOCK = ["hen", "rooster"];
export const LIVESTOCK_PRICE = 4;

/** In eggs; null for what is not sold there. Only the Coast sells pairs. */
export function askingPrice(complexity: Record<Terrain, number>, terrain: Terrain, pair: boolean): number | null {
  if (!pair) return priceOf(complexity[terrain]);
  return terrain === "coast" ? pairPrice(complexity.coast) : null;
}
