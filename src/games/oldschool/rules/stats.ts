import { SAVES } from "./abilities.ts";
import { SKILLS } from "./skills.ts";

export const DAMAGE_TYPES = ["physical", "fire", "cold", "poison", "magic"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** Stands for the weapon or skill that a feat was taken with. */
export const CHOSEN = "chosen";

/** These touch a roll, and so can be a switch on it. */
export const SWITCHABLE_STATS = [
  "attack",
  "meleeAttack",
  "rangedAttack",
  "damage",
  "meleeDamage",
  "spell",
  CHOSEN,
  ...SAVES.map((save) => `save.${save}`),
  ...SKILLS.map((skill) => `skill.${skill}`),
];

/** What a declared modifier may change. */
export const STATS = [
  ...SWITCHABLE_STATS,
  "ac",
  "meleeAc",
  "hp",
  "critRange",
  "spellSlots",
  "companionAttack",
  ...DAMAGE_TYPES.map((type) => `resist.${type}`),
];
