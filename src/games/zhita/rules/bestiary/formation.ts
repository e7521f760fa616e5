import type { Footprint } from "../../../../core/rules/geometry.ts";
import { nearestTo, overlaps, placesAround } from "../../../../core/rules/places.ts";

/** Neighbouring parts of a whale touch along at least this many cells. */
const CONTACT = 2;

function sharedEdge(a: Footprint, b: Footprint): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  if (Math.abs(across) < 0.5) return down;
  return Math.abs(down) < 0.5 ? across : 0;
}

export function inContact(a: Footprint, b: Footprint): boolean {
  return sharedEdge(a, b) >= CONTACT;
}

/** The parts of a chain after each has come the shortest way back into contact, outwards from one that stays. */
export function closedUp(chain: readonly Footprint[], anchor: number): Footprint[] {
  const result = [...chain];
  const settled = chain.slice(anchor, anchor + 1);
  const outwards = [...chain.keys()].toSorted((a, b) => Math.abs(a - anchor) - Math.abs(b - anchor)).slice(1);
  for (const index of outwards) {
    const [part, leader] = [result[index], result[index + Math.sign(anchor - index)]];
    if (!part || !leader) continue;
    const fits = (place: Footprint): boolean =>
      inContact(place, leader) && !settled.some((each) => overlaps(place, each));
    const place = fits(part) ? part : (nearestTo(part, placesAround(leader, part, 0).filter(fits)) ?? part);
    result[index] = place;
    settled.push(place);
  }
  return result;
}
