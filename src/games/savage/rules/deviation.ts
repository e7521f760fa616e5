import { type Area, directionOf, towards } from "../../../core/rules/area.ts";
import type { Point } from "../../../core/rules/geometry.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import type { RangeBand } from "./weapon.ts";

const BAND_FACTORS: Record<RangeBand, number> = { short: 1, medium: 2, long: 3 };
const FIRED_DIE = 10;
const THROWN_DIE = 6;
const HOURS = 12;

/** A template on its way. With no map, all but the last two are null. */
export interface Shot {
  /** Where it was aimed. */
  area: Area | null;
  from: Point | null;
  cells: number | null;
  band: RangeBand;
  /** Shells and powers are fired; anything else is thrown. */
  fired: boolean;
}

/** The furthest that a miss can stray at this distance. */
export function furthestDeviation(cells: number | null): number {
  return Math.min(Math.floor((cells ?? Infinity) / 2), FIRED_DIE * BAND_FACTORS.long);
}

/** Where a missed template lands; null with no map, or until the dice are rolled. Twelve o'clock is straight on. */
export function deviation(
  record: ActionRecord,
  { area, from, cells, band, fired }: Shot,
): Step & { landed: Area | null } {
  const furthest = furthestDeviation(cells);
  if (furthest === 0) return { ...ruled(say("savage.deviation.none"), "plain"), landed: area };
  const sides = [fired ? FIRED_DIE : THROWN_DIE];
  const far = summedRoll(record, { slot: "deviation", label: say("savage.deviation.distance"), sides });
  const clock = summedRoll(record, { slot: "deviationHour", label: say("savage.deviation.direction"), sides: [HOURS] });
  if (far.total === null || clock.total === null) return { ...joined(far, clock), landed: null };

  const rolled = far.total * BAND_FACTORS[band];
  const count = Math.min(rolled, furthest);
  const ahead = area && from ? directionOf(from, area) : -90;
  const landed = area && { ...area, ...towards(area, ahead + (clock.total * 360) / HOURS, count) };
  const text = say("savage.deviation.moved", { cells: say("savage.deviation.cells", { count }), hour: clock.total });
  const result = verdict(text, "bad", count < rolled ? say("savage.deviation.capped") : undefined);
  return { ...joined(far, clock, step({ rows: [result] })), landed };
}
