import { type Phrase, say } from "../../../core/rules/phrase.ts";

export const KINGDOMS = ["grasses", "fish", "birds", "vermin", "zhit"] as const;

export const BODY_PARTS = ["torso", "arms", "legs", "head", "eyes"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export const HERO_PACE = 6;
export const HERO_MASS = 20;

/** The most that a creature's number can be, and its mass, load or Wildness. */
export const MAX_STAT = 99;
export const MAX_LARGE = 1_000_000;

/** A place for a called shot, with numbers relative to its owner's. */
export interface WeakSpot {
  key: string;
  name: Phrase;
  effect: Phrase;
  size: number;
  parry: number;
  toughness: number;
  /** The creature's own armour at this spot. */
  hide: number;
  /** Whose worn armour covers it, if any. */
  part: BodyPart | null;
  /** The key of its side effect, or blank. */
  sideEffect: string;
}

function humanSpot(part: BodyPart, size: number, parry: number, toughness: number, sideEffect = ""): WeakSpot {
  const name = say(`zhita.spot.${part}.name`);
  return {
    key: part,
    name,
    effect: say(`zhita.spot.${part}.effect`),
    size,
    parry,
    toughness,
    hide: 0,
    part,
    sideEffect,
  };
}

export const HUMAN_SPOTS: readonly WeakSpot[] = [
  humanSpot("head", -4, 4, -4),
  humanSpot("eyes", -4, 4, 0, "loseEye"),
  humanSpot("arms", -2, 2, 0, "dropItem"),
  humanSpot("legs", -2, 2, 0, "limp"),
];

/** A token's width in cells. */
export function cellsAcross(size: number): number {
  return Math.max(1, size);
}
