import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import type { FollowUp } from "../../../core/rules/outcome.ts";
import type { Phrase } from "../../../core/rules/phrase.ts";
import type { Boost } from "./boosts.ts";

export type AttackMode = "melee" | "thrown" | "shot";

export interface DamageDie {
  sides: number;
  role: Phrase;
}

/** One way of attacking with one weapon. Each game works it out from its own gear. */
export interface Weapon {
  mode: AttackMode;
  /** The key of the skill rolled. */
  skill: string;
  damage: DamageDie[];
  /** To the attack and to its damage. */
  modifiers: Modifier[];
  ap: number;
  /** In melee the reach, otherwise the short range; in cells. */
  distance: number;
  /** False for bare hands, which get nothing against an unarmed defender. */
  armed: boolean;
  nonlethal: boolean;
  /** Can harm heavy armour. */
  heavy: boolean;
  /** Can be fired at an adjacent foe. */
  pistol: boolean;
  /** Strikes everyone within reach with one roll. */
  sweeps: boolean;
  /** The radius of its burst in cells, or 0. */
  blast: number;
  /** Goes off in the hand on an odd first face of the skill die. */
  unstable: boolean;
  /** The die that a raise adds, if it is not a d6. */
  raiseDie?: number;
  /** It has a mechanism, which clumsy hands can break. */
  device?: boolean;
  /** Enchanted, and so able to harm the ethereal. */
  magic?: boolean;
  /** The rating rolled to hit, where it is not the attacker's own skill. */
  rating?: number;
  /** Set when a weapon is in each hand. */
  hand?: "main" | "off";
  /** How many skill dice it rolls, each a hit of its own. */
  dice?: number;
  /** What may be bought for its damage. */
  boosts?: Boost[];
  /** It burns, and may set its victim alight. */
  alight?: boolean;
  /** What its game knows it by when it asks for riders. */
  tags?: string[];
  /** Its attack and damage dice ace on 1 too. */
  acesOnOne?: boolean;
  /** Damage that may be bought after a hit. Wounds then start at the second raise. */
  surge?: { label: Phrase; cost: string; value: number };
  /** It deals no damage, and a hit has only its riders. */
  harmless?: boolean;
  /** What attacking with it does to its user, hit or miss. */
  uses?: Change[];
  /** The cards that follow any attack with it, hit or miss. */
  followUps?: FollowUp[];
}

export function plainWeapon(mode: AttackMode, damage: DamageDie[]): Weapon {
  const skill = { melee: "fighting", thrown: "throwing", shot: "shooting" }[mode];
  const switchedOff = { nonlethal: false, heavy: false, pistol: false, sweeps: false, unstable: false };
  return { mode, skill, damage, modifiers: [], ap: 0, distance: 1, armed: true, blast: 0, ...switchedOff };
}

export const FLAME_DAMAGE = 2;

export function setAlight(weapon: Weapon): Weapon {
  const flame = modifier("burningWeapon", FLAME_DAMAGE, { scope: "damage" });
  return { ...weapon, alight: true, modifiers: [...weapon.modifiers, flame] };
}

export const RANGE_PENALTIES = { short: 0, medium: -2, long: -4 } as const;
export type RangeBand = keyof typeof RANGE_PENALTIES;

/** Short, medium and long range in cells. */
export function rangeLimits(short: number): [number, number, number] {
  return [short, short * 2, short * 4];
}

export function rangeBand(short: number, cells: number): RangeBand {
  const [, medium] = rangeLimits(short);
  if (cells <= short) return "short";
  return cells <= medium ? "medium" : "long";
}

export const BURST_RADIUS = { small: 1, medium: 2, large: 3 } as const;

export const BANDS: RangeBand[] = ["short", "medium", "long"];
