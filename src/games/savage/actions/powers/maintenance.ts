/** Paying for maintained powers, and losing them to time or to a shock. */
import { act } from "../../../../core/actions/act.ts";
import { becauseOf } from "../../../../core/actions/follow-ups.ts";
import type { ActionKind } from "../../../../core/actions/kind.ts";
import { intentOf, kindOf } from "../../../../core/actions/read.ts";
import { findSubject, narrowed } from "../../../../core/actions/subjects.ts";
import { now, onTimePassed } from "../../../../core/clock.ts";
import type { ActorModel } from "../../../../core/models/actor.ts";
import { CardModel } from "../../../../core/models/card.ts";
import { EVERYONE, gamemasters } from "../../../../core/platform/audience.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import { derivedId } from "../../../../core/rules/ids.ts";
import type { Holding } from "../../../../core/rules/ledger.ts";
import { Refusal, say } from "../../../../core/rules/phrase.ts";
import type { Intent } from "../../../../core/rules/record.ts";
import { gifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { SHAKEN } from "../../rules/conditions.ts";
import { holding } from "../../rules/health.ts";
import { ROUND, type Term, type Upkeeping, secondsLeft, upkeepRules } from "../../rules/powers/maintenance.ts";
import { FOCUS_ACTION, MAINTAINING, UPKEPT } from "../../rules/powers/marks.ts";
import { onTurnEvent } from "../../turn-events.ts";
import { roundOf } from "../strides.ts";
import { reading } from "../sufferers.ts";
import { type Borne, concentrationsOf, everyBearer, unfocusing } from "./running-powers.ts";
import { dropConcentration } from "./sequels.ts";

/** As the option `mode`: the upkeep has fallen due, and the power ends if it is not paid. */
const DUE = "due";

export type Maintained = Borne & { term: Term; payments: number; left: number };

export function maintainedBy(model: ActorModel): Maintained[] {
  return concentrationsOf(model).flatMap((power) => {
    const { term, since } = power;
    if (!term) return [];
    const payments = model.holdingsOf(UPKEPT).filter(({ detail }) => detail === power.holding.source).length;
    return [{ ...power, term, payments, left: secondsLeft(term, payments, now() - since, roundOf(model.parent)) }];
  });
}

/** Its subject is the power's card. */
export const payUpkeep: ActionKind<Upkeeping, never> = {
  ...upkeepRules,
  key: "savage.payUpkeep",
  read({ actor, intent: { subject, options } }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const power = maintainedBy(model).find((each) => each.holding.source === subject);
    if (!power) throw new Refusal("powerEnded");
    const price = gifts().priceText(power.term.cost);
    const payment = gifts().upkeepPrice?.(model, power.term.cost);
    if (!payment && options.mode !== DUE) throw new Refusal("noUpkeep", { name: party.name, price });
    const paid = payment && {
      text: say("power.upkept", { price }),
      changes: [payment, holding(party.uuid, UPKEPT, { detail: subject })],
    };
    return reading(power.name, power.img, { paid: paid ?? null, ending: unfocusing(model, subject) });
  },
};

function post({ parent }: ActorModel, cause: Holding, intent: Intent, occasion: string): Promise<void> {
  return act(becauseOf(cause, intent), {
    id: derivedId(intent.kind, parent.uuid, cause.source, occasion),
    audience: findSubject(parent.uuid)?.token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}

async function lapse(model: ActorModel, isOver: (power: Maintained) => boolean): Promise<void> {
  for (const { holding: cause, payments } of maintainedBy(model).filter(isOver)) {
    const intent = intentOf(dropConcentration.key, model.parent.uuid, { subject: cause.source });
    await post(model, cause, intent, String(payments));
  }
}

/** A card of damage calls for its own roll. */
function callsForRoll(card: string, uuid: string): boolean {
  const record = modelOf(game.messages.get(card), CardModel)?.record;
  const sections = record ? kindOf(record.intent.kind).resolve(record).sections : [];
  return sections.some(({ followUps }) =>
    followUps?.some(({ kind, actor }) => kind === FOCUS_ACTION && actor === uuid),
  );
}

const shocksSeen = new Set<string>();

/** One who is Shaken without damage, while they maintain a power, rolls to keep it. Holdings are in order of age. */
export async function disruptByShock(model: SavageActorModel): Promise<void> {
  const { uuid } = model.parent;
  const live = model.holdings.filter(({ liftedBy }) => liftedBy.length === 0);
  const first = live.findIndex(({ condition }) => condition === MAINTAINING);
  const shock = first < 0 ? undefined : live.slice(first).findLast(({ condition }) => condition === SHAKEN);
  if (!shock || model.helpless || shocksSeen.has(uuid + shock.source)) return;
  shocksSeen.add(uuid + shock.source);
  if (!callsForRoll(shock.source, uuid)) await post(model, shock, intentOf(FOCUS_ACTION, uuid), "");
}

/** In a fight the upkeep is paid as it falls due. The clock pays nothing, or an hour's wait would drain the caster. */
export function keepUpkeepInTime(): void {
  onTurnEvent("turnStart", async ({ subject: { model }, uuid }) => {
    for (const { holding: cause, payments, left, term } of maintainedBy(model)) {
      const intent = intentOf(payUpkeep.key, uuid, { subject: cause.source, options: { mode: DUE } });
      if (left <= 0 && term.cost > 0) await post(model, cause, intent, String(payments));
    }
  });
  onTurnEvent("fightEnd", ({ subject }) => lapse(subject.model, ({ term }) => term.period <= ROUND));
  onTimePassed(async ({ from, to }) => {
    if (to > from) for (const model of everyBearer()) await lapse(model, ({ left }) => left <= 0);
  });
}
