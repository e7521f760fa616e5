import { conditionChips } from "../../../core/apps/condition-chips.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { attack } from "../actions/attack.ts";
import { SHAKEN_ICON, recoverAtTurnStart, recovery } from "../actions/recovery.ts";
import { traitTest } from "../actions/trait-test.ts";
import { turnOperation, watchForFightsEnding } from "../actions/turns.ts";
import { interruptSection } from "../apps/interrupt-section.ts";
import { TurnWindow } from "../apps/turn-window.ts";
import { INCAPACITATED, KNOCKED_OUT, PRONE, SHAKEN } from "../rules/conditions.ts";
import { onTurnEvent } from "../turn-events.ts";
import { CASTING, KEEPING, POWER_MARKS } from "../rules/powers/marks.ts";

/** Trait rolls, attacks, Shaken and turns by sides. */
export const fighting: Chapter = {
  conditions: [
    { key: SHAKEN, img: SHAKEN_ICON },
    { key: KNOCKED_OUT, img: iconPath("night-sleep"), down: true },
    { key: INCAPACITATED, img: iconPath("death-skull"), down: true, defeats: true },
    { key: PRONE, img: iconPath("falling"), bonuses: { parry: -2, "trait.fighting": -2 } },
  ],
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
