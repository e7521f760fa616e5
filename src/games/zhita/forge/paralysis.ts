/** Coral's paralysis, from the roll against it to its end. */
import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Passage, now } from "../../../core/clock.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { fightOf } from "../../savage/actions/strides.ts";
import { living, reading } from "../../savage/actions/sufferers.ts";
import { SidesModel, sideOf } from "../../savage/models/sides.ts";
import { INCAPACITATED } from "../../savage/rules/conditions.ts";
import { sideOrder, stateOf } from "../../savage/rules/sides.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { PARALYSIS_ICON } from "../conditions.ts";
import { PARALYSED } from "../rules/forge/conditions.ts";
import { CORAL_SHRUGGED_OFF, type ParalysisCheck, paralysisRules } from "../rules/forge/word-rolls.ts";

function roundOfNextTurn(actor: Actor): number {
  const fight = fightOf(actor);
  const fighter = fight?.combatants.find((each) => each.actor?.uuid === actor.uuid);
  const clock = modelOf(fight, SidesModel)?.clock;
  if (!fighter || !clock) return 1;
  const order = sideOrder(clock.ambush);
  const acted =
    order.indexOf(sideOf(fighter)) < order.indexOf(clock.side) || stateOf(clock, fighter.id ?? "") !== "waiting";
  return clock.round + Number(acted);
}

export const paralysis: ActionKind<ParalysisCheck, never> = {
  ...paralysisRules,
  key: "zhita.paralysis",

  read({ actor: subject }) {
    const { model, actor, party } = living(subject);
    if (actor.statuses.has(INCAPACITATED) && !model.roller.wildCard)
      throw new Refusal("alreadyDead", { name: party.name });
    const check = {
      roll: model.check("vigor"),
      difficulty: CORAL_SHRUGGED_OFF,
      round: roundOfNextTurn(actor),
      time: now(),
    };
    return reading(say("forge.coral.title"), PARALYSIS_ICON, check);
  },
};

/** One set by hand has no moment to end at. */
function endIfDue(actor: Actor, place: 0 | 1, moment: number): Promise<void> {
  return endHoldings(
    actor,
    ({ condition, detail }) =>
      condition === PARALYSED && Number((detail || "/").split("/")[place] || Infinity) <= moment,
  );
}

export function countDownParalysis({ subject: { actor } }: Moment): Promise<void> {
  // The fight's round goes up only after everyone has heard that it starts.
  return endIfDue(actor, 0, (fightOf(actor)?.round ?? 0) + 1);
}

export async function waitOutParalysis({ to }: Passage): Promise<void> {
  for (const actor of everyActor()) if (actor.statuses.has(PARALYSED) && !fightOf(actor)) await endIfDue(actor, 1, to);
}
