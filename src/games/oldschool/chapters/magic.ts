import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { cast } from "../actions/cast.ts";
import { surge } from "../actions/surge.ts";
import { surgeTool } from "../apps/gm-tools.ts";
import { ASLEEP, CASTING, CHARMED, ENCHANTED } from "../rules/conditions.ts";

export const magic: Chapter = {
  conditions: [
    { key: ASLEEP, img: iconPath("night-sleep"), down: true },
    { key: CHARMED, img: iconPath("charm") },
    { key: ENCHANTED, img: iconPath("sparkles"), hud: false },
    { key: CASTING, img: iconPath("magic-swirl"), hud: false, until: "fightEnd" },
  ],
  actions: [cast, surge],
  tools: [surgeTool],
};
