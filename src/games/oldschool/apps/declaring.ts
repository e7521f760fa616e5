import { referenceTo, subjectOf } from "../../../core/actions/subjects.ts";
import type { RollLink } from "../../../core/apps/roll-buttons.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { type Fighter, fighter } from "../actions/fighters.ts";
import { fightOf } from "../models/round.ts";
import { type Choice, choicesOf } from "../round/choices.ts";
import { intentFor } from "../round/intents.ts";
import { optionOf } from "../rules/round.ts";
import { openActions } from "./action-window.ts";

export function doerOf(actor: Actor): Fighter {
  return fighter(subjectOf(referenceTo(actor)));
}

/** In a fight, a button for something that takes a round declares it. Gives false if the button is to act at once. */
export async function declaredInstead(
  actor: Actor,
  isIt: (choice: Choice, doer: Fighter) => boolean,
): Promise<boolean> {
  const fight = fightOf(actor);
  const doer = fight && doerOf(actor);
  const choice = doer && choicesOf(doer).find((each) => isIt(each, doer));
  if (!fight || !doer || !choice) return false;
  if (!fight.declaring) throw new Refusal("oldschool.beingResolved");
  await openActions([doer], choice.id);
  return true;
}

export function startedBy({ kind, subject, mode = "" }: RollLink): (choice: Choice, doer: Fighter) => boolean {
  return ({ plan }, doer) =>
    plan.subject === subject &&
    (plan.action === "draw" || (intentFor(doer, plan)?.kind === kind && optionOf(plan, "mode") === mode));
}
