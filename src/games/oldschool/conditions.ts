import type { Condition } from "../../core/chapter.ts";
import { iconPath } from "../../core/system.ts";
import * as condition from "./rules/conditions.ts";

export const conditions: Condition[] = [
  { key: condition.DEAD, img: iconPath("death-skull"), down: true, defeats: true },
  { key: condition.UNCONSCIOUS, img: iconPath("sleepy"), down: true },
  { key: condition.STUNNED, img: iconPath("knocked-out-stars"), until: "fightEnd" },
  { key: condition.BLEEDING, img: iconPath("bleeding-wound") },
  { key: condition.PRONE, img: iconPath("falling"), bonuses: { attack: -2, ac: -2 }, until: "fightEnd" },
  { key: condition.RESTRAINED, img: iconPath("manacles") },
  { key: condition.DAZZLED, img: iconPath("sight-disabled"), bonuses: { attack: -4 }, until: "fightEnd" },
  { key: condition.DISARMED, img: iconPath("drop-weapon"), hud: false, until: "fightEnd" },
  { key: condition.FLEEING, img: iconPath("run"), until: "fightEnd" },
  { key: condition.UNSEEN, img: iconPath("hidden"), until: "fightEnd" },
  {
    key: condition.RAGING,
    img: iconPath("enrage"),
    bonuses: { meleeAttack: 2, meleeDamage: 2, meleeAc: -2 },
    until: "fightEnd",
  },
  { key: condition.ENVENOMED, img: iconPath("dripping-blade") },
  { key: condition.ASLEEP, img: iconPath("night-sleep"), down: true },
  { key: condition.CHARMED, img: iconPath("charm") },
  { key: condition.ENCHANTED, img: iconPath("sparkles"), hud: false },
  { key: condition.CASTING, img: iconPath("magic-swirl"), hud: false, until: "fightEnd" },
  { key: condition.MAD, img: iconPath("brain-freeze"), hud: false },
  { key: condition.RENOWNED, img: iconPath("laurel-crown"), hud: false },
];
