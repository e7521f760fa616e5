import type { Attribute } from "./traits.ts";

/** The skills that every game on this base keeps, each with its attribute. */
export const SHARED_SKILLS = {
  boating: "agility",
  fighting: "agility",
  lockpicking: "agility",
  riding: "agility",
  shooting: "agility",
  stealth: "agility",
  throwing: "agility",
  gambling: "smarts",
  healing: "smarts",
  investigation: "smarts",
  notice: "smarts",
  repair: "smarts",
  streetwise: "smarts",
  survival: "smarts",
  taunt: "smarts",
  tracking: "smarts",
  intimidation: "spirit",
  persuasion: "spirit",
  climbing: "strength",
} as const satisfies Record<string, Attribute>;
