import type { Phrase } from "../../../core/rules/phrase.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import type { DamageType } from "./stats.ts";

export const WEAPON_CATEGORIES = ["melee", "ranged"] as const;

export const PROPERTIES = [
  "twoHanded",
  "versatile",
  "thrown",
  "reach",
  "awkwardClose",
  "notClose",
  "closeQuarters",
  "mechanical",
  "stun",
  "bleed",
  "disarm",
  "shieldBreaker",
  "ignoresShield",
  "charge",
  "venom",
] as const;
export type Property = (typeof PROPERTIES)[number];

export const ARMOR_CATEGORIES = ["armor", "shield"] as const;
/** In the order that Armour Training opens them. */
export const WEIGHTS = ["light", "medium", "heavy"] as const;

export const UNARMED = "unarmed";

export interface Arms {
  id: string;
  name: Phrase;
  /** What Weapon Specialisation knows it by. */
  kind: string;
  category: (typeof WEAPON_CATEGORIES)[number];
  damage: Formula;
  damageType: DamageType;
  /** The lowest natural roll that is a critical. */
  critical: number;
  /** Null leaves it to the house rule. */
  multiplier: number | null;
  attack: number;
  range: number;
  properties: readonly Property[];
  /** Fists, fangs and claws: never dropped, and taking no hand. */
  natural: boolean;
  hands: number;
}

export interface Protection {
  name: string;
  bonus: number;
  maxDex: number | null;
  weight: (typeof WEIGHTS)[number];
  large: boolean;
}

/** What is worn and held. */
export interface Loadout {
  weapons: Arms[];
  armor: Protection | null;
  shield: Protection | null;
  /** Ranks of the Mighty feat. */
  mighty: number;
}

export function has({ properties }: Pick<Arms, "properties">, property: Property): boolean {
  return properties.includes(property);
}

/** Mighty lets one hand swing a two-handed melee weapon while the other bears a shield. */
export function swungBesideShield(arms: Arms, { shield, mighty }: Loadout): boolean {
  return shield !== null && mighty > 0 && arms.category === "melee" && has(arms, "twoHanded");
}

/** How many hands the weapons need. */
export function handsOnWeapons(loadout: Loadout): number {
  const needed = (arms: Arms): number => {
    if (swungBesideShield(arms, loadout)) return 1;
    return has(arms, "twoHanded") ? 2 : arms.hands;
  };
  return loadout.weapons.reduce((sum, arms) => sum + needed(arms), 0);
}

/** A shield counts only while the weapons leave a hand for it. */
export function shieldInUse(loadout: Loadout): Protection | null {
  return handsOnWeapons(loadout) <= 1 ? loadout.shield : null;
}

/** The two one-handed melee weapons that strike as one action, the main hand's first. */
export function pairIn({ weapons }: Loadout, main?: string): [Arms, Arms] | null {
  const light = weapons.filter(
    (arms) => arms.hands === 1 && !has(arms, "twoHanded") && modesOf(arms).includes("melee"),
  );
  const first = main === undefined ? light[0] : light.find(({ id }) => id === main);
  const second = light.find((arms) => arms !== first);
  return first && second ? [first, second] : null;
}

export type Mode = "melee" | "thrown" | "shot";

/** The ways to attack with a weapon, the usual one first. */
export function modesOf(arms: Pick<Arms, "category" | "properties">): [Mode, ...Mode[]] {
  if (arms.category === "melee") return has(arms, "thrown") ? ["melee", "thrown"] : ["melee"];
  const usual = has(arms, "thrown") ? "thrown" : "shot";
  return has(arms, "closeQuarters") ? [usual, "melee"] : [usual];
}

/** Ranks of Armour Training that the worst piece lacks. */
export function missingTraining({ armor, shield }: Loadout, training: number): number {
  return Math.max(0, ...[armor, shield].map((piece) => (piece ? WEIGHTS.indexOf(piece.weight) - training : 0)));
}

export function shieldUses(small: number, large: boolean): number {
  return large ? 2 * small : small;
}
