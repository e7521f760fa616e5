import { SHARED_SKILLS } from "../../savage/rules/skills.ts";
import type { Attribute } from "../../savage/rules/traits.ts";
import type { Movement } from "./movements.ts";

/** These take the place of Knowledge. */
export const EDUCATION = ["classical", "technical", "military"];

export const COMMON_SKILLS: Readonly<Record<string, Attribute>> = {
  ...SHARED_SKILLS,
  driving: "agility",
  piloting: "agility",
  swimming: "agility",
  classical: "smarts",
  technical: "smarts",
  military: "smarts",
};

/** Each Gift that has one skill, by the key of its edge. Fortune has none. */
export const GIFT_SKILLS: readonly { gift: string; movement: Movement; skill: string; attribute: Attribute }[] = [
  { gift: "new-science", movement: "red", skill: "newScience", attribute: "smarts" },
  { gift: "occultism", movement: "white", skill: "occultism", attribute: "smarts" },
  { gift: "witchcraft", movement: "green", skill: "witchcraft", attribute: "spirit" },
];

/** The common skills, and those of the Gifts that `opens` picks. */
export function skillsWith(opens: (gift: (typeof GIFT_SKILLS)[number]) => boolean): Record<string, Attribute> {
  const arcane = GIFT_SKILLS.filter(opens).map(({ skill, attribute }) => [skill, attribute] as const);
  return { ...COMMON_SKILLS, ...Object.fromEntries(arcane) };
}

export const SKILLS: Readonly<Record<string, Attribute>> = skillsWith(() => true);

/** These take −2 without their kit. */
export const KIT_SKILLS = ["lockpicking", "survival", "climbing", "healing", "repair"] as const;

/** Starts the key by which a specialisation is rolled; the rest is its item's id. */
export const SPECIALITY = "speciality:";
export const SPECIALITY_BONUS = 2;

export function specialisationKey(skill: string): string {
  return `${skill}-specialisation`;
}

/** The Education skill that a feature is a specialisation of, if it is one. */
export function specialisedSkill(key: string): string | undefined {
  return EDUCATION.find((skill) => specialisationKey(skill) === key);
}

/** Learning from books costs double without the Educated edge. */
export function learningFactor(key: string, features: readonly string[]): number {
  return EDUCATION.includes(specialisedSkill(key) ?? key) && !features.includes("educated") ? 2 : 1;
}
