/** The conditions that fighting brings, by key. */
export const RAN = "ran";
/** In a game where these take an action, as running does. A climb that was rolled for has `ROLLED` as its detail. */
export const SWAM = "swam";
export const CLIMBED = "climbed";
export const ROLLED = "rolled";
/** Only one of these fits in a turn. */
export const MOVE_ACTIONS = [RAN, SWAM, CLIMBED];
export const STOOD_UP = "stoodUp";
export const ROUGH_GROUND = "roughGround";
export const TWO_ACTIONS = "twoActions";
export const THREE_ACTIONS = "threeActions";
export const AIMING = "aiming";
export const DEFENDING = "defending";
export const FULL_DEFENCE = "fullDefence";
export const WILD_ATTACK = "wildAttack";
export const TRICKED = "tricked";
/** Won a test of will; `other` is the loser. */
export const UPPER_HAND = "upperHand";
export const BERSERK = "berserk";
/** `detail` is the world time at which it wears off. */
export const TIPSY = "tipsy";
/** Has had the round's one Counterattack or First Strike. */
export const COUNTERED = "countered";
export const STRUCK_FIRST = "struckFirst";

export const ATTACK_ACTION = "savage.attack";
export const RUN_ACTION = "savage.run";
export const RAGE_ACTION = "savage.rage";

/** Attacks that are no action, named by an intent's `mode`. */
export const FREE_ATTACKS = ["counter", "firstStrike", "parting", "afterWill"] as const;
