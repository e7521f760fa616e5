import { KeptEntries } from "../../../core/kept-entries.ts";
import type { Merit } from "../rules/merits.ts";
import { MeritModel } from "./items.ts";

export const keptMerits = new KeptEntries("merits");
export const keptArts = new KeptEntries("arts");
export const keptPsychoses = new KeptEntries("psychoses");

export function knownMerits(): Merit[] {
  return keptMerits.of(MeritModel).map(({ merit }) => merit);
}
