import type { Hold, HoldDetails } from "../../../core/rules/changes.ts";

export const DEAD = "dead";
export const BLEEDING = "bleeding";
/** Its detail is a `Blaze`. */
export const BURNING = "burning";
export const ADRENALINE = "adrenaline";
export const PANICKED = "panicked";
/** Cannot recover from Shaken until the round in its detail. */
export const STRICKEN = "stricken";
/** Dies as the round in its detail starts. */
export const HEART_ATTACK = "heartAttack";

/** Sheds a level of Fatigue for each hour since the time in its detail. */
export const RECOVERING = "recovering";

// These five are held like conditions, so that undo takes them back, but no token shows them.
/** An Incapacitation card has been posted for this fall. */
export const FATE_ASKED = "fateAsked";
/** The item `other` is an injury that will pass: with the last wound, or at the time in its detail if that is sooner. */
export const MENDING = "mending";
/** The healer `other` has tried the wounds that its detail numbers. */
export const TENDED = "tended";
/** Natural healing was rolled at the time in its detail. */
export const RESTED = "rested";

/** One level of Fatigue came from a gruesome sight, and passes with the scene. */
export const NAUSEA = "nausea";

/** A power has healed the injury whose item has the id `other`. The item stays, unseen, so that undo can bring it back. */
export const MENDED = "mended";

export const UNMENDABLE = "system.health.unmendable";

export function holding(uuid: string, condition: string, details: HoldDetails = {}): Hold {
  return { type: "hold", uuid, condition, ...details };
}
