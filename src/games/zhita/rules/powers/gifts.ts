import type { Rank } from "../../../savage/rules/feature.ts";
import type { Allowance } from "../../../savage/rules/powers/learning.ts";
import type { Risk } from "../../../savage/rules/powers/mishap.ts";

/** By the key of its edge: the trait it casts with, the powers it comes with, and how many are chosen. */
export const GIFTS: Readonly<Record<string, { trait: string; given: string[]; chosen: number }>> = {
  nanotechnology: { trait: "nanotechnology", given: [], chosen: 3 },
  "princess-blood": { trait: "spirit", given: ["void"], chosen: 0 },
  "ancient-law": { trait: "smarts", given: ["smite"], chosen: 0 },
};

export const NEW_POWER = "new-power";
const ECONOMY = 2;

/** The stats that only Zhita's powers and miscasts change. Most are a yes or no. */
export const MISCAST_STATS = [
  "noConcentration",
  "noGift",
  "noNanotechnology",
  "noMouth",
  "borrowedGift",
  "airless",
  "blades",
];
export const ZHITA_POWER_STATS = ["loadTimes", "overload", "paceSet", ...MISCAST_STATS];

/** `features` are keys, with New Power once for each time it was taken. */
export function allowanceFor(features: readonly string[], rank: Rank): Allowance {
  const gifts = features.flatMap((key) => (Object.hasOwn(GIFTS, key) && GIFTS[key]) || []);
  const learnt = gifts.length > 0 ? features.filter((key) => key === NEW_POWER).length : 0;
  return { given: gifts.flatMap(({ given }) => given), chosen: (gifts[0]?.chosen ?? 0) + learnt, rank };
}

/** Economy mode takes 2 off the whole cost, and stops at nothing. */
export function economised(cost: number, economy: boolean): { spent: number; saved: number } {
  const saved = economy ? Math.min(cost, ECONOMY) : 0;
  return { spent: cost - saved, saved };
}

export function riskOf(economy: boolean, wizard: boolean): Risk {
  if (!economy) return "both";
  return wizard ? "skill" : "either";
}
