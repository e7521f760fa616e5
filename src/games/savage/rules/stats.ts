import { CHOSEN } from "./feature.ts";
import { ATTRIBUTES } from "./traits.ts";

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
    ...ATTRIBUTES.map((key) => `linked.${key}`),
    ...[...ATTRIBUTES, ...skills, CHOSEN].map((key) => `trait.${key}`),
  ];
}

/** The stats that move a trait's die by steps. */
export function stepStats(skills: readonly string[]): string[] {
  return [...ATTRIBUTES, ...skills, CHOSEN].map((key) => `step.${key}`);
}
