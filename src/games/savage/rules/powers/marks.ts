/** The caster's own half of a power that needs concentration. */
export const CONCENTRATING = "concentrating";
/** The same, of a power that is paid for as it goes. A caster can have several. */
export const MAINTAINING = "maintaining";
export const KEEPING = [CONCENTRATING, MAINTAINING];
/** Its detail is a `LongCast`. */
export const CASTING = "casting";
export const ENCHANTED = "enchanted";
export const HEXED = "hexed";
/** Damage that comes back each turn. */
export const AFFLICTED = "afflicted";
export const ASLEEP = "asleep";

// These three are held like conditions, so that undo takes them back, but no token shows them.
/** One turn of the recurring power whose card is its detail has been dealt. */
export const PULSED = "pulsed";
/** One upkeep has been paid for the power whose card is its detail. */
export const UPKEPT = "upkept";
/** A power that recharges was used in the round in its detail. */
export const RECHARGING = "powerRecharging";

/** The conditions that show a running power on a token. Each source's detail is a `Running`. */
export const POWER_MARKS = [
  ENCHANTED,
  HEXED,
  AFFLICTED,
  ASLEEP,
  "senseless",
  "armored",
  "burdened",
  "breathing",
  "masked",
  "darkSighted",
  "dazed",
  "flashBlind",
  "wallWalking",
  "lit",
  "voided",
  "entangled",
  "melded",
  "smiting",
  "linked",
  "boosted",
  "weakened",
  "hastened",
  "deflecting",
  "controlled",
  "slowed",
  "farsighted",
  "unseen",
  "foreseen",
  "quickened",
  "damageField",
  "lifted",
  "wielding",
  "fairWind",
  "raining",
  "storming",
  "shaped",
  "summoning",
  "soaring",
  "intangible",
  "resized",
  "obscuring",
] as const;

export type PowerMark = (typeof POWER_MARKS)[number];

/** Whoever bears one of these cannot act. */
export const DOWN_MARKS = [ASLEEP, "senseless"];

export const CAST_ACTION = "savage.cast";
export const FORCED_CAST_ACTION = "savage.forcedCast";
export const LONG_CAST_ACTION = "savage.longCast";
export const STRIKE_ACTION = "savage.powerStrike";
export const FOCUS_ACTION = "savage.concentration";
