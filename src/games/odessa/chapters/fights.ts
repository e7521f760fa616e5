import { narrowed } from "../../../core/actions/subjects.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { runKind } from "../../savage/actions/running.ts";
import { countStrides } from "../../savage/actions/strides.ts";
import { addInfluence } from "../../savage/influences.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { alight, board, keepControl } from "../actions/crew.ts";
import { disarm, reload, suppression } from "../actions/guns.ts";
import { colourDie, opening, rollColourAtTurnStart } from "../actions/initiative.ts";
import { colourSection, crewSection, terrorSection } from "../apps/sections.ts";
import { fightEffects } from "../fight-effects.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { driverOf } from "../models/crew.ts";
import { VehicleModel } from "../models/vehicle.ts";
import { strideOf, watchTokenMoves } from "../token-moves.ts";

/** The opening and the colour die. It comes before the base chapters, so that the die is rolled before a recovery. */
export const initiative: Chapter = {
  actions: [opening, colourDie],
  sections: [colourSection],
  start: () => onTurnEvent("turnStart", rollColourAtTurnStart),
};

/** Guns, running, called shots, mounts and vehicles. */
export const fights: Chapter = {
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
