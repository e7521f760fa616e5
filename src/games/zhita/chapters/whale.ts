import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { addInfluence } from "../../savage/influences.ts";
import { deckEffects, sailShips } from "../bestiary/ship.ts";
import { HEART_ICON, study, turtleSummons, turtles, whaleDown, whaleModifiers } from "../bestiary/whale-actions.ts";
import { KEPT } from "../bestiary/whale-kit.ts";
import { placeWholeWhales, wholeWhale } from "../bestiary/whale-map.ts";
import { keepWhalesWhole, whaleEffects } from "../bestiary/whale-upkeep.ts";
import * as marks from "../rules/bestiary/marks.ts";
import { summonsWith } from "../../../core/summons.ts";

/** The four-part whale, its modifiers, and the ship that it is hunted from. */
export const whale: Chapter = {
  conditions: [
    { key: marks.SURGING, img: iconPath("big-wave"), until: "fightEnd", bonuses: { swim: 4 }, hud: false },
    { key: marks.CHOIR_SILENCED, img: iconPath("silenced"), hud: false },
    { key: marks.BROKEN_LEG, img: iconPath("broken-bone"), until: "fightEnd", hud: false },
    { key: marks.TORN_WING, img: iconPath("feather-wound"), until: "fightEnd", hud: false },
    { key: marks.HEART_FOUND, img: HEART_ICON, hud: false },
  ],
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
