import type { Condition } from "../../core/chapter.ts";
import { iconPath } from "../../core/system.ts";
import { baseConditions, powerConditions } from "../savage/conditions.ts";
import { CLIMBED, SWAM } from "../savage/rules/stances.ts";
import * as marks from "./rules/bestiary/marks.ts";
import { ENSNARED, IN_FLIGHT, KINDLED, PARALYSED, TIED_UP } from "./rules/forge/conditions.ts";
import { WITHDRAWAL } from "./rules/habit.ts";
import * as spots from "./rules/spots.ts";
import { HALVES } from "./rules/ties.ts";
import { IN_WATER, UNDER_WATER } from "./rules/weather.ts";

export const HEN_ICON = iconPath("chicken");
export const SHAVE_ICON = iconPath("razor");
export const WITHDRAWAL_ICON = iconPath("smoking-pipe");
export const PARALYSIS_ICON = iconPath("coral");
export const RIDE_ICON = iconPath("saddle");
export const CLIMB_ICON = iconPath("mountain-climbing");
export const SWIM_ICON = iconPath("swimfins");
export const SUFFOCATION_ICON = iconPath("drowning");
export const HEADLESS_ICON = iconPath("decapitation");
export const EYE_ICON = iconPath("bleeding-eye");
export const HEART_ICON = iconPath("heart-organ");

export const DIVE_BONUS = 4;

export const SUFFOCATING = "suffocating";

export const HEADLESS = "headless";

const SAP = { "for.soak": 2, "for.fatigue": 2, "for.naturalHealing": 2 };

/** The rolls that always need sight. Any other that does takes the same penalty as a late modifier. */
function bySight(value: number): Record<string, number> {
  return { attack: value, "trait.notice": value, "trait.tracking": value };
}

const holds: Condition[] = [
  { key: HALVES.grab.holder, img: iconPath("grab") },
  { key: HALVES.grab.bearer, img: iconPath("crossed-chains") },
  { key: HALVES.climb.holder, img: CLIMB_ICON },
  { key: HALVES.ride.holder, img: RIDE_ICON },
  { key: HALVES.ride.bearer, img: iconPath("weight") },
  { key: SWAM, img: SWIM_ICON, until: "turnEnd", hud: false },
  { key: CLIMBED, img: CLIMB_ICON, until: "turnEnd", hud: false },
];

const weakSpots: Condition[] = [
  { key: spots.ONE_EYE, img: EYE_ICON, bonuses: bySight(-2) },
  { key: spots.BLINDED, img: iconPath("sight-disabled"), bonuses: bySight(-4), hud: false },
  { key: spots.EYE_HURT, img: EYE_ICON, bonuses: { rolls: -2 }, hud: false },
  { key: spots.EYES_OUT, img: iconPath("sight-disabled"), bonuses: { rolls: -4 }, hud: false },
  {
    key: spots.DAZZLED,
    img: iconPath("tired-eye"),
    bonuses: { "trait.fighting": -2, "trait.magic": -2 },
    hud: false,
  },
  { key: spots.DISARMED, img: iconPath("drop-weapon"), hud: false },
  { key: spots.LIMPING, img: iconPath("achilles-heel"), until: "fightEnd", bonuses: { pace: -2, swim: -2, run: -2 } },
  {
    key: spots.HOBBLED,
    img: iconPath("achilles-heel"),
    until: "fightEnd",
    bonuses: { pace: -2, swim: -2 },
    hud: false,
  },
  { key: spots.WINDED, img: iconPath("lungs"), bonuses: { "trait.vigor": -2 }, hud: false },
  { key: spots.GROUNDED, img: iconPath("feather-wound"), bonuses: { flyPercent: -100 }, hud: false },
  { key: spots.HEAD_WOUND, img: iconPath("broken-skull"), hud: false },
  { key: spots.EYE_WOUND, img: iconPath("sunken-eye"), hud: false },
];

const words: Condition[] = [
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
];

const bestiary: Condition[] = [
  { key: marks.SHAVED, img: SHAVE_ICON },
  {
    key: marks.DIVED,
    img: iconPath("whale-tail"),
    until: "turnStart",
    bonuses: { parry: DIVE_BONUS, "least.stealth": 12 },
  },
  { key: marks.FORTIFIED, img: iconPath("cactus-tap"), until: "fightEnd", bonuses: SAP },
  { key: marks.ENRAGED_HEN, img: HEN_ICON, bonuses: { "least.strength": 4 }, hud: false },
  { key: marks.BLAZING_HEN, img: iconPath("burning-embers"), hud: false },
];

const whale: Condition[] = [
  { key: marks.SURGING, img: iconPath("big-wave"), until: "fightEnd", bonuses: { swim: 4 }, hud: false },
  { key: marks.CHOIR_SILENCED, img: iconPath("silenced"), hud: false },
  { key: marks.BROKEN_LEG, img: iconPath("broken-bone"), until: "fightEnd", hud: false },
  { key: marks.TORN_WING, img: iconPath("feather-wound"), until: "fightEnd", hud: false },
  { key: marks.HEART_FOUND, img: HEART_ICON, hud: false },
];

export const conditions: Condition[] = [
  ...baseConditions,
  ...holds,
  ...weakSpots,
  { key: IN_WATER, img: iconPath("waves") },
  { key: UNDER_WATER, img: iconPath("bubbles") },
  { key: HEADLESS, img: HEADLESS_ICON, down: true, hud: false },
  ...words,
  { key: WITHDRAWAL, img: WITHDRAWAL_ICON, hud: false },
  ...bestiary,
  ...whale,
  ...powerConditions,
  { key: SUFFOCATING, img: SUFFOCATION_ICON },
];
