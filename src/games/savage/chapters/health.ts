import type { Chapter } from "../../../core/chapter.ts";
import {
  BLEEDING_ICON,
  DEAD_ICON,
  aftermath,
  bleedAtRoundStart,
  bleeding,
  incapacitation,
  offerAftermath,
} from "../actions/dying.ts";
import { fatigue, healing, naturalHealing, waking } from "../actions/healing.ts";
import { keepWoundsInStep } from "../actions/wound-upkeep.ts";
import { healthActions, healthStatus } from "../apps/health-sections.ts";
import { BLEEDING, DEAD } from "../rules/health.ts";
import { onTurnEvent } from "../turn-events.ts";

/** What follows wounds, their healing, and the hazards: fatigue, fear, fire and falling. */
export const health: Chapter = {
  conditions: [
    { key: BLEEDING, img: BLEEDING_ICON, down: true },
    { key: DEAD, img: DEAD_ICON, down: true },
  ],
  actions: [incapacitation, bleeding, aftermath, healing, naturalHealing, fatigue, waking],
  sections: [healthStatus, healthActions],
  start() {
    keepWoundsInStep();
    offerAftermath();
    onTurnEvent("roundStart", bleedAtRoundStart);
  },
};
