import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { reasonIf } from "../../../../core/rules/picks.ts";
import { RANKS, type Rank } from "../../../savage/rules/feature.ts";
import type { Allowance } from "../../../savage/rules/powers/learning.ts";
import { type Attribute, dieOf } from "../../../savage/rules/traits.ts";
import type { Movement } from "../movements.ts";
import { GIFT_SKILLS } from "../skills.ts";

export const FORTUNE = "fortune";
export const NEW_POWER = "new-power";
export const CREATE_UNDEAD = "create-undead";
const POWER_POINTS = "power-points";

export interface Gift {
  /** The key of its edge. */
  key: string;
  movement: Movement;
  /** Null for Fortune, whose powers are skills of their own. */
  skill: string | null;
  /** The key of the thing that it works through. */
  focus: string;
}

const FOCI: Record<Movement, string> = { red: "mandate", white: "holy-amulet", green: "soil-pouch", black: "talisman" };

export const GIFTS: readonly Gift[] = [...GIFT_SKILLS, { gift: FORTUNE, movement: "black" as const, skill: null }].map(
  ({ gift, movement, skill }) => ({ key: gift, movement, skill, focus: FOCI[movement] }),
);

/** `features` are keys. */
export function giftAmong(features: readonly string[]): Gift | undefined {
  return GIFTS.find(({ key }) => features.includes(key));
}

/** How many powers a Gift starts with, for the attributes its owner has on taking it. */
export function startingPowers(gift: string, ratings: Readonly<Partial<Record<Attribute, number>>>): number {
  if (gift === "witchcraft") return dieOf(ratings.spirit ?? 0).sides;
  return gift === "occultism" ? dieOf(ratings.smarts ?? 0).sides / 2 : 1;
}

/** `features` have New Power once for each time it was taken. */
export function allowanceFor(features: readonly string[], starting: number, rank: Rank): Allowance {
  const gift = giftAmong(features);
  const chosen = gift ? starting + features.filter((key) => key === NEW_POWER).length : 0;
  const barred = gift?.key === FORTUNE ? { [CREATE_UNDEAD]: say("refusal.noUndead") } : undefined;
  return { given: [], chosen, rank, barred };
}

/** Power Points is taken once in each rank. */
export function takenThisRank(
  key: string,
  features: readonly string[],
  rank: Rank,
  boughtAtRank: readonly string[] = [],
): Phrase[] {
  const taken = features.filter((each) => each === POWER_POINTS).length;
  const again = taken > RANKS.indexOf(rank) || boughtAtRank.includes(key);
  return reasonIf(key === POWER_POINTS && again, say("odessa.gift.oncePerRank"));
}

/** Fortune pays in difficulty what the others pay in points. */
export function fortunePenalty(cost: number): number {
  return 0 - Math.floor(cost / 2);
}
