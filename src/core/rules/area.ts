import * as z from "zod/mini";
import { type Footprint, type Point, cellsOf, centreOf, distanceToPolygon } from "./geometry.ts";

const MAX_CELLS = 100_000;
const ARC_STEPS = 16;
/** Stored places are rounded, and a token that an area only grazes must stay outside it all the same. */
const GRAZE = 0.02;

const size = z.number().check(z.minimum(0), z.maximum(MAX_CELLS));
const coordinate = z.number().check(z.minimum(-MAX_CELLS), z.maximum(MAX_CELLS));

/** In cells. A cone or a line starts at whoever makes it; a burst or a wall lies anywhere. */
export type AreaShape =
  { shape: "burst"; radius: number } | { shape: "cone" | "line" | "wall"; length: number; width: number };

/** A shape on a scene, by the scene's id. Its point is a burst's centre, or where any other starts. */
export type Area = AreaShape &
  Point & {
    scene: string;
    /** In degrees, clockwise from east. */
    direction: number;
  };

const place = { scene: z.string().check(z.maxLength(16)), x: coordinate, y: coordinate, direction: coordinate };

export const areaSchema: z.ZodMiniType<Area> = z.discriminatedUnion("shape", [
  z.object({ ...place, shape: z.literal("burst"), radius: size }),
  z.object({ ...place, shape: z.enum(["cone", "line", "wall"]), length: size, width: size }),
]);

function rounded(value: number): number {
  // Adding zero turns −0 into 0.
  return Math.round(value * 1000) / 1000 + 0;
}

export function towards({ x, y }: Point, direction: number, cells: number): Point {
  const radians = (direction * Math.PI) / 180;
  return { x: rounded(x + Math.cos(radians) * cells), y: rounded(y + Math.sin(radians) * cells) };
}

export function directionOf(from: Point, to: Point): number {
  return rounded(((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360);
}

export function startsAtActor({ shape }: AreaShape): boolean {
  return shape === "cone" || shape === "line";
}

/** A cone or line that leaves a token's edge. */
export function areaFrom(shape: AreaShape, scene: string, from: Footprint, direction: number): Area {
  const { x, y } = towards({ x: 0, y: 0 }, direction, 1);
  const toEdge = Math.min(from.width / 2 / Math.abs(x), from.height / 2 / Math.abs(y));
  return { ...shape, scene, ...towards(centreOf(from), direction, toEdge), direction };
}

/** A burst centred on a point, or a wall whose first cell is. */
export function areaAt(shape: AreaShape, scene: string, point: Point, direction = 0): Area {
  return { ...shape, scene, ...towards(point, direction, shape.shape === "burst" ? 0 : -0.5), direction };
}

/** The area that somebody standing on `from` makes by pointing. `turn` is the direction of a wall. */
export function areaPointed(shape: AreaShape, scene: string, from: Footprint | null, point: Point, turn = 0): Area {
  if (!from || !startsAtActor(shape)) return areaAt(shape, scene, point, turn);
  return areaFrom(shape, scene, from, directionOf(centreOf(from), point));
}

function arc(centre: Point, radius: number, from: number, to: number, steps: number): Point[] {
  return Array.from({ length: steps + 1 }, (_, index) => towards(centre, from + ((to - from) * index) / steps, radius));
}

/** How far, in degrees, a cone spreads to each side. It is a teardrop, whose round end is as wide as the cone. */
export function spreadOf({ length, width }: { length: number; width: number }): number {
  return (Math.asin(Math.min(1, width / Math.max(2 * length - width, width, 1))) * 180) / Math.PI;
}

export function outlineOf(area: Area): Point[] {
  if (area.shape === "burst") return arc(area, Math.max(area.radius, 0.5), 0, 360, 3 * ARC_STEPS).slice(1);
  const { x, y, direction, length, width } = area;
  if (area.shape === "cone") {
    const side = 90 + spreadOf(area);
    const end = towards(area, direction, length - width / 2);
    return [{ x, y }, ...arc(end, width / 2, direction - side, direction + side, ARC_STEPS)];
  }
  const end = towards(area, direction, length);
  const beside = (point: Point, side: number): Point => towards(point, direction + side, width / 2);
  return [beside(area, -90), beside(end, -90), beside(end, 90), beside(area, 90)];
}

/** A token is inside when the area, widened by `slack` cells, overlaps the circle that fills one of its cells. */
export function covers(area: Area, footprint: Footprint, slack = 0): boolean {
  const reach = Math.min(footprint.width, footprint.height, 1) / 2 + slack - GRAZE;
  const cells = cellsOf(footprint);
  if (area.shape === "burst") return cells.some(({ x, y }) => Math.hypot(x - area.x, y - area.y) - area.radius < reach);
  const outline = outlineOf(area);
  return cells.some((cell) => distanceToPolygon(cell, outline) < reach);
}
