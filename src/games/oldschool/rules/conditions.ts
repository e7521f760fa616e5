export const DEAD = "dead";
export const PRONE = "prone";
export const UNCONSCIOUS = "osUnconscious";
export const ASLEEP = "osAsleep";
export const STUNNED = "osStunned";
export const BLEEDING = "osBleeding";
export const RESTRAINED = "osRestrained";
export const DISARMED = "osDisarmed";
export const DAZZLED = "osDazzled";
export const FLEEING = "osFleeing";
export const CHARMED = "osCharmed";
export const RAGING = "osRaging";
export const UNSEEN = "osUnseen";
export const ENCHANTED = "osEnchanted";
export const CASTING = "osCasting";
export const ENVENOMED = "osEnvenomed";
export const MAD = "osMad";
export const RENOWNED = "osRenowned";

/** What a spell, a stunt or a hazard may put on somebody. */
export const INFLICTED = [ENCHANTED, RESTRAINED, FLEEING, ASLEEP, CHARMED, STUNNED, PRONE, DAZZLED, BLEEDING] as const;

/** These are kept like conditions, so that a card can take them back, but nothing shows them on the token. */
export const HAS_RAGED = "osHasRaged";
export const HAS_CAST = "osHasCast";
export const HEALED = "osHealed";
export const TENDED = "osTended";
