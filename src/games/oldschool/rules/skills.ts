import type { Ability } from "./abilities.ts";

export const SKILLS = [
  "acrobatics",
  "animalLore",
  "apothecary",
  "arcaneLore",
  "athletics",
  "deception",
  "detection",
  "divineLore",
  "gatherInformation",
  "generalLore",
  "insight",
  "leadership",
  "persuasion",
  "sailing",
  "sleightOfHand",
  "stealth",
  "trapsAndLocks",
  "wildernessLore",
] as const;
export type Skill = (typeof SKILLS)[number];

/** A house rule: the book ties no skill to an ability. */
export const SKILL_ABILITIES: Record<Skill, Ability> = {
  acrobatics: "dex",
  animalLore: "int",
  apothecary: "int",
  arcaneLore: "int",
  athletics: "str",
  deception: "will",
  detection: "ref",
  divineLore: "int",
  gatherInformation: "int",
  generalLore: "int",
  insight: "will",
  leadership: "will",
  persuasion: "will",
  sailing: "dex",
  sleightOfHand: "dex",
  stealth: "dex",
  trapsAndLocks: "dex",
  wildernessLore: "int",
};

export function skillNamed(key: string): Skill | undefined {
  return SKILLS.find((skill) => skill === key);
}

/** Beyond the one from the background. */
export function extraSkills(intellect: number): number {
  return Math.max(0, intellect);
}

export function languageCount(intellect: number): number {
  return 1 + Math.max(0, intellect);
}
