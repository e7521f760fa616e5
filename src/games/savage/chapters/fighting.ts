import { conditionChips } from "../../../core/apps/condition-chips.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { attack } from "../actions/attack.ts";
import { recoverAtTurnStart, recovery } from "../actions/recovery.ts";
import { traitTest } from "../actions/trait-test.ts";
import { turnOperation, watchForFightsEnding } from "../actions/turns.ts";
import { interruptSection } from "../apps/interrupt-section.ts";
import { TurnWindow } from "../apps/turn-window.ts";
import { SHAKEN } from "../rules/conditions.ts";
import { CASTING, KEEPING, POWER_MARKS } from "../rules/powers/marks.ts";
import { onTurnEvent } from "../turn-events.ts";

/** Trait rolls, attacks, Shaken and turns by sides. */
export const fighting: Chapter = {
  actions: [traitTest, attack, recovery],
  sections: [conditionChips([SHAKEN, ...KEEPING, CASTING, ...POWER_MARKS]), interruptSection],
  operations: [turnOperation],
  tools: [
    {
      name: "fourKingdomsTurns",
      title: "FK.turns.title",
      icon: "fa-solid fa-hourglass-half",
      open: () => TurnWindow.open(),
    },
  ],
  start() {
    onTurnEvent("turnStart", recoverAtTurnStart);
    watchForFightsEnding();
  },
};
