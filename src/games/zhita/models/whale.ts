/** Which tokens make up one whale. */
import * as z from "zod/mini";
import { ActorModel } from "../../../core/models/actor.ts";
import { modelOf, storedValue } from "../../../core/platform/lookup.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import { AbilityModel } from "../../savage/models/natural.ts";
import { MODIFIERS, PART_KEYS, PLACES, type Place, type Segment, modifierKey } from "../rules/bestiary/whale.ts";

export const WHALE_FLAG = `flags.${SYSTEM_ID}.whale`;

const membership = z.object({ id: z.string(), place: z.enum(PLACES) });

export function membershipOf(token: TokenDocument): z.infer<typeof membership> | undefined {
  const flag = storedValue(token, WHALE_FLAG);
  return flag === undefined ? undefined : z.safeParse(membership, flag).data;
}

export interface WhalePart {
  place: Place;
  model: ActorModel;
}

/** Null for anything but a part of a whale. */
export function placeOf(model: ActorModel): Place | null {
  const { token } = model.parent;
  return (token && membershipOf(token)?.place) ?? PLACES.find((place) => PART_KEYS[place] === model.key) ?? null;
}

/** The whale that it belongs to, from head to tail and itself included. A part placed on its own is all there is. */
export function partsOf(model: ActorModel): WhalePart[] {
  const { token } = model.parent;
  const [own, id] = [placeOf(model), token && membershipOf(token)?.id];
  if (!own) return [];
  const others = id ? (token?.parent?.tokens.filter((each) => membershipOf(each)?.id === id) ?? []) : [];
  return PLACES.flatMap((place) => {
    const part =
      place === own ? model : modelOf(others.find((each) => membershipOf(each)?.place === place)?.actor, ActorModel);
    return part ? [{ place, model: part }] : [];
  });
}

export function modifiersOn(model: ActorModel): string[] {
  return model.owned(AbilityModel).flatMap(({ key }) => MODIFIERS.filter((each) => modifierKey(each) === key));
}

export function segmentOf(model: ActorModel): Segment | null {
  const place = placeOf(model);
  const modifiers = partsOf(model).map((part): [Place, string[]] => [part.place, modifiersOn(part.model)]);
  return place && { place, anatomy: Object.fromEntries(modifiers) };
}
