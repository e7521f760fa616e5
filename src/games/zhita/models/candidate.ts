import type { Candidate, FeatureKind } from "../../savage/rules/feature.ts";
import { rankOf } from "../rules/transcendence.ts";
import type { ZhitaActorModel } from "./actor.ts";
import { HeroModel } from "./hero.ts";

/** The pack that holds each kind of feature. */
export const FEATURE_PACKS = {
  race: "origins",
  class: "origins",
  edge: "edges",
  hindrance: "hindrances",
} satisfies Partial<Record<FeatureKind, string>>;

export const FEATURE_SUBJECTS = [...new Set(Object.values(FEATURE_PACKS))];

/** Requirements read the dice as they were bought, so an injury takes no edge away and a drink earns none. */
export function candidateOf(model: ZhitaActorModel): Candidate {
  const { attributes, skills, customSkills } = model;
  const custom = Object.fromEntries(customSkills.map(({ rating }, index) => [`custom.${index}`, rating]));
  const fields = customSkills.filter(({ attribute }) => attribute === "smarts").map(({ rating }) => rating);
  return {
    // A creature has no Transcendence, so no rank holds it back.
    rank: model instanceof HeroModel ? rankOf(model.transcendence) : "legendary",
    wildCard: model.frame.wildCard,
    creating: false,
    ratings: { ...attributes, ...skills, ...custom },
    knowledges: [skills.knowledge ?? 0, ...fields],
    features: model.features().map(({ key }) => key),
  };
}
