import type { Change } from "./changes.ts";
import type { ActionRules, Row } from "./outcome.ts";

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
