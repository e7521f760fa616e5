import type { DeclaredModifier } from "../../../core/rules/bonuses.ts";
import type { BodyPart } from "./body.ts";

export const ARMS_CATEGORIES = ["melee", "ranged", "ammunition", "shield", "explosive"] as const;
export const ARMOR_CATEGORIES = ["clothing", "armor", "helmet", "tool"] as const;
export const SUPPLIES = ["egg", "driedHead", "freshHead"] as const;
export type Supply = (typeof SUPPLIES)[number];

/** The weapon properties that are on or off. Armour piercing and reloading are numbers. */
export const PROPERTIES = [
  "sheath",
  "nonlethal",
  "returning",
  "thrower",
  "musical",
  "oneHanded",
  "eggPerShot",
  "noStrengthCap",
  "grasping",
  "smallBlast",
  "mediumBlast",
  "unstable",
  "heavy",
] as const;
export type Property = (typeof PROPERTIES)[number];

/** The true-name words whose effect is not already among an item's printed numbers. */
export const ARMS_WORDS = [
  "splendid",
  "sturdy",
  "thick",
  "coverer",
  "balanced",
  "sharp",
  "wavy",
  "incendiary",
  "shock",
  "woodenArms",
  "copperArms",
  "boneArms",
  "coral",
  "wristlet",
  "crusher",
  "rarity",
  "ward",
] as const;
export const ARMOR_WORDS = [
  "cloth",
  "wooden",
  "copper",
  "fancy",
  "roomy",
  "composite",
  "fearsome",
  "healers",
  "pchits",
  "spiked",
  "awkward",
  "bone",
  "slipOn",
  "cargo",
  "rope",
] as const;

export const TERRAINS = ["forest", "mountains", "coast"] as const;
const PRICES = [2, 4, 6, 8, 12, 20, 32];

/** In eggs, or null for what is too complex to be sold. */
export function priceOf(complexity: number): number | null {
  return PRICES[complexity - 1] ?? null;
}

/** What the rules need to know of anything carried. */
export interface Possession {
  id: string;
  name: string;
  weight: number;
  quantity: number;
  /** How many hands hold it. */
  hands: number;
  worn: boolean;
  words: readonly string[];
  modifiers: readonly DeclaredModifier[];
  arms?: Arms;
  /** `fits` is the Size it is made for. */
  armor?: { value: number; covers: readonly BodyPart[]; fits: number };
}

export interface Arms {
  category: (typeof ARMS_CATEGORIES)[number];
  /** The sides of the damage die, or 0 where it has none. For a shooter, with the largest ammunition it takes. */
  die: number;
  /** For a shooter, the die of the largest ammunition it takes. */
  ammunition: number;
  reach: number;
  /** Short range in cells: of a shot for a shooter, of a throw for all else. */
  range: number;
  ap: number;
  /** Actions it takes to reload. */
  reload: number;
  /** Actions of reloading still owed since the last shot. */
  unloaded: number;
  properties: readonly Property[];
}

export function inUse({ hands, worn, quantity }: Possession): boolean {
  return quantity > 0 && (worn || hands > 0);
}

/** Held in melee it keeps its owner from being an unarmed defender, and its die adds to Strength. */
export function isHandWeapon({ category }: Arms): boolean {
  return category === "melee" || category === "shield";
}

export const ROPE_STRETCH = 5;

/** In cells. */
export function ropeLength(fits: number): number {
  return ROPE_STRETCH * (1 + Math.max(0, fits));
}
