import type { Condition } from "../../core/chapter.ts";
import { iconPath } from "../../core/system.ts";
import { INCAPACITATED, KNOCKED_OUT, PRONE, SHAKEN } from "./rules/conditions.ts";
import { HELD } from "./rules/grapple.ts";
import { ADRENALINE, BLEEDING, BURNING, DEAD, HEART_ATTACK, PANICKED, RECOVERING, STRICKEN } from "./rules/health.ts";
import { CASTING, CONCENTRATING, DOWN_MARKS, MAINTAINING, type PowerMark } from "./rules/powers/marks.ts";
import * as stances from "./rules/stances.ts";
import { STANDING_UP } from "./rules/stride.ts";

export const SHAKEN_ICON = iconPath("knocked-out-stars");
export const BLEEDING_ICON = iconPath("bleeding-wound");
export const DEAD_ICON = iconPath("tombstone");
export const RECOVERING_ICON = iconPath("camping-tent");
export const FIRE_ICON = iconPath("flame");
export const BROKEN_ICON = iconPath("broken-pottery");
export const CASTING_ICON = iconPath("sands-of-time");

export const PLOY_ICONS = { trick: iconPath("juggler"), testOfWill: iconPath("shouting") };

/** Held by the owner of a device that does not work. Its detail is the item's id. */
export const BROKEN = "brokenDevice";

const RAGE = {
  "trait.fighting": 2,
  "trait.strength": 2,
  meleeDamage: 2,
  toughness: 2,
  parry: -2,
  woundsIgnored: 4,
};

const MARK_ICONS: Record<PowerMark, string> = {
  enchanted: iconPath("sparkles"),
  hexed: iconPath("cursed-star"),
  afflicted: iconPath("internal-injury"),
  asleep: iconPath("sleepy"),
  senseless: iconPath("coma"),
  armored: iconPath("magic-shield"),
  burdened: iconPath("weight-crush"),
  breathing: iconPath("lungs"),
  masked: iconPath("duality-mask"),
  darkSighted: iconPath("night-vision"),
  dazed: iconPath("sonic-boom"),
  flashBlind: iconPath("sunbeams"),
  wallWalking: iconPath("spider-alt"),
  lit: iconPath("torch"),
  voided: iconPath("eclipse"),
  entangled: iconPath("vine-whip"),
  melded: iconPath("dig-hole"),
  smiting: iconPath("sparkling-sabre"),
  linked: iconPath("telepathy"),
  boosted: iconPath("upgrade"),
  weakened: iconPath("armor-downgrade"),
  hastened: iconPath("wingfoot"),
  deflecting: iconPath("shield-bounces"),
  controlled: iconPath("puppet"),
  slowed: iconPath("snail"),
  farsighted: iconPath("eye-target"),
  unseen: iconPath("invisible"),
  foreseen: iconPath("third-eye"),
  quickened: iconPath("speedometer"),
  damageField: iconPath("aura"),
  lifted: iconPath("psychic-waves"),
  wielding: iconPath("magic-palm"),
  fairWind: iconPath("wind-slap"),
  raining: iconPath("raining"),
  storming: iconPath("lightning-storm"),
  shaped: iconPath("werewolf"),
  summoning: iconPath("magic-portal"),
  soaring: iconPath("feathered-wing"),
  intangible: iconPath("ghost"),
  resized: iconPath("resize"),
  obscuring: iconPath("night-sky"),
};

const fighting: Condition[] = [
  { key: SHAKEN, img: SHAKEN_ICON },
  { key: KNOCKED_OUT, img: iconPath("night-sleep"), down: true },
  { key: INCAPACITATED, img: iconPath("death-skull"), down: true, defeats: true },
  { key: PRONE, img: iconPath("falling"), bonuses: { parry: -2, "trait.fighting": -2 } },
];

const manoeuvres: Condition[] = [
  { key: stances.RAN, img: iconPath("sprint"), until: "turnEnd" },
  { key: stances.STOOD_UP, img: iconPath("kneeling"), until: "turnEnd", hud: false, bonuses: { pace: -STANDING_UP } },
  { key: stances.ROUGH_GROUND, img: iconPath("stone-pile") },
  { key: stances.TWO_ACTIONS, img: iconPath("dice-six-faces-two"), until: "turnEnd", hud: false },
  { key: stances.THREE_ACTIONS, img: iconPath("dice-six-faces-three"), until: "turnEnd", hud: false },
  { key: stances.AIMING, img: iconPath("bullseye"), until: "fightEnd" },
  { key: stances.DEFENDING, img: iconPath("shield-reflect"), until: "turnStart", bonuses: { parry: 2 } },
  { key: stances.FULL_DEFENCE, img: iconPath("surrounded-shield"), until: "turnStart", hud: false },
  { key: stances.WILD_ATTACK, img: iconPath("axe-swing"), until: "turnStart", bonuses: { parry: -2 } },
  { key: stances.TRICKED, img: PLOY_ICONS.trick, until: "turnStart", bonuses: { parry: -2 } },
  { key: stances.UPPER_HAND, img: PLOY_ICONS.testOfWill, until: "fightEnd", hud: false },
  { key: stances.BERSERK, img: iconPath("enrage"), bonuses: RAGE },
  { key: stances.TIPSY, img: iconPath("drinking"), hud: false, bonuses: { "step.vigor": 1, woundsIgnored: 1 } },
  { key: stances.COUNTERED, img: iconPath("sword-clash"), until: "turnStart", hud: false },
  { key: stances.STRUCK_FIRST, img: iconPath("quick-slash"), until: "turnStart", hud: false },
];

const health: Condition[] = [
  { key: BLEEDING, img: BLEEDING_ICON, down: true },
  { key: DEAD, img: DEAD_ICON, down: true },
  { key: RECOVERING, img: RECOVERING_ICON, hud: false },
  { key: BURNING, img: FIRE_ICON },
  { key: ADRENALINE, img: iconPath("muscle-up"), bonuses: { rolls: 2, damage: 2 }, until: "turnEnd" },
  { key: PANICKED, img: iconPath("run"), until: "turnEnd" },
  { key: STRICKEN, img: iconPath("heart-beats"), until: "fightEnd" },
  { key: HEART_ATTACK, img: iconPath("broken-heart"), down: true },
];

export const baseConditions: Condition[] = [
  ...fighting,
  ...manoeuvres,
  ...health,
  { key: BROKEN, img: BROKEN_ICON, hud: false },
];

export const grapplingConditions: Condition[] = [{ key: HELD, img: iconPath("crossed-chains"), hud: false }];

export const powerConditions: Condition[] = Object.entries({
  ...MARK_ICONS,
  [CONCENTRATING]: iconPath("meditation"),
  [MAINTAINING]: iconPath("meditation"),
  [CASTING]: CASTING_ICON,
}).map(([key, img]) => ({ key, img, hud: false, down: DOWN_MARKS.includes(key) }));
