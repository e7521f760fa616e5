import type { ActorModel } from "../../core/models/actor.ts";
import type { Part } from "../../core/rules/sum.ts";
import type { Influence } from "../savage/influences.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { WATERS, floatingWood, soakedCloth, stormBonuses, tailwindBonus } from "./rules/weather.ts";
import type { Bonus } from "../../core/rules/bonuses.ts";
import { skyOver } from "./powers/sky.ts";

export function isInWater({ parent }: ActorModel): boolean {
  return WATERS.some((water) => parent.statuses.has(water));
}

export function waterWeight(model: ActorModel): Part[] {
  return model instanceof ZhitaActorModel && isInWater(model)
    ? [soakedCloth, floatingWood].map((part) => part(model.wielder.items))
    : [];
}

function skyBonuses(model: ActorModel): Bonus[] {
  const { storm, fairWind } = skyOver(model);
  if (fairWind) return [tailwindBonus()];
  return storm ? stormBonuses(model instanceof ZhitaActorModel && model.frame.wildCard) : [];
}

export const weather: Influence = {
  bonuses: skyBonuses,
  load: waterWeight,
};
