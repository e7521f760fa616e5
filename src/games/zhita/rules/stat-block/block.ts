/** A creature as the book's notation describes it. Dice are ratings: d8 is 8, d12+2 is 14 and d4−1 is 3. */
import type { Attribute } from "../../../savage/rules/traits.ts";
import type { KINGDOMS } from "../body.ts";
import type { LoadLimits } from "../load.ts";

export interface AttackBonus {
  to: "attack" | "damage";
  value: number;
  /** The situation it needs, in words. Blank means always. */
  when: string;
}

export interface BlockAttack {
  name: string;
  /** The die rolled to hit. */
  rating: number;
  addsStrength: boolean;
  /** Dice and a bonus, such as `2d12+6`. */
  damage: string;
  reach: number;
  ap: number;
  /** It strikes everyone within reach. */
  sweeps: boolean;
  heavy: boolean;
  bonuses: AttackBonus[];
  text: string;
}

export interface BlockAbility {
  name: string;
  use: "passive" | "action" | "free";
  text: string;
}

/** With absolute numbers. */
export interface BlockSpot {
  name: string;
  size: number;
  parry: number;
  /** Without armour. */
  toughness: number;
  armor: number;
  effect: string;
}

export const SHELVES = ["edges", "powers", "gear"] as const;
export type Shelf = (typeof SHELVES)[number];

export const KIT_MARKS = ["worn", "oneHand", "twoHands", "free", "recharges"] as const;

/** An edge, power or piece of gear, which a block only names. */
export interface KitEntry {
  shelf: Shelf;
  name: string;
  quantity: number;
  marks: (typeof KIT_MARKS)[number][];
}

export interface OwnSkill {
  name: string;
  attribute: Attribute;
  rating: number;
}

export interface BlockNumbers {
  kingdom: (typeof KINGDOMS)[number];
  wildCard: boolean;
  size: number;
  wildness: number | null;
  parry: number;
  /** Without armour. */
  toughness: number;
  armor: number;
  heavyArmor: boolean;
  /** How many wounds it bears and stays up. */
  woundLimit: number;
  pace: number;
  swim: number;
  fly: number | null;
  limitedFlight: boolean;
  limits: LoadLimits;
  mass: number;
  attributes: Record<Attribute, number>;
  /** Only the trained ones. */
  skills: Record<string, number>;
  ownSkills: OwnSkill[];
}

export interface BlockEntries {
  attacks: BlockAttack[];
  abilities: BlockAbility[];
  weakSpots: BlockSpot[];
  kit: KitEntry[];
}

export interface StatBlock extends BlockNumbers, BlockEntries {
  name: string;
  /** All that stood with the block and is none of the above. */
  notes: string[];
}

/** Something that was not understood, or was read in a way that its author should check. */
export interface Doubt {
  kind:
    | "story"
    | "unread"
    | "noName"
    | "joinedName"
    | "missing"
    | "repeated"
    | "clamped"
    | "badNumber"
    | "badDie"
    | "ownSkill"
    | "badAttack"
    | "buried"
    | "relativeSpot";
  /** The words in question. */
  text: string;
  /** What was used in their place. */
  used?: string;
}

export interface ReadBlock {
  block: StatBlock;
  doubts: Doubt[];
}
