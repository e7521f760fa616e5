import type { ActorModel } from "../../core/models/actor.ts";
import type { Part } from "../../core/rules/sum.ts";
import type { Influence } from "../savage/influences.ts";
import { surroundingsOf } from "../savage/surroundings.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { WATERS, floatingWood, soakedCloth, stormBonuses } from "./rules/weather.ts";

export function isInWater({ parent }: ActorModel): boolean {
  return WATERS.some((water) => parent.statuses.has(water));
}

export function waterWeight(model: ActorModel): Part[] {
  return model instanceof ZhitaActorModel && isInWater(model)
    ? [soakedCloth, floatingWood].map((part) => part(model.wielder.items))
    : [];
}

export const weather: Influence = {
  bonuses: (model) => (surroundingsOf(model).storm ? stormBonuses() : []),
  load: waterWeight,
};
