import { SHARED_SKILLS } from "../../savage/rules/skills.ts";
import type { Attribute } from "../../savage/rules/traits.ts";

/** The setting's 24 skills, each with its attribute. */
export const COMMON_SKILLS = {
  ...SHARED_SKILLS,
  art: "smarts",
  husbandry: "smarts",
  knowledge: "smarts",
  intelligentsia: "spirit",
  swimming: "strength",
} as const satisfies Record<string, Attribute>;

/** These cannot be tried untrained. */
export const ARCANE_SKILLS = { nanotechnology: "smarts", magic: "smarts" } as const satisfies Record<string, Attribute>;

export const SKILLS: Readonly<Record<string, Attribute>> = { ...COMMON_SKILLS, ...ARCANE_SKILLS };
