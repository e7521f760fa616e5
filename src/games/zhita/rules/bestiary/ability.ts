/** When an ability's effect comes about. `field` is `struck`, and also each turn on whoever it holds. */
export const ABILITY_TRIGGERS = ["", "use", "struck", "field", "harmed", "felled"] as const;
/** When an attack's does: on each victim it hits, or whenever it is made. */
export const ATTACK_TRIGGERS = ["", "hit", "swing"] as const;
/** `afloat` is those around it in the water, `path` those it has just moved through, `whale` all its parts. */
export const EFFECT_AREAS = ["target", "around", "afloat", "path", "self", "whale"] as const;
/** The move that switches an attack's situational modifiers on. */
export const MOMENTA = ["", "straight", "any", "flight"] as const;

/** In place of a condition, a level of fatigue. */
export const FATIGUE_LEVEL = "fatigue";

/** What a creature's ability does, or its attack besides its damage. */
export interface AbilityEffect {
  trigger: (typeof ABILITY_TRIGGERS | typeof ATTACK_TRIGGERS)[number];
  area: (typeof EFFECT_AREAS)[number];
  reach: number;
  maxSize: number | null;
  /** The trait that victims roll to avoid it; blank if they cannot. */
  resist: string;
  modifier: number;
  /** The trait that their roll is opposed by; blank if it is against 4. */
  opposed: string;
  /** The rating rolled for that trait, or 0 for the creature's own. */
  rating: number;
  damage: string;
  fire: boolean;
  poison: boolean;
  fear: boolean;
  condition: string;
  /** How many it can hold at once. */
  maxHeld: number | null;
}

export function abilityEffect(parts: Partial<AbilityEffect>): AbilityEffect {
  const blank = { resist: "", opposed: "", damage: "", condition: "", fire: false, poison: false, fear: false };
  return {
    trigger: "",
    area: "target",
    reach: 1,
    maxSize: null,
    maxHeld: null,
    modifier: 0,
    rating: 0,
    ...blank,
    ...parts,
  };
}

/** Whether there are dice to it, so that it needs a card of its own after a hit. */
export function needsDice({ resist, damage }: AbilityEffect): boolean {
  return resist !== "" || damage !== "";
}
