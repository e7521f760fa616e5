import type { ActorModel } from "../../../core/models/actor.ts";
import type { FollowUp } from "../../../core/rules/outcome.ts";
import type { Reactions } from "../../savage/rules/harm.ts";
import { ABILITY_ACTION, HEN_ACTION, STIRRED, TURTLES_ACTION, WHALE_DOWN_ACTION } from "../rules/bestiary/marks.ts";
import { isVital } from "../rules/bestiary/whale.ts";
import { ZhitaAbilityModel } from "./natural.ts";
import { modifiersOn, partsOf, segmentOf } from "./whale.ts";

export const EXPLOSIVE = "explosive";

/** The cards with which a creature answers being hurt, and being put down. */
export function reactionsOf(model: ActorModel): Reactions {
  const abilities = model.owned(ZhitaAbilityModel);
  const card = (kind: string, subject = ""): FollowUp => ({ kind, actor: model.parent.uuid, subject });
  const triggered = (trigger: string): FollowUp[] =>
    abilities
      .filter(({ effect }) => effect.trigger === trigger)
      .map(({ identity }) => card(ABILITY_ACTION, identity.id));
  const segment = segmentOf(model);
  return {
    harmed: [
      ...triggered("harmed"),
      ...(modifiersOn(model).includes("turtles") ? [card(TURTLES_ACTION, STIRRED)] : []),
    ],
    felled: [
      ...triggered("felled"),
      ...(abilities.some(({ key }) => key === EXPLOSIVE) ? [card(HEN_ACTION)] : []),
      ...(segment && isVital(segment) && partsOf(model).length > 1 ? [card(WHALE_DOWN_ACTION)] : []),
    ],
  };
}
