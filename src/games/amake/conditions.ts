import type { Condition } from "../../core/chapter.ts";
import { iconPath } from "../../core/system.ts";
import {
  AIMING,
  COVER,
  DEAD,
  DETERMINED,
  EXHAUSTED,
  FEINTED,
  FRENZY,
  FULL_COVER,
  GUARDING,
  PANIC,
  PARALYSIS,
  PRONE,
  SOCIOPATH,
  STEELED,
  UNAWARE,
  UNCONSCIOUS,
} from "./rules/conditions.ts";

export const WILL_ICONS = { steel: iconPath("muscle-up"), determine: iconPath("cycle") };

export const conditions: Condition[] = [
  { key: DEAD, img: iconPath("dead-head"), down: true, defeats: true },
  { key: UNCONSCIOUS, img: iconPath("coma"), down: true },
  { key: PRONE, img: iconPath("falling") },
  { key: UNAWARE, img: iconPath("surprised"), until: "fightEnd" },
  { key: COVER, img: iconPath("barrier"), until: "fightEnd" },
  { key: FULL_COVER, img: iconPath("brick-wall"), until: "fightEnd" },
  { key: AIMING, img: iconPath("targeting"), hud: false, until: "fightEnd" },
  { key: GUARDING, img: iconPath("shield-reflect"), hud: false, until: "fightEnd" },
  { key: FEINTED, img: iconPath("divergence"), hud: false, until: "fightEnd" },
  { key: PANIC, img: iconPath("run") },
  { key: PARALYSIS, img: iconPath("frozen-body"), down: true },
  { key: FRENZY, img: iconPath("enrage") },
  { key: SOCIOPATH, img: iconPath("stone-bust"), hud: false },
  { key: EXHAUSTED, img: iconPath("sleepy"), hud: false },
  { key: STEELED, img: WILL_ICONS.steel, hud: false, until: "fightEnd" },
  { key: DETERMINED, img: WILL_ICONS.determine, hud: false },
];
