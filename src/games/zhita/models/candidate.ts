import { candidateAt } from "../../savage/models/catalogue.ts";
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

export function candidateOf(model: ZhitaActorModel): Candidate {
  // A creature has no Transcendence, so no rank holds it back.
  return candidateAt(model, model instanceof HeroModel ? rankOf(model.transcendence) : "legendary");
}
