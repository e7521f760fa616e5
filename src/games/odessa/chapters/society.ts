import { clockTool } from "../../../core/apps/clock-window.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { clockOperation, onTimePassed, startClock } from "../../../core/clock.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import {
  hindranceEntries,
  letTimeTell,
  medicine,
  reminder,
  shellShock,
  squander,
  stress,
  testNervesAtRoundStart,
} from "../actions/ailments.ts";
import { battle } from "../actions/battle.ts";
import { rekindle, rekindleByClock } from "../actions/flamers.ts";
import { gearEntries, haggle, purchase, readOrigin } from "../actions/society.ts";
import { ailmentSection, flamerSection, shopSection, societySection } from "../apps/sections.ts";

/** Reading Origins, haggling, buying, and commanding in battle. */
export const society: Chapter = {
  actions: [readOrigin, haggle, purchase, battle],
  sections: [societySection, shopSection],
  start: () => gearEntries.keep(),
};

/** The hindrances that need more than a modifier, a flamer's return, and the clock that some of them go by. */
export const ailments: Chapter = {
  actions: [shellShock, stress, medicine, squander, reminder, rekindle],
  operations: [clockOperation],
  tools: [clockTool],
  sections: [ailmentSection, flamerSection],
  start() {
    startClock();
    hindranceEntries.keep();
    onTimePassed(letTimeTell);
    onTimePassed(rekindleByClock);
    onTurnEvent("roundStart", testNervesAtRoundStart);
  },
};
