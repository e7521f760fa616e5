import type { Chapter } from "../../../core/chapter.ts";
import { cast, forcedCast } from "../actions/powers/cast.ts";
import { powerEntries } from "../actions/powers/casting.ts";
import { runningPowers } from "../actions/powers/influence.ts";
import { beginCast, continueCast } from "../actions/powers/long-cast.ts";
import { payUpkeep } from "../actions/powers/maintenance.ts";
import * as sequels from "../actions/powers/sequels.ts";
import { keepPowersInTime } from "../actions/powers/timekeeping.ts";
import { powerLists } from "../apps/powers/power-list.ts";
import { rescueSection, runningList } from "../apps/powers/running-list.ts";
import { type Gifts, setGifts } from "../gifts.ts";
import { addInfluence } from "../influences.ts";

/** Casting powers and keeping them running, for a game whose casters work as `rules` say. */
export function powers(rules: Gifts): Chapter {
  return {
    actions: [cast, forcedCast, beginCast, continueCast, payUpkeep, ...Object.values(sequels)],
    sections: [runningList, ...powerLists, rescueSection],
    start() {
      setGifts(rules);
      powerEntries.keep();
      addInfluence(runningPowers);
      keepPowersInTime();
    },
  };
}
