import { gain } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { ruled } from "../../../core/rules/steps.ts";
import { WOUNDS } from "./conditions.ts";
import { type SoloCheck, soloRules } from "./solo-roll.ts";

/** It cancels the Ace's own +2. */
export const VESSEL_SOAK = modifier("vesselSoak", -2);

export interface VesselCheck extends SoloCheck {
  /** Null for a vessel that has no sheet. */
  vessel: { uuid: string; wounds: number } | null;
}

/** The success and each raise cancel a wound. */
export const vesselSoakRules = soloRules<VesselCheck>(({ check: { vessel } }, { success, raises }) => {
  const number = Math.min(success ? 1 + raises : 0, vessel?.wounds ?? Infinity);
  if (number === 0) return ruled(say("savage.verdict.failure"), "bad");
  return ruled(say("savage.edge.soaked", { number }), "good", ...(vessel ? [gain(vessel.uuid, WOUNDS, -number)] : []));
});
