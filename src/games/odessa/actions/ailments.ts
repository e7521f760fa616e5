import { act } from "../../../core/actions/act.ts";
import { endHoldings } from "../../../core/actions/conditions.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { type Passage, now } from "../../../core/clock.ts";
import { copyOf } from "../../../core/creation/entries.ts";
import { KeptEntries } from "../../../core/kept-entries.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { gain, grant, spend } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { joined, outcomeOf, ruled, summedRoll } from "../../../core/rules/steps.ts";
import { DAY, HOUR, WEEK, endingsIn } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import { fatigue } from "../../savage/actions/healing.ts";
import { roundOf } from "../../savage/actions/strides.ts";
import { ASK, living, reading } from "../../savage/actions/sufferers.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { type Asked, askedRoll, ownRoll } from "../../savage/rules/asked-roll.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { TARGET_NUMBER } from "../../savage/rules/odds.ts";
import { type ReminderCheck, reminderRules } from "../../savage/rules/reminder.ts";
import { dieOf } from "../../savage/rules/traits.ts";
import { type Trial, trialRules } from "../../savage/rules/trial.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { MEDICATED, MEDICINE_ICON, RAVING, RAVING_ICON } from "../conditions.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { HeroModel } from "../models/hero.ts";
import { GoodsModel } from "../models/items.ts";

export const SHELL_SHOCK = ["shell-shocked-minor", "shell-shocked-major"];

export const hindranceEntries = new KeptEntries("hindrances");

/** Vigor after surviving a blast, or shell shock: minor, and major the second time. */
export const shellShock: ActionKind<Trial, never> = {
  ...trialRules,
  key: "odessa.shellShock",
  read({ id, actor }) {
    const { model, party } = narrowed(living(actor), OdessaActorModel);
    const key = SHELL_SHOCK.find((_, index) => !SHELL_SHOCK.slice(index).some((had) => model.has(had)));
    const entry = hindranceEntries.of(FeatureModel).find((each) => each.key === key)?.parent;
    if (!entry) throw new Refusal("entryGone", { name: key ?? party.name });
    const { _id, ...data } = copyOf(entry, "", { kind: "injury" });
    const check: Trial = {
      roll: model.check("vigor"),
      difficulty: TARGET_NUMBER,
      success: { text: say("odessa.shellShock.spared"), tone: "good", changes: [] },
      failure: { text: entry.name, tone: "harm", changes: [grant(id, party.uuid, "shellShock", data)] },
    };
    return reading(say("odessa.shellShock.title"), entry.img ?? RAVING_ICON, check);
  },
};

/** Major shell shock under stress: Spirit, or 1d6 rounds out of control. */
export const stress: ActionKind<Asked & { round: number }, never> = {
  ...ownRoll,
  key: "odessa.stress",
  read({ actor, intent }) {
    const check = {
      roll: living(actor).model.check("spirit"),
      asks: intent.subject === ASK,
      round: Math.max(1, roundOf(actor.actor)),
    };
    return reading(say("odessa.shellShock.stress"), RAVING_ICON, check);
  },
  resolve(record) {
    const { actor, check } = record;
    const spirit = askedRoll(record, actor, check);
    if (!spirit.result) return outcomeOf([null, spirit]);
    if (spirit.result.success) return outcomeOf([null, joined(spirit, ruled(say("odessa.shellShock.calm"), "good"))]);
    const rounds = summedRoll(record, { slot: "rounds", label: say("savage.fright.rounds"), sides: [6] });
    const number = rounds.total ?? 0;
    const raving = holding(actor.uuid, RAVING, { detail: String(check.round + number) });
    return outcomeOf([null, joined(spirit, rounds, ruled(say("odessa.shellShock.raves", { number }), "harm", raving))]);
  },
};

/** A fight is stress enough, so it calls for the roll as it starts. */
export async function testNervesAtRoundStart(moment: Moment): Promise<void> {
  const { actor, model, token } = moment.subject;
  // The fight's round goes up only after everyone has heard that it starts.
  const starting = roundOf(actor) + 1;
  await endHoldings(
    actor,
    ({ condition, detail }) => condition === RAVING && Boolean(detail) && Number(detail) <= starting,
  );
  if (starting > 1 || model.helpless || !hasEntry(model, "shell-shocked-major")) return;
  const intent = intentOf(stress.key, moment.uuid, { subject: actor.hasPlayerOwner ? ASK : "" });
  await act(intent, {
    id: moment.cardId("stress"),
    audience: token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
}

/** A dose lifts the Fatigue of sickness for as many hours as the Vigor die has sides. */
export const medicine: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.medicine",
  read({ actor }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const dose = model.owned(GoodsModel).find(({ key, quantity }) => key === "medicine" && quantity > 0);
    const hours = dieOf(model.rating("vigor", model.attributes.vigor)).sides;
    const eased = holding(party.uuid, MEDICATED, { detail: String(now() + hours * HOUR) });
    const check = { rows: [verdict(say("odessa.sick.eased", { hours }), "good")], changes: [eased] };
    const warnings = dose ? [] : [say("odessa.sick.noMedicine")];
    return {
      ...reading(say("odessa.sick.take"), MEDICINE_ICON, check, warnings),
      prices: dose ? [spend(dose.parent.uuid)] : [],
    };
  },
};

export const squander: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.squander",
  read({ actor }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const number = Math.floor(model.money / 2);
    const check = {
      rows: [verdict(say("odessa.vice.squandered", { number }), "bad")],
      changes: [gain(party.uuid, "system.money", -number)],
    };
    return reading(say("odessa.vice.poverty.title"), iconPath("pay-money"), check);
  },
};

/** The hindrances that come due by the clock: how often, and the card that settles each. */
const VICES = [
  { key: "habit-major", period: DAY, kind: fatigue.key },
  { key: "poverty", period: WEEK, kind: squander.key },
];

export const reminder: ActionKind<ReminderCheck, never> = {
  ...reminderRules,
  key: "odessa.reminder",
  gmOnly: true,
  read({ actor: { party }, intent: { subject, options } }) {
    const vice = VICES.find(({ key }) => key === subject);
    if (!vice) throw new Refusal("malformed");
    const times = Number(options.times) || 0;
    const words = `odessa.vice.${subject}`;
    const check = {
      kind: vice.kind,
      times,
      text: say(`${words}.due`, { name: party.name, times }),
      button: say(`${words}.settle`),
    };
    return reading(say(`${words}.title`), iconPath("hourglass"), check);
  },
};

export async function letTimeTell({ to, unlived }: Passage): Promise<void> {
  for (const actor of everyActor()) {
    await endHoldings(actor, ({ condition, detail }) => condition === MEDICATED && Number(detail) <= to);
    if (roundOf(actor) === 0) await endHoldings(actor, ({ condition }) => condition === RAVING);
    const hero = actor.hasPlayerOwner && !actor.statuses.has(DEAD) ? modelOf(actor, HeroModel) : null;
    for (const { key: subject, period } of VICES.filter(({ key }) => hero?.has(key))) {
      const times = endingsIn(unlived, period);
      const id = derivedId(reminder.key, actor.uuid, subject, String(unlived.from), String(unlived.to));
      if (times > 0)
        await act(intentOf(reminder.key, actor.uuid, { subject, options: { times: String(times) } }), {
          id,
          audience: EVERYONE,
        });
    }
  }
}
