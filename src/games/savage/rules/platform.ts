import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";

const RANGED_SKILLS = ["shooting", "throwing"];

/** For whoever is on a mount or a vehicle. It is taken to be moving, and the switch is there for when it is not. */
export function platformModifiers(trait: string, steadyHands: boolean): Modifier[] {
  return RANGED_SKILLS.includes(trait) && !steadyHands ? [modifier("unstablePlatform", -2)] : [];
}
