import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { CHOSEN } from "./feature.ts";
import { ATTRIBUTES } from "./traits.ts";
import { POWER_STATS } from "./powers/stats.ts";

/** What a roll can be for; the stat `for.fear` reaches the rolls made for `fear`. */
export const PURPOSES = [
  "recovery",
  "soak",
  "fear",
  "fatigue",
  "naturalHealing",
  "healing",
  "evade",
  "resistWill",
  "resistPower",
  "testOfWill",
  "trick",
  "grab",
] as const;

export const ATTACK_STATS = ["attack", "meleeAttack", "rangedAttack", "damage", "meleeDamage", "unarmedDamage"];

/** The stats that change trait rolls, in a game with these skills. */
export function rollStats(skills: readonly string[]): string[] {
  return [
    "rolls",
    "arcane",
    ...PURPOSES.map((purpose) => `for.${purpose}`),
    ...ATTRIBUTES.flatMap((key) => [`linked.${key}`, `skillsOf.${key}`]),
    ...[...ATTRIBUTES, ...skills, CHOSEN].map((key) => `trait.${key}`),
  ];
}

/** The stats that move a trait's die by steps. */
export function stepStats(skills: readonly string[]): string[] {
  return [...ATTRIBUTES, ...skills, CHOSEN].map((key) => `step.${key}`);
}

/** These change attacks made with the item that declares them, and nothing else. */
export const OWN_ATTACK_STATS = ["ownAttack", "ownDamage"];

/** What features change in every game of this base, besides the numbers that it computes. */
export const SHARED_NUMBERS = [
  "capacityPercent",
  "pacePercent",
  "rangedArmor",
  "powerArmor",
  "dodge",
  "woundLimit",
  "woundsIgnored",
  "bennyRolls",
  "nightVision",
];
export const CREATION_STATS = ["attributePoints", "skillPoints", "freeEdges"];

/** What a declared modifier can change on its owner, in the groups that the item sheet offers. */
export type StatGroups = Record<"numbers" | "attacks" | "rolls" | "dice" | "creation", readonly string[]>;

/** `own` names a stat that only one game has. */
export function sharedStatLabel(stat: string, own: (stat: string) => Phrase): Phrase {
  const [family = "", key = ""] = stat.split(".");
  if (
    [
      ...SHARED_NUMBERS,
      ...POWER_STATS,
      ...CREATION_STATS,
      ...ATTACK_STATS,
      ...OWN_ATTACK_STATS,
      "rolls",
      "arcane",
    ].includes(stat)
  )
    return say(`savage.number.${stat}`);
  if (family === "for") return say("savage.stat.for", { purpose: say(`savage.stat.purpose.${key}`) });
  if (!["trait", "linked", "skillsOf", "step"].includes(family)) return own(stat);
  return say(`savage.stat.${family}`, { trait: say(key === CHOSEN ? "savage.stat.chosen" : `savage.trait.${key}`) });
}
