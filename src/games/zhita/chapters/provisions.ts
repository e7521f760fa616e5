import { clockTool } from "../../../core/apps/clock-window.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { clockOperation, startClock } from "../../../core/clock.ts";
import { addInfluence } from "../../savage/influences.ts";
import { award } from "../actions/award.ts";
import { ascent, drying, harvest } from "../actions/heads.ts";
import { keepLarders, larderNews } from "../actions/larder.ts";
import { deliverLivestock, livestock, purchase } from "../actions/purchase.ts";
import { sale } from "../actions/sale.ts";
import { shopSection } from "../apps/shop.ts";
import { headsSection, larderSection, suppliesSection } from "../apps/supplies.ts";
import { keepCatalogue } from "../models/catalogue.ts";
import { looseLoad } from "../models/containers.ts";

/** Eggs and heads on the world clock, the ascent, and buying. */
export const provisions: Chapter = {
  actions: [larderNews, harvest, drying, ascent, purchase, sale, livestock, award],
  operations: [clockOperation],
  tools: [clockTool],
  sections: [suppliesSection, shopSection, larderSection, headsSection],
  start() {
    startClock();
    keepCatalogue();
    keepLarders();
    deliverLivestock();
    addInfluence({ load: looseLoad });
  },
};
