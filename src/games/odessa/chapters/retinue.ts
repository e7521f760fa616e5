import type { Chapter } from "../../../core/chapter.ts";
import { retinue } from "../../savage/chapters/retinue.ts";
import { companion, deliverCompanions } from "../actions/companion.ts";
import { companionSection } from "../apps/sections.ts";
import { odessaGuide } from "../creation/guide.ts";
import { OdessaActorModel } from "../models/actor.ts";
import type { Movement } from "../rules/movements.ts";

const RANK_AND_FILE: Record<Movement, string> = {
  red: "red-soldier",
  white: "white-volunteer",
  green: "green-rebel",
  black: "raider",
};

/** Followers come from their leader's Movement. */
export const followers: Chapter = retinue(odessaGuide, (leader) =>
  leader instanceof OdessaActorModel && leader.movement ? RANK_AND_FILE[leader.movement] : "raider",
);

export const companions: Chapter = { actions: [companion], sections: [companionSection], start: deliverCompanions };
