export const SHAKEN = "shaken";
export const INCAPACITATED = "incapacitated";
/** Put down by a nonlethal blow. */
export const KNOCKED_OUT = "knockedOut";

/** The price of a reroll, a soak or an instant recovery. Each game says what it is paid in. */
export const BENNY = "benny";

export const WOUNDS = "system.wounds";
export const MAX_WOUNDS = 20;

export const FATIGUE = "system.health.fatigue";
/** The last level incapacitates. */
export const MAX_FATIGUE = 3;

export const PRONE = "prone";

/** The card that follows when a Wild Card is put down by a lethal blow. */
export const INCAPACITATION_ACTION = "savage.incapacitation";

/** How many wounds one can carry and stay up. */
export function usualWoundLimit(wildCard: boolean): number {
  return wildCard ? 3 : 0;
}
