import { act } from "../../../core/actions/act.ts";
import { becauseOf } from "../../../core/actions/follow-ups.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal } from "../../../core/rules/phrase.ts";
import type { Intent, Reading } from "../../../core/rules/record.ts";
import { SavageActorModel } from "../models/actor.ts";
import { INCAPACITATED, KNOCKED_OUT, WOUNDS } from "../rules/conditions.ts";
import { DEAD, FATE_ASKED } from "../rules/health.ts";
import type { Moment } from "../turn-events.ts";

/** As a card's subject: wait for the owner to roll. */
export const ASK = "ask";

export function reading<Check>(title: Phrase, img: string, check: Check, warnings: Phrase[] = []): Reading<Check> {
  return { title, img, item: null, check, prices: [], warnings };
}

export function suffers({ parent }: SavageActorModel, condition: string): boolean {
  return parent.statuses.has(condition);
}

/** The subject, if it is of this game and not dead. */
export function living(subject: Subject): Subject<SavageActorModel> {
  const known = narrowed(subject, SavageActorModel);
  if (suffers(known.model, DEAD)) throw new Refusal("alreadyDead", { name: subject.party.name });
  return known;
}

export function isOverwounded({ wounds, woundsBorne }: SavageActorModel): boolean {
  return wounds > woundsBorne;
}

/** Brings back one who is down with wounds, at as many as they can bear. */
export function rising(model: SavageActorModel): Change[] {
  const excess = model.wounds - model.woundsBorne;
  const lifts = [KNOCKED_OUT, INCAPACITATED, FATE_ASKED].map((condition) => model.lifting(condition));
  return [
    ...(excess > 0 ? [gain(model.parent.uuid, WOUNDS, -excess)] : []),
    ...lifts.filter(({ sources }) => sources.length > 0),
  ];
}

/** Posts the card that a condition calls for at a moment of the fight, if the subject is alive and has it. */
export async function postFor(moment: Moment, condition: string, intent: Intent): Promise<void> {
  const { model, token } = moment.subject;
  const [first] = model.holdingsOf(condition);
  if (!first || !(model instanceof SavageActorModel) || suffers(model, DEAD)) return;
  await act(becauseOf(first, intent), {
    id: moment.cardId(condition),
    audience: token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}
