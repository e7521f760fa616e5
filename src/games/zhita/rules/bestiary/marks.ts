/** The bestiary's conditions and kinds of card, by key. */

export const SHAVED = "shaved";
export const DIVED = "dived";
export const SURGING = "surging";
export const FORTIFIED = "fortified";
export const ENRAGED_HEN = "enragedHen";
export const BLAZING_HEN = "blazingHen";
export const CHOIR_SILENCED = "choirSilenced";
export const BROKEN_LEG = "brokenLeg";
/** Each source is one more wound to the wings. */
export const TORN_WING = "tornWing";
export const HEART_FOUND = "heartFound";

// These are held like conditions, so that undo takes them back, but no token shows them.
/** The way it has come this turn, as JSON in its detail. */
export const TRAIL = "trail";
/** The bestiary entry in its detail was unlocked by this hero's Husbandry. */
export const LORE = "lore";
/** The same, given by the GM. */
export const LORE_GIVEN = "loreGiven";
/** The hero `other` worked at taming it on the day in its detail. */
export const TAMING = "taming";
/** It sent up turtles in the round in its detail. */
export const TURTLES_RAISED = "turtlesRaised";

export const ABILITY_ACTION = "zhita.ability";
export const HARNESS_ACTION = "zhita.tornHarness";
export const HEN_ACTION = "zhita.dyingHen";
export const LOOSEN_ACTION = "zhita.loosen";
export const TURTLES_ACTION = "zhita.turtles";
export const WHALE_DOWN_ACTION = "zhita.whaleDown";
/** As the subject of a turtles card: they were stirred by a blow, and not sent up. */
export const STIRRED = "stirred";
