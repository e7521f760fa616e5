import type { Chapter } from "../../../core/chapter.ts";
import { countStrides } from "../../savage/actions/strides.ts";
import { addInfluence } from "../../savage/influences.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { embrace, mount, offerEmbraceAtTurnStart, release } from "../actions/contact.ts";
import { breakFree, grab, shakeOff } from "../actions/grab.ts";
import { clamber, jump, move, scale, strideOf } from "../actions/movement.ts";
import { holdSections } from "../apps/hold-buttons.ts";
import { tieEffects } from "../tie-effects.ts";
import { keepTies } from "../tie-upkeep.ts";

/** Grabbing, climbing and riding other creatures, Embrace, and the moves that need a roll. */
export const holds: Chapter = {
  actions: [grab, breakFree, shakeOff, clamber, mount, release, embrace, jump, scale, move],
  sections: holdSections,
  start() {
    addInfluence(tieEffects);
    onTurnEvent("turnStart", offerEmbraceAtTurnStart);
    keepTies();
    countStrides(strideOf);
  },
};
