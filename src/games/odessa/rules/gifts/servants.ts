import type { Movement } from "../movements.ts";

/** Bestiary keys, by rank from Novice. */
export const ALLIES: Record<Movement, readonly string[]> = {
  red: ["gramophone", "motor-car", "armoured-car", "tank", "armoured-train"].map((key) => `technobiote-${key}`),
  white: ["guardian-spirit", "lesser-eidolon", "greater-eidolon", "archon", "astral-double"],
  green: ["house-spirit", "field-spirit", "water-spirit", "forest-spirit", "barrow-lord"],
  black: ["soldier", "sailor", "swordsman", "gangster", "terrorist"].map((key) => `passing-${key}`),
};

export const LESSER_UNDEAD: Record<Movement, string | null> = {
  red: "necrobiote",
  white: "immortal",
  green: "ghoul",
  black: null,
};
