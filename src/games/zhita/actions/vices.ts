import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { Passage } from "../../../core/clock.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { DAY, WEEK, dayOf, endingsIn } from "../../../core/rules/time.ts";
import { WOUNDS } from "../../savage/rules/conditions.ts";
import { DEAD, UNMENDABLE } from "../../savage/rules/health.ts";
import { type ReminderCheck, reminderRules } from "../../savage/rules/reminder.ts";
import { WITHDRAWAL_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { SUPPLY_ICONS } from "../models/catalogue.ts";
import { markedDays, markedToday, today } from "../models/day-marks.ts";
import { squandered } from "../rules/callings.ts";
import { markDay } from "../rules/deed.ts";
import { WITHDRAWAL, type WithdrawalCheck, withdrawalRules } from "../rules/habit.ts";
import { countOf, payEggs } from "../rules/supplies.ts";
import { population } from "./larder.ts";

export const HABIT = "habit-major";
export const POVERTY = "poverty";

export const withdrawal: ActionKind<WithdrawalCheck, never> = {
  ...withdrawalRules,
  key: "zhita.withdrawal",

  read({ actor }) {
    const { model } = narrowed(actor, ZhitaActorModel);
    const check = { roll: model.check("vigor"), wounds: model.wounds, woundLimit: model.woundsBorne };
    return { title: say("callings.habit.roll"), img: WITHDRAWAL_ICON, item: null, check, prices: [], warnings: [] };
  },
};

/** Spares the day's roll, and removes the wounds of withdrawal. */
export const dose: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.dose",

  read({ actor }) {
    const { model, party } = narrowed(actor, ZhitaActorModel);
    const number = Math.min(model.holdingsOf(WITHDRAWAL).length, model.wounds, model.health.unmendable);
    const check: Deed = {
      rows: [verdict(say(number > 0 ? "callings.habit.eased" : "callings.habit.dosed", { number }), "good")],
      changes: [
        ...(markedToday(model, "dosed") ? [] : [markDay(party.uuid, "dosed", today())]),
        ...[WOUNDS, UNMENDABLE].map((path) => gain(party.uuid, path, -number)),
        model.lifting(WITHDRAWAL),
      ],
    };
    return { title: say("callings.habit.dose"), img: WITHDRAWAL_ICON, item: null, check, prices: [], warnings: [] };
  },
};

export const squander: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.squander",

  read({ actor }) {
    const { stacks } = narrowed(actor, ZhitaActorModel).model;
    const count = squandered(countOf(stacks, ["egg"]));
    const lost = say("callings.poverty.lost", { eggs: say("provisions.eggs", { count }) });
    const check = { rows: [verdict(lost, "bad")], changes: payEggs(stacks, count) ?? [] };
    return { title: say("callings.poverty.title"), img: SUPPLY_ICONS.egg, item: null, check, prices: [], warnings: [] };
  },
};

/** The clock's word that a Habit or Poverty has come due. */
export const reminder: ActionKind<ReminderCheck, never> = {
  ...reminderRules,
  key: "zhita.reminder",
  gmOnly: true,

  read({ actor: { party }, intent: { subject, options } }) {
    const times = Number(options.times) || 0;
    const [vice, kind, img] =
      subject === HABIT ? ["habit", withdrawal.key, WITHDRAWAL_ICON] : ["poverty", squander.key, SUPPLY_ICONS.egg];
    const text = say(`callings.${vice}.due`, { name: party.name, times });
    const check = { kind, times, text, button: say(`callings.${vice}.settle`) };
    return { title: say(`callings.${vice}.title`), img, item: null, check, prices: [], warnings: [] };
  },
};

export async function remindOfVices({ unlived }: Passage): Promise<void> {
  const hasEnded = (day: number): boolean => day >= dayOf(unlived.from) && day < dayOf(unlived.to);
  for (const model of population().filter(({ parent }) => parent.hasPlayerOwner && !parent.statuses.has(DEAD))) {
    const { uuid } = model.parent;
    const dosed = new Set(markedDays(model, "dosed").filter(hasEnded)).size;
    const due = { [HABIT]: endingsIn(unlived, DAY) - dosed, [POVERTY]: endingsIn(unlived, WEEK) };
    for (const [subject, times] of Object.entries(due)) {
      if (times <= 0 || !model.has(subject)) continue;
      await act(intentOf(reminder.key, uuid, { subject, options: { times: String(times) } }), {
        id: derivedId(reminder.key, uuid, subject, String(unlived.from), String(unlived.to)),
        audience: EVERYONE,
      });
    }
  }
}
