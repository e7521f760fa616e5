/** What Healing's variants and Dispel take away. */
import { say } from "../../../core/rules/phrase.ts";
import {
  type Borne,
  concentrationsOf,
  everyBearer,
  liftsOf,
  longCastOf,
  unfocusing,
} from "../../savage/actions/powers/running-powers.ts";
import { type SpecialEffect, gifts } from "../../savage/gifts.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { CASTING } from "../../savage/rules/powers/marks.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { PARALYSED } from "../rules/forge/conditions.ts";
import { NANOTECHNOLOGY } from "../rules/growth.ts";
import { BLINDED, ONE_EYE } from "../rules/spots.ts";
import { mending, purging } from "../../savage/actions/powers/cures.ts";

export const EYE_INJURIES = [BLINDED, ONE_EYE];

const dispel: SpecialEffect = ({ model, party }) => {
  const isTheirs = ({ trait, holding: { other } }: Borne): boolean => trait === NANOTECHNOLOGY && other === party.uuid;
  const uses = gifts().traitOf(model) === NANOTECHNOLOGY;
  const changes = [
    ...(concentrationsOf(model).some(({ trait }) => trait === NANOTECHNOLOGY) ? unfocusing(model) : []),
    ...everyBearer().flatMap((bearer) => liftsOf(bearer, isTheirs)),
    ...(uses && longCastOf(model) ? [model.lifting(CASTING)] : []),
  ];
  return { text: say(uses ? "power.cure.dispelled" : "power.cure.otherGift"), changes };
};

export const CURES: Record<string, SpecialEffect> = {
  succor: ({ model }) =>
    model.shaken
      ? { text: say("power.cure.steadied"), changes: [model.lifting(SHAKEN)] }
      : { text: say("power.cure.notShaken"), changes: [] },
  purge: purging([PARALYSED]),
  mendInjury: mending((healer) => (healer instanceof ZhitaActorModel ? healer.kingdom : ""), EYE_INJURIES),
  dispel,
};
