/** A deck to stand on: whoever is on it moves with it, and shoots from an unsteady platform. */
import { findSubject } from "../../../core/actions/subjects.ts";
import { updateSource } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { footprintOf } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import type { Footprint, Point } from "../../../core/rules/geometry.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import type { Influence } from "../../savage/influences.ts";
import { platformModifiers } from "../../savage/rules/platform.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { perchOf } from "../ties.ts";
import { isInWater } from "../weather.ts";
import { carry, onMove } from "./moves.ts";

const DECK = { width: 10, height: 4, "texture.src": `systems/${SYSTEM_ID}/assets/ship-deck.svg` };
/** Long enough to hear of every token that was dragged together with the ship. */
const QUIET_MS = 100;

function isShip({ actor }: TokenDocument): boolean {
  return modelOf(actor, ZhitaActorModel)?.inert ?? false;
}

/** Those who swim, fly or sit on another creature are not standing on it. */
function standsOn(token: TokenDocument, deck: Footprint): boolean {
  const model = modelOf(token.actor, ZhitaActorModel);
  if (!token.parent || !model || model.inert || token.elevation !== 0 || isInWater(model) || perchOf(model))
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
    return scene.tokens.some((ship) => isShip(ship) && standsOn(token, footprintOf(ship, scene))) ? modifiers : [];
  },
};

async function carryCrew(ship: TokenDocument, from: Point, moved: ReadonlySet<TokenDocument>): Promise<void> {
  const scene = ship.parent;
  if (!scene) return;
  const now = footprintOf(ship, scene);
  const crew = scene.tokens.filter((token) => !moved.has(token) && standsOn(token, { ...now, x: from.x, y: from.y }));
  for (const token of crew) {
    const { x, y } = footprintOf(token, scene);
    await carry(token, { x: x + now.x - from.x, y: y + now.y - from.y });
  }
}

export function sailShips(): void {
  Hooks.on("preCreateToken", (token) => {
    if (!isShip(token) || token.width !== token.height) return;
    updateSource(token, { ...DECK, sort: -1, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY });
  });

  let origins = new Map<TokenDocument, Point>();
  let sailing: Promise<unknown> = Promise.resolve();
  const sail = foundry.utils.debounce(() => {
    const batch = origins;
    origins = new Map();
    const work = async (): Promise<void> => {
      for (const [ship, from] of batch) if (isShip(ship)) await carryCrew(ship, from, new Set(batch.keys()));
    };
    attempt(() => (sailing = sailing.then(work, work)));
  }, QUIET_MS);
  onMove((token, [from]) => {
    if (!from) return;
    if (!origins.has(token)) origins.set(token, from);
    sail();
  });
}
