import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { pickableSubjects, referenceTo } from "../../../core/actions/subjects.ts";
import { fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { AT_ONCE, bleeding, incapacitation } from "../actions/dying.ts";
import { fatigueRest } from "../actions/fatigue-relief.ts";
import { dousing } from "../actions/hazards.ts";
import { fatigue, healing, naturalHealing, needOf, waking } from "../actions/healing.ts";
import { isOverwounded, suffers } from "../actions/sufferers.ts";
import { SavageActorModel } from "../models/actor.ts";
import { FATIGUE, KNOCKED_OUT, MAX_FATIGUE } from "../rules/conditions.ts";
import { BLEEDING, BURNING, DEAD, FATE_ASKED, RECOVERING } from "../rules/health.ts";

/** Clicking the last pip marked clears it. */
function fatigueView({ health }: SavageActorModel): object {
  const pips = Array.from({ length: MAX_FATIGUE }, (_, index) => ({
    marked: index < health.fatigue,
    final: index + 1 === MAX_FATIGUE,
    value: index + 1 === health.fatigue ? index : index + 1,
    label: say(`savage.fatigue.level.${index + 1}`),
  }));
  return { field: FATIGUE, pips };
}

/** What its state calls for right now. */
function urgentButtons(model: SavageActorModel): RollButton[] {
  if (suffers(model, DEAD)) return [];
  const asleep = suffers(model, KNOCKED_OUT);
  const unrolled = model.roller.wildCard && isOverwounded(model) && model.holdingsOf(FATE_ASKED).length === 0;
  return [
    unrolled && !asleep && { kind: incapacitation.key, subject: AT_ONCE, label: say("savage.dying.title") },
    suffers(model, BLEEDING) && { kind: bleeding.key, subject: "", label: say("savage.dying.bleeding") },
    asleep && { kind: waking.key, subject: "", label: say("savage.healing.wake") },
    model.health.fatigue > 0 &&
      !suffers(model, RECOVERING) && {
        kind: fatigueRest.key,
        subject: "",
        label: say("savage.fatigue.rest"),
        hint: say("savage.fatigue.resting"),
      },
    suffers(model, BURNING) && { kind: dousing.key, subject: "", label: say("savage.fire.douse") },
  ].filter((button) => button !== false);
}

export const healthStatus: SheetSection = {
  slot: "status",
  partial: "savage-health-status",
  view(actor) {
    const model = modelOf(actor, SavageActorModel);
    if (!model) return null;
    const view = { fatigue: model.health.fatigue > 0 && fatigueView(model), buttons: urgentButtons(model) };
    return view.fatigue || view.buttons.length > 0 ? view : null;
  },
};

async function healFromList(actor: Actor): Promise<void> {
  const choices = pickableSubjects()
    .filter(({ subject: { model } }) => model instanceof SavageActorModel && !suffers(model, DEAD) && needOf(model))
    .map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  if (choices.length === 0) throw new Refusal("noPatients");
  const targets = await askForm({
    title: say("savage.healing.heal"),
    fields: [fieldView("select", "patient", say("savage.healing.patient"), "", choices)],
    confirm: say("dialog.roll"),
    read: (entered) => entered("patient"),
  });
  if (targets) await act(intentOf(healing.key, referenceTo(actor), { targets }));
}

export const healthActions: SheetSection = {
  slot: "actions",
  partial: "savage-health-actions",
  view(actor) {
    const model = modelOf(actor, SavageActorModel);
    if (!model) return null;
    const label = say("savage.healing.heal");
    const buttons = [
      game.user.targets.size > 0
        ? withChance(actor, { kind: healing.key, subject: "", label })
        : { run: "healthHeal", label },
      { kind: naturalHealing.key, subject: "", label: say("savage.healing.natural"), ask: true },
      { kind: fatigue.key, subject: "", label: say("savage.fatigue.title") },
    ];
    return { group: { title: say("savage.healing.group"), buttons }, fatigue: fatigueView(model) };
  },
  actions: { healthHeal: healFromList },
};
