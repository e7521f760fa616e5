import type { Chapter } from "../../../core/chapter.ts";
import { summonsWith } from "../../../core/summons.ts";
import { addInfluence } from "../../savage/influences.ts";
import { deckEffects, sailShips } from "../bestiary/ship.ts";
import { study, turtleSummons, turtles, whaleDown, whaleModifiers } from "../bestiary/whale-actions.ts";
import { KEPT } from "../bestiary/whale-kit.ts";
import { placeWholeWhales, wholeWhale } from "../bestiary/whale-map.ts";
import { keepWhalesWhole, whaleEffects } from "../bestiary/whale-upkeep.ts";

/** The four-part whale, its modifiers, and the ship that it is hunted from. */
export const whale: Chapter = {
  actions: [whaleModifiers, whaleDown, turtles, study],
  formations: [wholeWhale],

  start() {
    for (const entries of Object.values(KEPT)) entries.keep();
    addInfluence(whaleEffects);
    addInfluence(deckEffects);
    placeWholeWhales();
    keepWhalesWhole();
    sailShips();
    summonsWith(turtles.key, turtleSummons);
  },
};
