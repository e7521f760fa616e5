import { narrowed } from "../../../core/actions/subjects.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { runKind } from "../../savage/actions/running.ts";
import { countStrides } from "../../savage/actions/strides.ts";
import { addInfluence } from "../../savage/influences.ts";
import { DROPPED } from "../../savage/rules/called-shots.ts";
import { MOVED } from "../../savage/rules/firearms.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { ABOARD_ICON, alight, board, keepControl } from "../actions/crew.ts";
import { disarm, reload, suppression } from "../actions/guns.ts";
import { COLOUR_ICON, colourDie, opening, rollColourAtTurnStart } from "../actions/initiative.ts";
import { colourSection, crewSection, terrorSection } from "../apps/sections.ts";
import { fightEffects } from "../fight-effects.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { ABOARD, driverOf } from "../models/crew.ts";
import { VehicleModel } from "../models/vehicle.ts";
import { IN_COLOUR, SURPRISED } from "../rules/initiative.ts";
import { strideOf, watchTokenMoves } from "../token-moves.ts";

/** The opening and the colour die. It comes before the base chapters, so that the die is rolled before a recovery. */
export const initiative: Chapter = {
  conditions: [
    { key: IN_COLOUR, img: COLOUR_ICON, hud: false, until: "turnStart", bonuses: { rolls: 1, damage: 1 } },
    { key: SURPRISED, img: iconPath("surprised"), until: "turnStart" },
  ],
  actions: [opening, colourDie],
  sections: [colourSection],
  start() {
    houseRules.register();
    onTurnEvent("turnStart", rollColourAtTurnStart);
  },
};

/** Guns, running, called shots, mounts and vehicles. */
export const fights: Chapter = {
  conditions: [
    { key: MOVED, img: iconPath("footsteps"), until: "turnEnd" },
    { key: DROPPED, img: iconPath("drop-weapon"), hud: false },
    { key: ABOARD, img: ABOARD_ICON, hud: false },
  ],
  actions: [
    reload,
    suppression,
    disarm,
    board,
    alight,
    keepControl,
    runKind((runner) => narrowed(runner, OdessaActorModel).model.derived.pace.total),
  ],
  sections: [crewSection, terrorSection],
  start() {
    addInfluence(fightEffects);
    watchTokenMoves();
    countStrides(strideOf);
    // A vehicle or a ridden mount moves in its driver's turn, and has none of its own.
    Hooks.on("preCreateCombatant", ({ actor }) => !actor || !(actor.system instanceof VehicleModel || driverOf(actor)));
  },
};
