import { footprintOf, tokensIn } from "../platform/map.ts";
import { type Area, type AreaShape, areaFrom, areaPointed, areaSchema, startsAtActor } from "../rules/area.ts";
import { type Footprint, centreOf } from "../rules/geometry.ts";
import { Refusal } from "../rules/phrase.ts";
import type { Intent } from "../rules/record.ts";
import { parsed } from "../rules/untrusted.ts";
import type { Situation } from "./kind.ts";
import { type Subject, findSubject } from "./subjects.ts";

/** Somebody on the map, with the ground they cover. */
export type Standing = Subject & { footprint: Footprint };

export function withArea(intent: Intent, area: Area): Intent {
  return { ...intent, options: { ...intent.options, area: JSON.stringify(area) } };
}

/** The area that a user placed, as they claim it. */
function placedIn({ options: { area } }: Intent): Area | null {
  if (!area) return null;
  try {
    return parsed(areaSchema, JSON.parse(area));
  } catch {
    throw new Refusal("malformed");
  }
}

/**
 * Where an action's area lies: as placed, or else aimed at its first target. Null where there is no map to go by.
 * Only the place is the user's word; the size is the rules', and a cone or line starts at the actor.
 */
export function areaOf({ intent, actor, targets }: Situation, shape: AreaShape): Area | null {
  const placed = placedIn(intent);
  const target = targets[0]?.token;
  const scene = placed ? game.scenes.get(placed.scene) : target?.parent;
  if (!scene?.id) return null;
  const from = actor.token?.parent === scene ? footprintOf(actor.token, scene) : null;
  if (startsAtActor(shape) && !from) return null;
  if (!placed) return target ? areaPointed(shape, scene.id, from, centreOf(footprintOf(target, scene))) : null;
  const { x, y, direction } = placed;
  return from && startsAtActor(shape)
    ? areaFrom(shape, scene.id, from, direction)
    : { ...shape, scene: scene.id, x, y, direction };
}

/** Everyone in an area, or within `slack` cells of it; hidden tokens too. */
export function subjectsIn(area: Area, slack = 0): Standing[] {
  return tokensIn(area, slack).flatMap((token) => {
    const subject = findSubject(token.uuid);
    return subject && token.parent ? [{ ...subject, footprint: footprintOf(token, token.parent) }] : [];
  });
}
