import { say } from "../../../core/rules/phrase.ts";
import { ruled } from "../../../core/rules/steps.ts";
import { holding } from "../../savage/rules/health.ts";
import { soloRules } from "../../savage/rules/solo-roll.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";
import { type Wounds, innerWound } from "./ascent.ts";

/** It has one source for each wound that the next dose will remove. */
export const WITHDRAWAL = "withdrawal";

export interface WithdrawalCheck extends Wounds {
  roll: TraitCheck;
}

/** A day without a dose: Vigor, or a wound. */
export const withdrawalRules = soloRules<WithdrawalCheck>(({ actor: { uuid }, check }, { success }) => {
  if (success) return ruled(say("callings.habit.endured"), "good");
  const { changes, followUps } = innerWound(uuid, check);
  return { ...ruled(say("callings.habit.wound"), "harm", ...changes, holding(uuid, WITHDRAWAL)), followUps };
});
