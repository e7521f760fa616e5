import { findSubject, narrowed, subjectOf } from "../../../core/actions/subjects.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Fighter } from "../actions/neighbours.ts";
import { HELD } from "../rules/grapple.ts";
import { SavageActorModel } from "./actor.ts";

const HELD_PENALTY = modifier(HELD, -4, { label: say("condition.held") });

/** A holder who is down or gone holds nobody. */
export function holdersOf(model: SavageActorModel): Fighter[] {
  const holders = model.holdingsOf(HELD).flatMap(({ other = "" }) => findSubject(other) ?? []);
  return holders.filter((each) => !each.model.helpless).map((each) => narrowed(each, SavageActorModel));
}

export function heldBy({ parent: { uuid } }: SavageActorModel): Fighter[] {
  const held = everyActor().filter((actor) =>
    modelOf(actor, SavageActorModel)
      ?.holdingsOf(HELD)
      .some(({ other }) => other === uuid),
  );
  return held.map((actor) => narrowed(subjectOf(actor.uuid), SavageActorModel));
}

/** What being held does to every action but an escape. */
export function heldModifiers(model: SavageActorModel): Modifier[] {
  return holdersOf(model).length > 0 ? [HELD_PENALTY] : [];
}
