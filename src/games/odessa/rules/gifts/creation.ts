/** The Gift of a hero who is still being made. */
import { POWER_SKILL } from "../../../savage/rules/feature.ts";
import type { Character } from "../../../savage/rules/advances.ts";
import type { Allowance, PowerEntry } from "../../../savage/rules/powers/learning.ts";
import type { Catalogue, Draft } from "../creation/draft.ts";
import { FORTUNE, allowanceFor, giftAmong, startingPowers } from "./gifts.ts";

export function startingAllowance({ features, ratings }: Character): Allowance {
  return allowanceFor(features, startingPowers(giftAmong(features)?.key ?? "", ratings), "novice");
}

export function powersIn({ powers: ids }: Draft, { powers = [] }: Catalogue): (PowerEntry & { skill: string })[] {
  return powers.filter(({ id }) => ids.includes(id)).map((power) => ({ ...power, skill: POWER_SKILL + power.name }));
}

/** The keys of the skills that Fortune's powers are. */
export function fortuneSkills(draft: Draft, catalogue: Catalogue, features: readonly string[]): string[] {
  return features.includes(FORTUNE) ? powersIn(draft, catalogue).map(({ skill }) => skill) : [];
}
