import { ABILITIES, ATTRIBUTES, POWER, REALMS } from "./traits.ts";

/** `strain` touches every roll as `roll` does, but is subjective, so that Willpower can override it. */
export const ROLL_STATS = [
  "roll",
  "strain",
  ...REALMS.map((realm) => `roll.${realm}`),
  ...[...ATTRIBUTES, ...ABILITIES, POWER].map((key) => `trait.${key}`),
];

/** A Merit with any of these is an unarmed attack of its own. */
export const STRIKE_STATS = ["strikeRoll", "strikeDamage", "strikeTicks", "strikeDelay"] as const;

export const NUMBER_STATS = [
  "maxHealth",
  "maxWillpower",
  "defence",
  "defenceUnarmed",
  "initiative",
  "speed",
  "halfSpeed",
  "armorMelee",
  "armorFirearms",
  "rerolls",
  "quickDraw",
  "chosenAttribute",
  ...STRIKE_STATS,
];

export const SWITCHABLE_STATS = [...ROLL_STATS, "damage"];
export const STATS = [...NUMBER_STATS, ...SWITCHABLE_STATS];
