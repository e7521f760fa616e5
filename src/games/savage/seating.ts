import { updateDocument } from "../../core/platform/casts.ts";
import type { Point } from "../../core/rules/geometry.ts";
import { seatOn } from "./rules/platform.ts";

/** Where on the map a carrier's seat is, from the carrier's own corner, in pixels. */
export function seatOffset(carrier: TokenDocument, index: number): Point {
  const seat = seatOn(carrier._source, index);
  const size = carrier.parent?.grid.size ?? 0;
  return { x: Math.round(seat.x * size), y: Math.round(seat.y * size) };
}

export async function carryTo(token: TokenDocument, to: Point & { elevation: number }): Promise<void> {
  const from = token._source;
  if (from.x !== to.x || from.y !== to.y || from.elevation !== to.elevation)
    await token.move(to, { constrainOptions: { ignoreWalls: true, ignoreCost: true } });
}

/** Puts a token in a seat, and draws it above its carrier. */
export async function seat(token: TokenDocument, carrier: TokenDocument, index: number): Promise<void> {
  const { x, y, elevation, sort } = carrier._source;
  const offset = seatOffset(carrier, index);
  await carryTo(token, { x: x + offset.x, y: y + offset.y, elevation });
  if (token._source.sort <= sort) await updateDocument(token, { sort: sort + 1 });
}
