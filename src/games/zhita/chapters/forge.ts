import type { Chapter } from "../../../core/chapter.ts";
import { onTimePassed } from "../../../core/clock.ts";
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
import { countDownParalysis, paralysis, waitOutParalysis } from "../forge/paralysis.ts";
import { takeOff, tieUp } from "../forge/snares.ts";
import { keepSnaresOn } from "../forge/stuck.ts";
import { barter, haggle } from "../forge/trades.ts";
import { forgeTool } from "../forge/workshop.ts";

/** Things made by their true names, and what the words of those names do in play. */
export const forge: Chapter = {
  actions: [commission, paralysis, kindling, catching, music, unstrapping, detonation, tieUp, takeOff, haggle, barter],
  tools: [forgeTool],
  sections: wordSections,
  start() {
    addInfluence(wordEffects);
    keepSnaresOn();
    onTurnEvent("roundStart", countDownParalysis);
    onTurnEvent("turnStart", catchAtTurnStart);
    onTurnEvent("turnEnd", burnOutAtTurnEnd);
    onTimePassed(waitOutParalysis);
    onTimePassed(burnOutInTime);
  },
};
