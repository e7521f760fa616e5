import type { Change, Hold } from "../../../core/rules/changes.ts";
import type { ActionRules, Row } from "../../../core/rules/outcome.ts";

/** An action with no dice and no choices. All that it does is known once it is read. */
export interface Deed {
  rows: Row[];
  changes: Change[];
}

export const deedRules: ActionRules<Deed, never> = {
  resolve: ({ check: { rows, changes } }) => ({ needs: [], changes, sections: [{ party: null, rows, offers: [] }] }),
  odds: () => [],
  modifiers: () => [],
};

/** What somebody has done on a day. These are held like conditions, so that undo forgets them, but show nowhere. */
export const DAY_MARKS = ["ascended", "worked", "dieSilent", "dosed"] as const;
export type DayMark = (typeof DAY_MARKS)[number];

export function markDay(uuid: string, condition: DayMark, day: number): Hold {
  return { type: "hold", uuid, condition, detail: String(day) };
}
