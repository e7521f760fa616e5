import { say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import type { Advance, AdvanceKind, Character, FeatureEntry, Terms } from "../../savage/rules/advances.ts";
import { advancesAt, experienceFor, mayRaiseAttribute, nextAdvance, rankAt } from "../../savage/rules/experience.ts";
import { learningFactor, skillsWith, specialisedSkill } from "./skills.ts";
import { POWER_SKILL } from "../../savage/rules/feature.ts";
import { takenThisRank } from "./gifts/gifts.ts";
import type { Rank } from "../../savage/rules/feature.ts";

const SPECIALISATION_COST = 0.5;

/** What a hero has earned, and spent it on. */
export interface Career {
  experience: number;
  taken: readonly { kind: AdvanceKind; cost: number; keys?: readonly string[] }[];
}

/** Negative if more was spent than earned. */
export function unspent({ experience, taken }: Career): number {
  return advancesAt(experience) - totalOf(taken.map(({ cost }) => ({ value: cost })));
}

function costOfKey(key: string, { features }: Character): number {
  return (specialisedSkill(key) ? SPECIALISATION_COST : 1) * learningFactor(key, features);
}

/** In advances. One that touches an Education skill counts twice for the uneducated. */
export function advanceCost({ keys }: Advance, character: Character): number {
  return Math.max(...keys.map((key) => costOfKey(key, character)));
}

/** Advances saved up are spent at the rank that earned them. */
function rankOfNext({ experience, taken }: Career): Rank {
  return rankAt(Math.min(experience, experienceFor(nextAdvance(taken))));
}

export function termsOf(career: Career, entries: readonly FeatureEntry[]): Terms {
  const left = unspent(career);
  const rank = rankOfNext(career);
  const boughtAtRank = career.taken.flatMap(({ keys = [] }, index) =>
    rankOfNext({ ...career, taken: career.taken.slice(0, index) }) === rank ? keys : [],
  );
  return {
    rank,
    creating: false,
    entries,
    noFields: true,
    skillsFor({ features, ratings }) {
      const powers = Object.keys(ratings).flatMap((key) =>
        key.startsWith(POWER_SKILL) ? [[key, "spirit"] as const] : [],
      );
      return { ...skillsWith(({ gift }) => features.includes(gift)), ...Object.fromEntries(powers) };
    },
    closed(kind) {
      if (left <= 0) return [say("growth.reason.noneLeft")];
      return reasonIf(kind === "attribute" && !mayRaiseAttribute(career.taken), say("odessa.growth.oncePerRank"));
    },
    tooDear(key, character) {
      const [cost, skill] = [costOfKey(key, character), specialisedSkill(key)];
      if (skill && !character.ratings[skill]) return [say("growth.reason.untrained")];
      return [
        ...takenThisRank(key, character.features, rank, boughtAtRank),
        ...reasonIf(left > 0 && cost > left, say("creation.tooDear", { cost, left })),
      ];
    },
  };
}
