import { candidateAt } from "../../savage/models/catalogue.ts";
import type { Candidate } from "../../savage/rules/feature.ts";
import { rankOf } from "../rules/transcendence.ts";
import type { ZhitaActorModel } from "./actor.ts";
import { HeroModel } from "./hero.ts";

/** The packs that hold features. */
export const FEATURE_SUBJECTS = ["origins", "edges", "hindrances"];

export function candidateOf(model: ZhitaActorModel): Candidate {
  // A creature has no Transcendence, so no rank holds it back.
  return candidateAt(model, model instanceof HeroModel ? rankOf(model.transcendence) : "legendary");
}
