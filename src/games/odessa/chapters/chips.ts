import type { Chapter } from "../../../core/chapter.ts";
import { whenReady } from "../../../core/loading.ts";
import { attempt } from "../../../core/platform/notify.ts";
import {
  award,
  baseAct,
  demand,
  experience,
  giveChip,
  motherEarth,
  newGame,
  onceAGame,
  standFast,
} from "../actions/chips.ts";
import { ChipsWindow } from "../apps/chips-window.ts";
import { chipSection } from "../apps/sections.ts";
import { poolItem } from "../models/gm-pool.ts";

/** Ordinary and coloured chips, the GM's pool, and experience. */
export const chips: Chapter = {
  actions: [award, demand, newGame, experience, standFast, motherEarth, baseAct, giveChip, onceAGame],
  sections: [chipSection],
  tools: [
    {
      name: "odessaChips",
      title: "FK.odessa.chips.title",
      icon: "fa-solid fa-coins",
      gmOnly: true,
      open: () => ChipsWindow.open(),
    },
  ],
  start: () => whenReady(() => attempt(() => game.user.isActiveGM && poolItem())),
};
