/** Ends running powers when their time is up, and posts the cards that their turns call for. It runs on the writer. */
import { act } from "../../../../core/actions/act.ts";
import { endHoldings } from "../../../../core/actions/conditions.ts";
import { becauseOf } from "../../../../core/actions/follow-ups.ts";
import { intentOf } from "../../../../core/actions/read.ts";
import { now, onTimePassed } from "../../../../core/clock.ts";
import { removeAreas } from "../../../../core/platform/area-drawing.ts";
import { EVERYONE, gamemasters } from "../../../../core/platform/audience.ts";
import { modelOf, worldActor } from "../../../../core/platform/lookup.ts";
import { attempt } from "../../../../core/platform/notify.ts";
import { isWriter } from "../../../../core/platform/writer.ts";
import { derivedId } from "../../../../core/rules/ids.ts";
import type { Holding } from "../../../../core/rules/ledger.ts";
import type { Intent } from "../../../../core/rules/record.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { SHAKEN } from "../../rules/conditions.ts";
import { DEAD } from "../../rules/health.ts";
import { CONCENTRATING, KEEPING, PULSED } from "../../rules/powers/marks.ts";
import { type Moment, onTurnEvent } from "../../turn-events.ts";
import { GIVE_UP, continueCast } from "./long-cast.ts";
import { type Borne, concentrationsOf, everyBearer, longCastOf, powersOn } from "./running-powers.ts";
import { dropConcentration, forgetting, powerStrike } from "./sequels.ts";
import { roundOf } from "../strides.ts";
import { isKept } from "../../rules/powers/power.ts";
import { disruptByShock, keepUpkeepInTime } from "./maintenance.ts";
import { findSubject } from "../../../../core/actions/subjects.ts";

async function expire(models: readonly SavageActorModel[], isOver: (power: Borne) => boolean): Promise<void> {
  for (const model of models) {
    const over = powersOn(model).filter(isOver);
    if (over.length === 0) continue;
    await endHoldings(model.parent, ({ condition, source, detail }) =>
      over.some(({ holding }) =>
        condition === PULSED ? detail === holding.source : condition === holding.condition && source === holding.source,
      ),
    );
  }
}

function bearerAt({ subject: { model } }: Moment): SavageActorModel[] {
  return model instanceof SavageActorModel ? [model] : [];
}

function post(moment: Moment, cause: Holding, intent: Intent): Promise<void> {
  return act(becauseOf(cause, intent), {
    id: moment.cardId(intent.kind + cause.source),
    audience: moment.subject.token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}

async function atTurnStart(moment: Moment): Promise<void> {
  const { model, party, actor } = moment.subject;
  await expire(everyBearer(), ({ endsWith, holding }) => endsWith === "casterTurn" && holding.other === party.uuid);
  for (const { upkeep, pulses, holding } of actor.statuses.has(DEAD) ? [] : powersOn(model)) {
    const kind = upkeep === "forget" ? forgetting : pulses === null ? null : powerStrike;
    if (kind) await post(moment, holding, intentOf(kind.key, moment.uuid, { subject: holding.source }));
  }
}

/** A cast of several turns needs each of them. */
async function atTurnEnd(moment: Moment): Promise<void> {
  const { model, actor } = moment.subject;
  const begun = longCastOf(model);
  if (!begun || begun.readyAt !== null || begun.round >= roundOf(actor)) return;
  await post(moment, begun.holding, intentOf(continueCast.key, moment.uuid, { subject: GIVE_UP }));
}

async function atRoundStart(moment: Moment): Promise<void> {
  // The fight's round goes up only after everyone has heard that it starts.
  const starting = roundOf(moment.subject.actor) + 1;
  await expire(bearerAt(moment), ({ endsInRound }) => endsInRound !== null && endsInRound <= starting);
}

/** A card can land late, when its victim at last rolls. By then its caster may have dropped it, or turned to another. */
async function endLateComers(model: SavageActorModel): Promise<void> {
  const wasDropped = ({ upkeep, holding: { other = "", source } }: Borne): boolean =>
    isKept(upkeep) &&
    other !== model.parent.uuid &&
    (modelOf(worldActor(other), SavageActorModel)?.holdings ?? []).some(
      (each) => each.source === source && KEEPING.includes(each.condition) && each.liftedBy.length > 0,
    );
  await expire([model], wasDropped);

  const castAt = (source: string): number => game.messages.get(source)?.timestamp ?? 0;
  const cards = model.holdingsOf(CONCENTRATING).map(({ source }) => source);
  const older = cards.toSorted((a, b) => castAt(b) - castAt(a)).slice(1);
  if (older.length === 0) return;
  await expire(everyBearer(), ({ upkeep, holding }) => isKept(upkeep) && older.includes(holding.source));
  await endHoldings(model.parent, ({ condition, source }) => condition === CONCENTRATING && older.includes(source));
}

/** Catches what no card has seen to: a caster put down by hand or by fatigue, and a blindness whose Shaken is over. */
async function afterChange(model: SavageActorModel): Promise<void> {
  if (model.holdingsOf(SHAKEN).length === 0) await expire([model], ({ endsWith }) => endsWith === "shaken");
  for (const { source, condition, liftedBy } of model.holdings) {
    if (KEEPING.includes(condition) && liftedBy.length > 0) await removeAreas(source);
  }
  await endLateComers(model);
  await disruptByShock(model);
  const [kept] = concentrationsOf(model);
  if (!kept || !model.helpless) return;
  const intent = intentOf(dropConcentration.key, model.parent.uuid, { subject: "all" });
  const audience = findSubject(model.parent.uuid)?.token?.hidden ? gamemasters() : EVERYONE;
  await act(intent, { id: derivedId("dropped", kept.holding.source), audience, interactive: false });
}

export function keepPowersInTime(): void {
  onTurnEvent("turnStart", atTurnStart);
  keepUpkeepInTime();
  onTurnEvent("turnEnd", atTurnEnd);
  onTurnEvent("roundStart", atRoundStart);
  onTurnEvent("fightEnd", (moment) =>
    expire(bearerAt(moment), ({ endsInRound, endsWith }) => endsInRound !== null || endsWith === "casterTurn"),
  );
  onTimePassed(() => expire(everyBearer(), ({ endsAt }) => endsAt !== null && endsAt <= now()));

  const watch = (actor: unknown): void => {
    const model = actor instanceof Actor && isWriter() ? modelOf(actor, SavageActorModel) : null;
    if (model?.holdings.length) attempt(() => afterChange(model));
  };
  Hooks.on("updateActor", watch);
  Hooks.on("createActiveEffect", ({ parent }) => watch(parent));
  const orphaned = ({ upkeep, holding }: Borne): boolean => isKept(upkeep) && !worldActor(holding.other ?? "");
  for (const hook of ["deleteActor", "deleteToken"] as const) {
    Hooks.on(hook, () => {
      if (isWriter()) attempt(() => expire(everyBearer(), orphaned));
    });
  }
}
