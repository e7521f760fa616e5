import type { Hold, HoldDetails } from "../../../core/rules/changes.ts";

export const DEAD = "amakeDead";
export const UNCONSCIOUS = "amakeUnconscious";
export const EXHAUSTED = "amakeExhausted";
export const SOCIOPATH = "amakeSociopath";

export const PANIC = "amakePanic";
export const PARALYSIS = "amakeParalysis";
export const FRENZY = "amakeFrenzy";
export const REACTIONS = [PANIC, PARALYSIS, FRENZY];

/** Willpower spent ahead: to ignore penalties, and for the option to flip or reroll. */
export const STEELED = "amakeSteeled";
/** Held, unseen, in its place once its ticks have run out, in case the clock is moved back. */
export const LAPSED = "amakeLapsed";
export const DETERMINED = "amakeDetermined";

export const AIMING = "amakeAiming";
export const GUARDING = "amakeGuarding";
export const COVER = "amakeCover";
export const FULL_COVER = "amakeFullCover";
export const UNAWARE = "amakeUnaware";
export const FEINTED = "amakeFeinted";
export const PRONE = "amakeProne";

/** These are held like conditions, so that undo forgets them, but show on no token. */
export const TICKS = "amakeTicks";
export const TREATED = "amakeTreated";
export const EXPERIENCE = "amakeExperience";

export function hold(uuid: string, condition: string, details: HoldDetails = {}): Hold {
  return { type: "hold", uuid, condition, ...details };
}
