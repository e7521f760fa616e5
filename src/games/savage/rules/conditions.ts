export const SHAKEN = "shaken";
export const INCAPACITATED = "incapacitated";
/** Put down by a nonlethal blow. */
export const KNOCKED_OUT = "knockedOut";

/** The price of a reroll, a soak or an instant recovery. Each game says what it is paid in. */
export const BENNY = "benny";

export const WOUNDS = "system.wounds";

/** How many wounds one can carry and stay up. */
export function usualWoundLimit(wildCard: boolean): number {
  return wildCard ? 3 : 0;
}
