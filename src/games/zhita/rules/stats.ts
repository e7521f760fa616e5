import { type Phrase, say } from "../../../core/rules/phrase.ts";
import {
  ATTACK_STATS,
  CREATION_STATS,
  SHARED_NUMBERS,
  type StatGroups,
  rollStats,
  sharedStatLabel,
  stepStats,
} from "../../savage/rules/stats.ts";
import { ADJUSTABLE } from "./derive.ts";
import { SKILLS } from "./skills.ts";
import { POWER_STATS } from "../../savage/rules/powers/stats.ts";
import { ZHITA_POWER_STATS } from "./powers/gifts.ts";

export const STAT_GROUPS = {
  numbers: [...ADJUSTABLE, ...SHARED_NUMBERS, "flyPercent", "mass"],
  attacks: ATTACK_STATS,
  rolls: rollStats(Object.keys(SKILLS)),
  dice: stepStats(Object.keys(SKILLS)),
  creation: [...CREATION_STATS, "freeSkills", "startingEggs", "startingEggsPercent", "transcendence"],
} satisfies StatGroups;

/** What a running power may change. */
export const POWER_STAT_GROUPS = {
  ...STAT_GROUPS,
  numbers: [...STAT_GROUPS.numbers, ...POWER_STATS, ...ZHITA_POWER_STATS],
  creation: [],
} satisfies StatGroups;

export const STATS: readonly string[] = Object.values(STAT_GROUPS).flat();

/** Only a roll has switches, so only these stats can depend on a situation. */
export const SWITCHABLE_STATS: readonly string[] = [...STAT_GROUPS.attacks, ...STAT_GROUPS.rolls];

export function statLabel(stat: string): Phrase {
  return sharedStatLabel(stat, (own) => say(`zhita.stat.${own}`));
}
