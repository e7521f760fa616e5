import type { Footprint, Point } from "../../../../core/rules/geometry.ts";
import { overlaps } from "./trail.ts";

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

/** Every place for a token whose edge is `gap` cells from another's. */
function placesAround(centre: Footprint, { width, height }: Footprint, gap: number): Footprint[] {
  const [left, top] = [centre.x - width - gap, centre.y - height - gap];
  const [columns, rows] = [centre.width + width + 2 * gap, centre.height + height + 2 * gap];
  const steps = (count: number): number[] => Array.from({ length: Math.ceil(count) + 1 }, (_, index) => index);
  return [
    ...steps(columns).flatMap((x) => [0, rows].map((y) => ({ x, y }))),
    ...steps(rows).flatMap((y) => [0, columns].map((x) => ({ x, y }))),
  ].map(({ x, y }) => ({ x: left + x, y: top + y, width, height }));
}

function nearestTo(point: Point, places: Footprint[]): Footprint | undefined {
  const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  return places.toSorted((a, b) => away(a) - away(b))[0];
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

const FURTHEST_GAP = 6;

/** The free place next to `centre` that is nearest to where the token is, or failing that one further out. */
export function freePlace(centre: Footprint, token: Footprint, taken: readonly Footprint[]): Footprint {
  for (let gap = 0; gap <= FURTHEST_GAP; gap++) {
    const free = placesAround(centre, token, gap).filter(
      (place) => place.x >= 0 && place.y >= 0 && !taken.some((each) => overlaps(place, each)),
    );
    const place = nearestTo(token, free);
    if (place) return place;
  }
  return token;
}
