import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { say } from "../../../core/rules/phrase.ts";
import { byLabel, traitButton } from "../../savage/apps/trait-views.ts";
import { CITIZEN, PCHITS, acquaintances, oracle, oracleDie, tradesOf, work } from "../actions/callings.ts";
import { HABIT, POVERTY, dose, squander, withdrawal } from "../actions/vices.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { WITHDRAWAL } from "../rules/habit.ts";

export const tricksSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model) return null;
    const buttons = [
      oracleDie(model) && { kind: oracle.key, label: say("callings.die.ask") },
      model.has(CITIZEN) && { kind: acquaintances.key, label: say("callings.town.button") },
      (model.has(HABIT) || actor.statuses.has(WITHDRAWAL)) && { kind: dose.key, label: say("callings.habit.take") },
      model.has(HABIT) && { kind: withdrawal.key, label: say("callings.habit.roll") },
      model.has(POVERTY) && { kind: squander.key, label: say("callings.poverty.settle") },
    ].filter(Boolean);
    return buttons.length > 0 ? { title: say("callings.title"), buttons } : null;
  },
};

export const workSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view(actor) {
    const model = modelOf(actor, ZhitaActorModel);
    if (!model?.has(PCHITS)) return null;
    const buttons = byLabel(tradesOf(model)).map((trait) => ({ ...traitButton(trait), kind: work.key }));
    return { title: say("callings.work.group"), buttons };
  },
};
