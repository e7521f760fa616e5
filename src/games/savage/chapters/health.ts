import type { Chapter } from "../../../core/chapter.ts";
import { aftermath, bleedAtRoundStart, bleeding, incapacitation, offerAftermath } from "../actions/dying.ts";
import { fatigueLifts, fatigueRest, letFatigueLift } from "../actions/fatigue-relief.ts";
import { countDownFrights, fear, fright, heartFailure } from "../actions/fear.ts";
import { burnAtRoundStart, dousing, fall, fire } from "../actions/hazards.ts";
import { fatigue, healing, naturalHealing, waking } from "../actions/healing.ts";
import { keepWoundsInStep } from "../actions/wound-upkeep.ts";
import { hazardTool } from "../apps/hazard-tool.ts";
import { healthActions, healthStatus } from "../apps/health-sections.ts";
import { onTurnEvent } from "../turn-events.ts";

/** What follows wounds, their healing, and the hazards: fatigue, fear, fire and falling. */
export const health: Chapter = {
  actions: [
    incapacitation,
    bleeding,
    aftermath,
    healing,
    naturalHealing,
    fatigue,
    fatigueRest,
    fatigueLifts,
    waking,
    fear,
    fright,
    heartFailure,
    fire,
    dousing,
    fall,
  ],
  tools: [hazardTool],
  sections: [healthStatus, healthActions],
  start() {
    keepWoundsInStep();
    letFatigueLift();
    offerAftermath();
    onTurnEvent("roundStart", bleedAtRoundStart);
    onTurnEvent("roundStart", burnAtRoundStart);
    onTurnEvent("roundStart", countDownFrights);
  },
};
