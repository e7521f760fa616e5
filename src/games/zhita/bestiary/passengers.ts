/** Moves tokens along with the one that carries them. */
import { elevationOf, footprintOf } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import type { Footprint } from "../../../core/rules/geometry.ts";
import type { Trail } from "../rules/bestiary/trail.ts";
import { carry, onMove } from "./moves.ts";
import { bodyAt, grabsOf } from "./reach.ts";

/** Long enough to hear of every token that was dragged together with the carrier. */
const QUIET_MS = 100;

/** Whom a token takes with it, given the ground that it has just left. */
type Passengers = (carrier: TokenDocument, left: Footprint) => TokenDocument[];

async function bringAlong(origins: ReadonlyMap<TokenDocument, Trail[number]>, passengersOf: Passengers): Promise<void> {
  for (const [carrier, from] of origins) {
    const scene = carrier.parent;
    if (!scene?.tokens.has(carrier.id ?? "")) continue;
    const now = footprintOf(carrier, scene);
    const rise = elevationOf(carrier) - from.elevation;
    for (const token of passengersOf(carrier, { ...now, x: from.x, y: from.y })) {
      if (origins.has(token) || token.parent !== scene) continue;
      const { x, y } = footprintOf(token, scene);
      const elevation = rise < 0 ? Math.min(elevationOf(token), elevationOf(carrier)) : elevationOf(token) + rise;
      await carry(token, { x: x + now.x - from.x, y: y + now.y - from.y, elevation });
    }
  }
}

/** Called from a chapter's `start`. */
export function carryAlong(passengersOf: Passengers): void {
  let origins = new Map<TokenDocument, Trail[number]>();
  let moving: Promise<unknown> = Promise.resolve();
  const bring = foundry.utils.debounce(() => {
    const batch = origins;
    origins = new Map();
    const work = (): Promise<void> => bringAlong(batch, passengersOf);
    attempt(() => (moving = moving.then(work, work)));
  }, QUIET_MS);
  onMove((token, [from]) => {
    if (from && !origins.has(token)) origins.set(token, from);
    bring();
  });
}

/** A creature carries off whoever it holds that is smaller than itself. */
export function preyOf({ uuid }: TokenDocument): TokenDocument[] {
  return bodyAt(uuid).flatMap((captor) =>
    grabsOf(captor)
      .flatMap(({ bearer }) => bodyAt(bearer))
      .flatMap(({ model, token }) => (token && model.size < captor.model.size ? [token] : [])),
  );
}
