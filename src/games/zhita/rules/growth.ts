import { say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Advance, FeatureEntry, Terms } from "../../savage/rules/advances.ts";
import { ARCANE_SKILLS, COMMON_SKILLS } from "./skills.ts";
import { nextThreshold, rankOf, thresholdsAt } from "./transcendence.ts";

/** The key of both the skill and the gift that opens it. */
export const NANOTECHNOLOGY = "nanotechnology";
export const HERO_SKILLS = { ...COMMON_SKILLS, [NANOTECHNOLOGY]: ARCANE_SKILLS.nanotechnology };

/** What a hero has earned, and spent it on. */
export interface Career {
  transcendence: number;
  advances: number;
  /** Further advances that can only be edges. */
  freeEdges: number;
  taken: readonly Advance[];
  creating: boolean;
}

/** Negative if more was spent than earned. */
export function unspent({ advances, freeEdges, taken }: Career): number {
  return advances + freeEdges - taken.length;
}

export function termsOf(career: Career, entries: readonly FeatureEntry[]): Terms {
  const { transcendence, advances, taken, creating } = career;
  const raises = taken.filter(({ kind }) => kind === "attribute").length;
  const onlyEdges = taken.filter(({ kind }) => kind !== "edge").length >= advances;
  return {
    rank: rankOf(transcendence),
    creating,
    entries,
    skillsFor: ({ features }) => (features.includes(NANOTECHNOLOGY) ? HERO_SKILLS : COMMON_SKILLS),
    closed(kind) {
      if (unspent(career) <= 0) return [say("growth.reason.noneLeft")];
      if (kind !== "edge" && onlyEdges) return [say("growth.reason.onlyEdges")];
      const early = kind === "attribute" && raises >= thresholdsAt(transcendence);
      return reasonIf(early, say("growth.reason.threshold", { value: nextThreshold(raises) }));
    },
  };
}
