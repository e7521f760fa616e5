import * as z from "zod/mini";
import type { Footprint, Point } from "../../../../core/rules/geometry.ts";
import { overlaps } from "../../../../core/rules/places.ts";

const MAX_STOPS = 60;
/** The sine of the widest bend that still counts as straight; it allows for snapping. */
const STRAIGHT = 0.05;

const trailSchema = z.array(z.object({ x: z.number(), y: z.number(), elevation: z.number() }));

/** The places that a token's corner has passed, in cells, from where it started. */
export type Trail = z.infer<typeof trailSchema>;

export function trailIn(detail = "[]"): Trail {
  try {
    return z.safeParse(trailSchema, JSON.parse(detail)).data ?? [];
  } catch {
    return [];
  }
}

function same(a: Point | undefined, b: Point | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** A move that does not start where the trail ends begins a new one. */
export function extended(trail: Trail, move: Trail): Trail {
  const whole = same(trail.at(-1), move[0]) ? [...trail, ...move.slice(1)] : move;
  return whole.filter((stop, index) => !same(stop, whole[index - 1])).slice(-MAX_STOPS);
}

function goesStraightOn(from: Point, by: Point, to: Point): boolean {
  const [ax, ay, bx, by2] = [by.x - from.x, by.y - from.y, to.x - by.x, to.y - by.y];
  const bend = Math.abs(ax * by2 - ay * bx) / (Math.hypot(ax, ay) * Math.hypot(bx, by2));
  return ax * bx + ay * by2 > 0 && bend <= STRAIGHT;
}

/** The last stretch that it went in one straight line. */
export function lastStraight(trail: Trail): Trail {
  const turn = trail.findLastIndex((stop, index) => {
    const [from, to] = [trail[index - 1], trail[index + 1]];
    return from !== undefined && to !== undefined && !goesStraightOn(from, stop, to);
  });
  return trail.slice(Math.max(0, turn));
}

/**
 * What is kept after a move. In a fight even a move straight up or down leaves a stop, which tells at what height the turn began.
 * Outside one no turn ends a trail, so only its last stretch counts, and taking off or landing ends it.
 */
export function trailAfter(trail: Trail, move: Trail, fighting: boolean): Trail {
  const whole = extended(trail, move);
  if (fighting) return whole;
  return move.every((stop) => same(stop, move[0])) ? [] : lastStraight(whole);
}

/** Whether a body of this size went over somebody on its way. */
export function ranOver(
  trail: Trail,
  { width, height }: Pick<Footprint, "width" | "height">,
  other: Footprint,
): boolean {
  return trail.slice(1).some((to, index) => {
    const from = trail[index] ?? to;
    const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    return Array.from({ length: steps }, (_, each) => (each + 1) / steps).some((share) =>
      overlaps({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, width, height }, other),
    );
  });
}
