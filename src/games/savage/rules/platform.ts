import type { Footprint, Point } from "../../../core/rules/geometry.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";

const RANGED_SKILLS = ["shooting", "throwing"];

/** For whoever is on a mount or a vehicle. It is taken to be moving, and the switch is there for when it is not. */
export function platformModifiers(trait: string, steadyHands: boolean): Modifier[] {
  return RANGED_SKILLS.includes(trait) && !steadyHands ? [modifier("unstablePlatform", -2)] : [];
}

/** Under half a cell, so that a nudged token still counts as standing in its seat. */
const MAX_NUDGE = 0.45;

/**
 * Where a token sits on another, in cells from its corner. Seats fill from the right, away from the status icons.
 * Those who share a cell, or would cover their mount, are nudged so that each can still be clicked.
 */
export function seatOn({ width, height }: Pick<Footprint, "width" | "height">, index: number): Point {
  const [columns, rows] = [Math.max(1, Math.floor(width)), Math.max(1, Math.floor(height))];
  const seats = columns * rows;
  const seat = index % seats;
  const layer = Math.floor(index / seats) + (seats === 1 ? 1 : 0);
  const nudge = MAX_NUDGE * (1 - 3 ** -layer);
  return { x: columns - 1 - Math.floor(seat / rows) + nudge, y: (seat % rows) - nudge };
}
