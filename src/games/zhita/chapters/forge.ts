import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
import { iconPath } from "../../../core/system.ts";
import { addInfluence } from "../../savage/influences.ts";
import { onTurnEvent } from "../../savage/turn-events.ts";
import { commission } from "../actions/purchase.ts";
import { wordSections } from "../forge/buttons.ts";
import { detonation } from "../forge/detonation.ts";
import {
  burnOutAtTurnEnd,
  burnOutInTime,
  catchAtTurnStart,
  catching,
  kindling,
  music,
  unstrapping,
} from "../forge/handling.ts";
import { wordEffects } from "../forge/influence.ts";
import { PARALYSIS_ICON, countDownParalysis, paralysis, waitOutParalysis } from "../forge/paralysis.ts";
import { takeOff, tieUp } from "../forge/snares.ts";
import { barter, haggle } from "../forge/trades.ts";
import { forgeTool } from "../forge/workshop.ts";
import { ENSNARED, IN_FLIGHT, KINDLED, PARALYSED, TIED_UP } from "../rules/forge/conditions.ts";

/** Things made by their true names, and what the words of those names do in play. */
export const forge: Chapter = {
  conditions: [
    { key: PARALYSED, img: PARALYSIS_ICON, down: true },
    { key: KINDLED, img: iconPath("flaming-arrow"), until: "fightEnd", hud: false },
    { key: IN_FLIGHT, img: iconPath("boomerang"), until: "fightEnd", hud: false },
    { key: ENSNARED, img: iconPath("fishing-net"), hud: false },
    {
      key: TIED_UP,
      img: iconPath("rope-coil"),
      bonuses: { pacePercent: -100, flyPercent: -100, run: -99 },
      hud: false,
    },
  ],
  actions: [commission, paralysis, kindling, catching, music, unstrapping, detonation, tieUp, takeOff, haggle, barter],
  tools: [forgeTool],
  sections: wordSections,
  start() {
    addInfluence(wordEffects);
    onTurnEvent("roundStart", countDownParalysis);
    onTurnEvent("turnStart", catchAtTurnStart);
    onTurnEvent("turnEnd", burnOutAtTurnEnd);
    onTimePassed(waitOutParalysis);
    onTimePassed(burnOutInTime);
  },
};
