/** A deck to stand on: whoever is on it moves with it, and shoots from an unsteady platform. */
import { findSubject } from "../../../core/actions/subjects.ts";
import { updateSource } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { elevationOf, footprintOf } from "../../../core/platform/map.ts";
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import type { Footprint } from "../../../core/rules/geometry.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import type { Influence } from "../../savage/influences.ts";
import { platformModifiers } from "../../savage/rules/platform.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { perchOf } from "../ties.ts";
import { isInWater } from "../weather.ts";
import { carryAlong } from "./passengers.ts";

const DECK = { width: 10, height: 4, "texture.src": `systems/${SYSTEM_ID}/assets/ship-deck.svg` };

/** In v14 a token has no delta until it is stored, so a new one goes by the world's actor. */
function isShip({ actor, baseActor }: TokenDocument): boolean {
  return modelOf(actor ?? baseActor, ZhitaActorModel)?.inert ?? false;
}

const shipsOn = untilWorldChanges((scene: Scene): TokenDocument[] => scene.tokens.filter(isShip));

/** Those who swim, fly or sit on another creature are not standing on it. */
function standsOn(token: TokenDocument, deck: Footprint): boolean {
  const model = modelOf(token.actor, ZhitaActorModel);
  if (!token.parent || !model || model.inert || elevationOf(token) !== 0 || isInWater(model) || perchOf(model))
    return false;
  const { x, y, width, height } = footprintOf(token, token.parent);
  return x >= deck.x && y >= deck.y && x + width <= deck.x + deck.width && y + height <= deck.y + deck.height;
}

export const deckEffects: Influence = {
  onRoll(model, trait) {
    const modifiers = model instanceof ZhitaActorModel ? platformModifiers(trait, model.has("steady-hands")) : [];
    const token = modifiers.length > 0 ? findSubject(model.parent.uuid)?.token : null;
    const scene = token?.parent;
    if (!token || !scene) return [];
    return shipsOn(scene).some((ship) => standsOn(token, footprintOf(ship, scene))) ? modifiers : [];
  },
};

function crewOf(ship: TokenDocument, deck: Footprint): TokenDocument[] {
  return isShip(ship) ? (ship.parent?.tokens.filter((token) => standsOn(token, deck)) ?? []) : [];
}

export function sailShips(): void {
  Hooks.on("preCreateToken", (token) => {
    if (!isShip(token) || token.width !== token.height) return;
    updateSource(token, { ...DECK, sort: -1, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });
  });
  carryAlong(crewOf);
}
