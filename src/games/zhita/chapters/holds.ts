import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { countStrides } from "../../savage/actions/strides.ts";
import { addInfluence } from "../../savage/influences.ts";
import { CLIMBED, SWAM } from "../../savage/rules/stances.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { RIDE_ICON, embrace, mount, offerEmbraceAtTurnStart, release } from "../actions/contact.ts";
import { breakFree, grab, shakeOff } from "../actions/grab.ts";
import { CLIMB_ICON, SWIM_ICON, clamber, jump, move, scale, strideOf } from "../actions/movement.ts";
import { holdSections } from "../apps/hold-buttons.ts";
import { HALVES } from "../rules/ties.ts";
import { tieEffects } from "../tie-effects.ts";
import { keepTies } from "../tie-upkeep.ts";

/** Grabbing, climbing and riding other creatures, Embrace, and the moves that need a roll. */
export const holds: Chapter = {
  conditions: [
    { key: HALVES.grab.holder, img: iconPath("grab") },
    { key: HALVES.grab.bearer, img: iconPath("crossed-chains") },
    { key: HALVES.climb.holder, img: CLIMB_ICON },
    { key: HALVES.ride.holder, img: RIDE_ICON },
    { key: HALVES.ride.bearer, img: iconPath("weight") },
    { key: SWAM, img: SWIM_ICON, until: "turnEnd", hud: false },
    { key: CLIMBED, img: CLIMB_ICON, until: "turnEnd", hud: false },
  ],
  actions: [grab, breakFree, shakeOff, clamber, mount, release, embrace, jump, scale, move],
  sections: holdSections,
  start() {
    addInfluence(tieEffects);
    onTurnEvent("turnStart", offerEmbraceAtTurnStart);
    keepTies();
    countStrides(strideOf);
  },
};
