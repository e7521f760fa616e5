import { ActorModel } from "../../../core/models/actor.ts";
import { everyActor, modelOf, worldActor } from "../../../core/platform/lookup.ts";
import { ABOARD } from "../conditions.ts";

export const DRIVER = "driver";

export function carrierOf(model: ActorModel): Actor | null {
  return worldActor(model.holdingsOf(ABOARD).at(-1)?.other ?? "");
}

export function isDriving(model: ActorModel): boolean {
  return model.holdingsOf(ABOARD).at(-1)?.detail === DRIVER;
}

/** The driver first. */
export function crewOf(carrier: Actor): ActorModel[] {
  const models = everyActor().flatMap((actor) => modelOf(actor, ActorModel) ?? []);
  const crew = models.filter((model) => carrierOf(model)?.uuid === carrier.uuid);
  return crew.toSorted((a, b) => Number(isDriving(b)) - Number(isDriving(a)));
}

export function driverOf(carrier: Actor): ActorModel | undefined {
  return crewOf(carrier).find((model) => isDriving(model) && !model.helpless);
}
