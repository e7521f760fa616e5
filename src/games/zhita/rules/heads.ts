import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { HOUR } from "../../../core/rules/time.ts";
import { goesOff } from "./supplies.ts";

/** Why a fresh head is no good for an ascent. Blank is a good one. */
export const FLAWS = ["", "size", "oneEye", "skull"] as const;
export type Flaw = (typeof FLAWS)[number];

const SMALLEST = -1;
const LARGEST = 3;

export function flawOf({ size, oneEye, skullWound }: { size: number; oneEye: boolean; skullWound: boolean }): Flaw {
  if (size < SMALLEST || size > LARGEST) return "size";
  if (oneEye) return "oneEye";
  return skullWound ? "skull" : "";
}

/** An ascent needs the head of a bird that died less than an hour ago. */
export function fitUntil(since: number): number {
  return since + HOUR;
}

/** Each reason why a fresh head should not be eaten for an ascent at this time. */
export function unfitBecause(flaw: Flaw, since: number, now: number): Phrase[] {
  const reasons = [...(flaw === "" ? [] : [flaw]), ...(now < fitUntil(since) ? [] : ["cold"])];
  return reasons.map((reason) => say(`provisions.unfit.${reason}`));
}

/** When a head will be dry, behind those that are done at `queued`. Null if it would go off before its turn. */
export function dryAt(since: number, queued: readonly number[], now: number): number | null {
  const start = Math.max(now, ...queued);
  return start < goesOff("freshHead", since) ? start + HOUR : null;
}
