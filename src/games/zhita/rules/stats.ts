import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { CHOSEN } from "../../savage/rules/feature.ts";
import { ATTACK_STATS, rollStats, stepStats } from "../../savage/rules/stats.ts";
import { ADJUSTABLE } from "./derive.ts";
import { SKILLS } from "./skills.ts";

/** What a declared modifier can change on its owner, in the groups that the item sheet offers. */
export const STAT_GROUPS = {
  numbers: [
    ...ADJUSTABLE,
    "capacityPercent",
    "pacePercent",
    "flyPercent",
    "mass",
    "rangedArmor",
    "powerArmor",
    "dodge",
    "woundLimit",
    "woundsIgnored",
    "bennyRolls",
    "nightVision",
  ],
  attacks: ATTACK_STATS,
  rolls: rollStats(Object.keys(SKILLS)),
  dice: stepStats(Object.keys(SKILLS)),
  creation: [
    "attributePoints",
    "skillPoints",
    "freeEdges",
    "freeSkills",
    "startingEggs",
    "startingEggsPercent",
    "transcendence",
  ],
} satisfies Record<string, readonly string[]>;

export const STATS: readonly string[] = Object.values(STAT_GROUPS).flat();

/** Only a roll has switches, so only these stats can depend on a situation. */
export const SWITCHABLE_STATS: readonly string[] = [...STAT_GROUPS.attacks, ...STAT_GROUPS.rolls];

export function statLabel(stat: string): Phrase {
  const [family = "", key] = stat.split(".");
  if (key === undefined) return say(`zhita.stat.${stat}`);
  if (family === "for") return say("savage.stat.for", { purpose: say(`savage.stat.purpose.${key}`) });
  return say(`savage.stat.${family}`, { trait: say(key === CHOSEN ? "savage.stat.chosen" : `savage.trait.${key}`) });
}
