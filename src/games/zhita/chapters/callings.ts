import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { keepWoundsBy } from "../../savage/actions/healing.ts";
import { acquaintances, oracle, work } from "../actions/callings.ts";
import { dose, remindOfVices, reminder, squander, withdrawal } from "../actions/vices.ts";
import { tricksSection, workSection } from "../apps/callings.ts";
import { WITHDRAWAL } from "../rules/habit.ts";

/** The classes' own tricks, and the hindrances that come due by the clock. */
export const callings: Chapter = {
  actions: [oracle, work, acquaintances, withdrawal, dose, squander, reminder],
  sections: [tricksSection, workSection],
  start() {
    onTimePassed(remindOfVices);
    keepWoundsBy(WITHDRAWAL);
  },
};
