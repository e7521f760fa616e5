import type { Point } from "../../../core/rules/geometry.ts";
import { BEARINGS } from "./round.ts";

const EIGHTH = Math.PI / 4;

/** The compass point nearest to the way from one spot to another. */
export function bearingOf(from: Point, to: Point): (typeof BEARINGS)[number] {
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / EIGHTH);
  return BEARINGS.at(eighths) ?? "e";
}

export interface Ground {
  /** The centres of the free cells next to a spot. */
  around(spot: Point): Point[];
  /** In cells. */
  distance(from: Point, to: Point): number;
}

/** Where a walk of up to `pace` cells towards a goal, or away from it, ends. One whose way is blocked steps aside. */
export function walked(ground: Ground, start: Point, goal: Point, pace: number, away: boolean): Point {
  // The straight line breaks ties between cells.
  const cost = (spot: Point): number =>
    (away ? -1 : 1) * (ground.distance(spot, goal) + Math.hypot(spot.x - goal.x, spot.y - goal.y) * 1e-6);
  let spot = start;
  for (let left = pace; left > 0 && (away || ground.distance(spot, goal) > 1); left -= 1) {
    const [best] = ground.around(spot).toSorted((a, b) => cost(a) - cost(b));
    const sidestep = best && !away && ground.distance(best, goal) === ground.distance(spot, goal);
    if (!best || (cost(best) >= cost(spot) && !sidestep)) break;
    spot = best;
  }
  return spot;
}
