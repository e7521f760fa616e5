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
import { ATTRIBUTES } from "../../savage/rules/traits.ts";
import { COMMON_SKILLS, SKILLS } from "./skills.ts";
import { AUDIENCES } from "./society.ts";

/** The derived numbers that a GM, an effect or a declared modifier may adjust. */
export const ADJUSTABLE = ["parry", "toughness", "armor", "charisma", "pace", "run"] as const;

export const STAT_GROUPS = {
  numbers: [
    ...ADJUSTABLE,
    ...AUDIENCES.map((audience) => `charisma.${audience}`),
    ...SHARED_NUMBERS,
    "chips",
    "powerPoints",
  ],
  attacks: ATTACK_STATS,
  rolls: [
    ...rollStats(Object.keys(SKILLS)),
    ...["haggle", "disguise", "readOrigin"].map((purpose) => `for.${purpose}`),
  ],
  dice: stepStats(Object.keys(SKILLS)),
  creation: [
    ...CREATION_STATS,
    "hindrancePoints",
    "wealth",
    "fundsPercent",
    "freeSpecialisations",
    ...[...ATTRIBUTES, ...Object.keys(COMMON_SKILLS)].map((key) => `start.${key}`),
  ],
} satisfies StatGroups;

export function statLabel(stat: string): Phrase {
  return sharedStatLabel(stat, (own) => {
    const [family, key] = own.split(".");
    if (key === undefined) return say(`odessa.stat.${own}`);
    if (family === "start") return say("odessa.stat.start", { trait: say(`savage.trait.${key}`) });
    return say("modifier.when", { name: say("odessa.stat.charisma"), when: say(`odessa.audience.${key}`) });
  });
}
