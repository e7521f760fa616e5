/** Finding room for a token. */
import type { Footprint, Point } from "./geometry.ts";

export function overlaps(a: Footprint, b: Footprint): boolean {
  const shared = (start: number, length: number, otherStart: number, otherLength: number): number =>
    Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);
  // Less than half a cell is a brush, as when a diagonal move cuts a corner.
  return shared(a.x, a.width, b.x, b.width) > 0.5 && shared(a.y, a.height, b.y, b.height) > 0.5;
}

/** Every place for a token whose edge is `gap` cells from another's. */
export function placesAround(centre: Footprint, { width, height }: Footprint, gap: number): Footprint[] {
  const [left, top] = [centre.x - width - gap, centre.y - height - gap];
  const [columns, rows] = [centre.width + width + 2 * gap, centre.height + height + 2 * gap];
  const steps = (count: number): number[] => Array.from({ length: Math.ceil(count) + 1 }, (_, index) => index);
  return [
    ...steps(columns).flatMap((x) => [0, rows].map((y) => ({ x, y }))),
    ...steps(rows).flatMap((y) => [0, columns].map((x) => ({ x, y }))),
  ].map(({ x, y }) => ({ x: left + x, y: top + y, width, height }));
}

export function nearestTo(point: Point, places: Footprint[]): Footprint | undefined {
  const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  return places.toSorted((a, b) => away(a) - away(b))[0];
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
