import type { Phrase } from "../../../core/rules/phrase.ts";
import { findFighter } from "../actions/fighters.ts";
import { planText } from "../rules/round.ts";

/** A plan as a user may read it: only a GM learns the name of a target that is hidden on the map. */
export function planFor({ isGM }: { isGM: boolean }, plan: Parameters<typeof planText>[0]): Phrase {
  const concealed = !isGM && findFighter(plan.target)?.token?.hidden;
  return planText(concealed ? { ...plan, targetName: "" } : plan);
}
