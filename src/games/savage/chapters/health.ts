import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import {
  BLEEDING_ICON,
  DEAD_ICON,
  aftermath,
  bleedAtRoundStart,
  bleeding,
  incapacitation,
  offerAftermath,
} from "../actions/dying.ts";
import { RECOVERING_ICON, fatigueLifts, fatigueRest, letFatigueLift } from "../actions/fatigue-relief.ts";
import { countDownFrights, fear, fright, heartFailure } from "../actions/fear.ts";
import { FIRE_ICON, burnAtRoundStart, dousing, fall, fire } from "../actions/hazards.ts";
import { fatigue, healing, naturalHealing, waking } from "../actions/healing.ts";
import { keepWoundsInStep } from "../actions/wound-upkeep.ts";
import { hazardTool } from "../apps/hazard-tool.ts";
import { healthActions, healthStatus } from "../apps/health-sections.ts";
import { ADRENALINE, BLEEDING, BURNING, DEAD, HEART_ATTACK, PANICKED, RECOVERING, STRICKEN } from "../rules/health.ts";
import { onTurnEvent } from "../turn-events.ts";

/** What follows wounds, their healing, and the hazards: fatigue, fear, fire and falling. */
export const health: Chapter = {
  conditions: [
    { key: BLEEDING, img: BLEEDING_ICON, down: true },
    { key: DEAD, img: DEAD_ICON, down: true },
    { key: RECOVERING, img: RECOVERING_ICON, hud: false },
    { key: BURNING, img: FIRE_ICON },
    { key: ADRENALINE, img: iconPath("muscle-up"), bonuses: { rolls: 2, damage: 2 }, until: "turnEnd" },
    { key: PANICKED, img: iconPath("run"), until: "turnEnd" },
    { key: STRICKEN, img: iconPath("heart-beats"), until: "fightEnd" },
    { key: HEART_ATTACK, img: iconPath("broken-heart"), down: true },
  ],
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
