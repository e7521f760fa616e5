import { act } from "../../../core/actions/act.ts";
import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { now, onTimePassed } from "../../../core/clock.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { HOUR } from "../../../core/rules/time.ts";
import { RECOVERING_ICON } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { FATIGUE } from "../rules/conditions.ts";
import { type Relief, reliefRules } from "../rules/healing.ts";
import { DEAD, NAUSEA, RECOVERING, holding } from "../rules/health.ts";
import { onTurnEvent } from "../turn-events.ts";
import { living, reading, suffers } from "./sufferers.ts";

function recovering({ parent }: SavageActorModel, since: number): Change {
  return holding(parent.uuid, RECOVERING, { detail: String(since) });
}

/** The cause is dealt with: the hungry have eaten, the frozen are by a fire. */
export const fatigueRest: ActionKind<Relief, never> = {
  ...reliefRules,
  key: "savage.fatigueRest",

  read({ actor }) {
    const { model, party } = living(actor);
    if (model.health.fatigue === 0) throw new Refusal("notTired", { name: party.name });
    const check = { text: say("savage.fatigue.resting"), changes: [recovering(model, now())] };
    return reading(say("savage.fatigue.rest"), RECOVERING_ICON, check);
  },
};

function restOf(model: SavageActorModel): { since: number; hours: number } {
  const since = Math.min(now(), ...model.holdingsOf(RECOVERING).map(({ detail }) => Number(detail) || 0));
  return { since, hours: Math.floor((now() - since) / HOUR) };
}

/** What the end of a scene, and the hours of rest so far, take off. Its subject may grant more hours of rest. */
export const fatigueLifts: ActionKind<Relief, never> = {
  ...reliefRules,
  key: "savage.fatigueLifts",
  gmOnly: true,

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const { since, hours } = restOf(model);
    const { fatigue } = model.health;
    const number = Math.min(fatigue, hours + (Number(intent.subject) || 0) + model.holdingsOf(NAUSEA).length);
    const goesOn = number < fatigue && suffers(model, RECOVERING);
    const changes = [
      gain(party.uuid, FATIGUE, -number),
      model.lifting(NAUSEA),
      model.lifting(RECOVERING),
      ...(goesOn ? [recovering(model, since + hours * HOUR)] : []),
    ];
    const text = say("savage.fatigue.lifted", { name: party.name, number });
    return reading(say("savage.fatigue.passes"), RECOVERING_ICON, { text, changes });
  },
};

async function liftFatigue(actor: Actor): Promise<void> {
  const model = modelOf(actor, SavageActorModel);
  if (!model) return;
  if (model.health.fatigue === 0 || suffers(model, DEAD))
    return endHoldings(
      actor,
      ({ condition, liftedBy }) => [NAUSEA, RECOVERING].includes(condition) && liftedBy.length === 0,
    );
  if (restOf(model).hours + model.holdingsOf(NAUSEA).length === 0) return;
  const sources = [NAUSEA, RECOVERING].flatMap((each) => model.holdingsOf(each).map(({ source }) => source));
  await act(intentOf(fatigueLifts.key, actor.uuid), {
    id: derivedId(fatigueLifts.key, actor.uuid, String(now()), ...sources),
    audience: actor.hasPlayerOwner ? EVERYONE : gamemasters(),
  });
}

/** A scene is over when its fight is, or when the clock moves on. */
export function letFatigueLift(): void {
  onTurnEvent("fightEnd", ({ subject }) => liftFatigue(subject.actor));
  onTimePassed(async ({ from, to }) => {
    if (to > from) for (const actor of everyActor()) await liftFatigue(actor);
  });
}
