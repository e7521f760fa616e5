import type { Hold } from "../../../core/rules/changes.ts";

/** What somebody has done on a day. These are held like conditions, so that undo forgets them, but show nowhere. */
export const DAY_MARKS = ["ascended", "worked", "dieSilent", "dosed"] as const;
export type DayMark = (typeof DAY_MARKS)[number];

export function markDay(uuid: string, condition: DayMark, day: number): Hold {
  return { type: "hold", uuid, condition, detail: String(day) };
}
