import type { Condition } from "../../core/chapter.ts";
import { iconPath } from "../../core/system.ts";
import { baseConditions, grapplingConditions, powerConditions } from "../savage/conditions.ts";
import { DROPPED } from "../savage/rules/called-shots.ts";
import { MOVED } from "../savage/rules/firearms.ts";
import { IN_COLOUR, SURPRISED } from "./rules/initiative.ts";

export const COLOUR_ICON = iconPath("d4");
export const ABOARD_ICON = iconPath("old-wagon");
export const RAVING_ICON = iconPath("screaming");
export const MEDICINE_ICON = iconPath("medicine-pills");

/** Each source is a level of Fatigue that only a rest on bare earth takes off. */
export const EARTHSICK = "earthsick";

export const SILENCED = "silenced";

/** The guardian angel has turned away. */
export const FORSAKEN = "forsaken";

/** Prays or rests, since the time in its detail. */
export const ATONING = "atoning";

/** A body that has been raised once. */
export const RISEN = "risen";

export const BANISHED = "banished";

/** Its detail is the round in which it ends, if it began in a fight. */
export const RAVING = "raving";

export const MEDICATED = "medicated";

/** Held by a rider or passenger. `other` is what carries them, and `detail` is `driver` for whoever steers. */
export const ABOARD = "aboard";

export const conditions: Condition[] = [
  { key: IN_COLOUR, img: COLOUR_ICON, hud: false, until: "turnStart", bonuses: { rolls: 1, damage: 1 } },
  { key: SURPRISED, img: iconPath("surprised"), until: "turnStart" },
  ...baseConditions,
  ...grapplingConditions,
  { key: MOVED, img: iconPath("footsteps"), until: "turnEnd" },
  { key: DROPPED, img: iconPath("drop-weapon"), hud: false },
  { key: ABOARD, img: ABOARD_ICON, hud: false },
  { key: MEDICATED, img: MEDICINE_ICON, hud: false },
  { key: RAVING, img: RAVING_ICON, until: "fightEnd" },
  { key: SILENCED, img: iconPath("silenced") },
  { key: FORSAKEN, img: iconPath("broken-heart"), hud: false, bonuses: { "trait.occultism": -2 } },
  { key: EARTHSICK, img: iconPath("ground-sprout"), hud: false },
  { key: ATONING, img: iconPath("prayer"), hud: false },
  { key: RISEN, img: iconPath("tombstone"), hud: false },
  { key: BANISHED, img: iconPath("holy-symbol"), hud: false, down: true },
  ...powerConditions,
];
