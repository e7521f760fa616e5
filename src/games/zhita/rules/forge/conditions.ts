/** Its detail is `round/time`: it ends as that round starts or, outside a fight, at that world time. */
export const PARALYSED = "paralysed";
/** Its detail is the id of the Incendiary item. */
export const KINDLED = "kindled";
/** Its detail is the id of the Returning item. */
export const IN_FLIGHT = "inFlight";
/** For these two, the detail is the id of the item forced on, and `other` the UUID of its owner's own. */
export const ENSNARED = "ensnared";
export const TIED_UP = "tiedUp";

// These are held like conditions, so that undo takes them back, but no token shows them.
/** Held until its bearer's next turn starts, which tells that turn from the one in which the egg was burnt. */
export const JUST_KINDLED = "justKindled";
/** A buyer has been talked round. Its detail is `id/gain`: the Rarity, and the complexity that it gains. */
export const BARGAIN = "bargain";
/** A Rarity bought at creation has yet to be traded. Its detail is `id/terrain`. */
export const FIRST_TRADE = "firstTrade";

export const DETONATION_ACTION = "zhita.detonation";
/** The mode of a detonation whose explosive a soak has already used up. */
export const SHATTERED = "shattered";
