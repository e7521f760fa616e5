import type { GameDefinition } from "../../core/game-definition.ts";
import { TurnWindow } from "./apps/turn-window.ts";
import { edgeUses } from "./chapters/edge-uses.ts";
import { fighting } from "./chapters/fighting.ts";
import { health } from "./chapters/health.ts";
import { manoeuvres } from "./chapters/manoeuvres.ts";
import { requests } from "./chapters/requests.ts";
import { SidesModel } from "./models/sides.ts";

/** The part of a game's definition that every Savage Worlds game shares. */
export const savage: Pick<GameDefinition, "chapters" | "turnOrder"> = {
  chapters: [fighting, manoeuvres, health, requests, edgeUses],
  turnOrder: { type: "sides", model: SidesModel, openWindow: () => TurnWindow.open() },
};
