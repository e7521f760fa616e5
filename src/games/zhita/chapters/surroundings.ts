import type { Chapter } from "../../../core/chapter.ts";
import { addInfluence } from "../../savage/influences.ts";
import { lighting } from "../../savage/surroundings.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { sufferSunAtTurnStart, sunstroke } from "../actions/sun.ts";
import { SurroundingsWindow, surroundingsStrip } from "../apps/surroundings-window.ts";
import { weather } from "../weather.ts";

/** Light, sun and storm on a scene, and water on a token. */
export const surroundings: Chapter = {
  actions: [sunstroke],
  sections: [surroundingsStrip],
  tools: [
    {
      name: "fourKingdomsSurroundings",
      title: "FK.surroundings.title",
      icon: "fa-solid fa-cloud-sun",
      open: () => SurroundingsWindow.open(),
    },
  ],
  start() {
    addInfluence(lighting);
    addInfluence(weather);
    onTurnEvent("turnStart", sufferSunAtTurnStart);
  },
};
