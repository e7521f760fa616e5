import type { Phrase } from "../../../core/rules/phrase.ts";
import { findFighter } from "../actions/fighters.ts";
import { type Declaration, planText } from "../rules/round.ts";

/** A plan as a user may read it: only a GM learns the name of a target that is hidden on the map. */
export function planFor({ isGM }: { isGM: boolean }, plan: Declaration): Phrase {
  const target = findFighter(plan.target);
  // Only a GM can have aimed at a hidden token, and nothing says whether a deleted one was.
  const concealed = !isGM && (target ? target.token?.hidden : game.users.get(plan.by)?.isGM);
  return planText(concealed ? { ...plan, targetName: "" } : plan);
}
