import type { Chapter, Condition } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { cast, forcedCast } from "../actions/powers/cast.ts";
import { powerEntries } from "../actions/powers/casting.ts";
import { runningPowers } from "../actions/powers/influence.ts";
import { CASTING_ICON, beginCast, continueCast } from "../actions/powers/long-cast.ts";
import * as sequels from "../actions/powers/sequels.ts";
import { keepPowersInTime } from "../actions/powers/timekeeping.ts";
import { powerLists } from "../apps/powers/power-list.ts";
import { rescueSection, runningList } from "../apps/powers/running-list.ts";
import { type Gifts, setGifts } from "../gifts.ts";
import { addInfluence } from "../influences.ts";
import { CASTING, CONCENTRATING, DOWN_MARKS, MAINTAINING, type PowerMark } from "../rules/powers/marks.ts";
import { payUpkeep } from "../actions/powers/maintenance.ts";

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

const conditions: Condition[] = Object.entries({
  ...MARK_ICONS,
  [CONCENTRATING]: iconPath("meditation"),
  [MAINTAINING]: iconPath("meditation"),
  [CASTING]: CASTING_ICON,
}).map(([key, img]) => ({ key, img, hud: false, down: DOWN_MARKS.includes(key) }));

/** Casting powers and keeping them running, for a game whose casters work as `rules` say. */
export function powers(rules: Gifts): Chapter {
  return {
    conditions,
    actions: [cast, forcedCast, beginCast, continueCast, payUpkeep, ...Object.values(sequels)],
    sections: [runningList, ...powerLists, rescueSection],
    start() {
      setGifts(rules);
      powerEntries.keep();
      addInfluence(runningPowers);
      keepPowersInTime();
    },
  };
}
