import type { GameDefinition } from "../../core/game-definition.ts";
import { iconPath } from "../../core/system.ts";
import { attack } from "./actions/attack.ts";
import { SHAKEN_ICON, recovery } from "./actions/recovery.ts";
import { traitTest } from "./actions/trait-test.ts";
import { turnOperation } from "./actions/turns.ts";
import { TurnWindow } from "./apps/turn-window.ts";
import { SidesModel } from "./models/sides.ts";
import { INCAPACITATED, KNOCKED_OUT, SHAKEN } from "./rules/conditions.ts";

/** The part of a game's definition that every Savage Worlds game shares. */
export const savage: Pick<GameDefinition, "conditions" | "actions" | "turnOrder" | "partials"> = {
  conditions: [
    { key: SHAKEN, img: SHAKEN_ICON },
    { key: KNOCKED_OUT, img: iconPath("night-sleep") },
    { key: INCAPACITATED, img: iconPath("death-skull"), defeats: true },
  ],
  actions: [traitTest, attack, recovery],
  turnOrder: { type: "sides", model: SidesModel, operations: [turnOperation], openWindow: () => TurnWindow.open() },
  partials: { "savage-wounds": "savage/partials/wounds" },
};
