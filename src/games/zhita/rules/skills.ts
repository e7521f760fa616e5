import type { Attribute } from "../../savage/rules/traits.ts";

/** The setting's 24 skills, each with its attribute. */
export const COMMON_SKILLS = {
  boating: "agility",
  fighting: "agility",
  lockpicking: "agility",
  riding: "agility",
  shooting: "agility",
  stealth: "agility",
  throwing: "agility",
  art: "smarts",
  gambling: "smarts",
  healing: "smarts",
  husbandry: "smarts",
  investigation: "smarts",
  knowledge: "smarts",
  notice: "smarts",
  repair: "smarts",
  streetwise: "smarts",
  survival: "smarts",
  taunt: "smarts",
  tracking: "smarts",
  intelligentsia: "spirit",
  intimidation: "spirit",
  persuasion: "spirit",
  climbing: "strength",
  swimming: "strength",
} as const satisfies Record<string, Attribute>;

/** These cannot be tried untrained. */
export const ARCANE_SKILLS = { nanotechnology: "smarts", magic: "smarts" } as const satisfies Record<string, Attribute>;

export const SKILLS: Readonly<Record<string, Attribute>> = { ...COMMON_SKILLS, ...ARCANE_SKILLS };
