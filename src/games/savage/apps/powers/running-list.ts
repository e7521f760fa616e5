/** The powers at work on an actor, each with the buttons that go on with it or end it. */
import { act } from "../../../../core/actions/act.ts";
import { intentOf } from "../../../../core/actions/read.ts";
import { requestRoll } from "../../../../core/actions/roll-request.ts";
import { findSubject, pickableSubjects, referenceTo } from "../../../../core/actions/subjects.ts";
import { fieldView } from "../../../../core/apps/field-view.ts";
import { askForm } from "../../../../core/apps/form-question.ts";
import type { RollButton } from "../../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../../core/chapter.ts";
import { now } from "../../../../core/clock.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import { targetedTokens } from "../../../../core/platform/map.ts";
import { type Phrase, Refusal, say, signed } from "../../../../core/rules/phrase.ts";
import { dayOf, timeOfDay } from "../../../../core/rules/time.ts";
import { LIFTED } from "../../actions/powers/influence.ts";
import { GIVE_UP, continueCast } from "../../actions/powers/long-cast.ts";
import { type Maintained, maintainedBy, payUpkeep } from "../../actions/powers/maintenance.ts";
import { type Borne, concentrationsOf, longCastOf, markedOn, powersOn } from "../../actions/powers/running-powers.ts";
import * as sequels from "../../actions/powers/sequels.ts";
import { traitRequest } from "../../actions/requests.ts";
import { roundOf } from "../../actions/strides.ts";
import { CASTING_ICON } from "../../conditions.ts";
import { gifts, hasGifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { ROUND } from "../../rules/powers/maintenance.ts";
import { CAST_ACTION } from "../../rules/powers/marks.ts";
import { isKept } from "../../rules/powers/power.ts";
import { ATTACK_ACTION } from "../../rules/stances.ts";
import { castPower } from "./launch.ts";

type Button = RollButton | { run: string; value: string; label: Phrase };

interface Row {
  img: string;
  name: string;
  /** What it does, and for how long. */
  notes: Phrase[];
  buttons: Button[];
}

function timeText(time: number): Phrase {
  return say("power.until", { day: dayOf(time), time: timeOfDay(time) });
}

function maintainedAs(model: SavageActorModel, { holding }: Borne): Maintained | undefined {
  return maintainedBy(model).find((each) => each.holding.source === holding.source);
}

/** Only the caster's own sheet counts the time that is paid for. */
function upkeepText(model: SavageActorModel, power: Borne): Phrase {
  const kept = maintainedAs(model, power);
  if (!kept) return say(`power.span.${power.upkeep}`);
  const { term, left } = kept;
  if (term.period > ROUND) return timeText(now() + Math.max(0, left));
  if (term.cost === 0) return say("power.span.scene");
  return left > 0 ? say("power.roundsLeft", { count: Math.ceil(left / ROUND) }) : say("power.upkeepDue");
}

/** Pays ahead. In a fight a round's upkeep needs no button. */
function upkeepButtons(model: SavageActorModel, power: Borne): Button[] {
  const term = maintainedAs(model, power)?.term;
  if (!term || (term.period <= ROUND && (term.cost === 0 || roundOf(model.parent) > 0))) return [];
  const label = say("power.prolong", { price: gifts().priceText(term.cost) });
  return [{ kind: payUpkeep.key, subject: power.holding.source, label, hint: label }];
}

function notesOf(model: SavageActorModel, power: Borne): Phrase[] {
  const { modifiers, upkeep, endsAt, endsInRound, holding } = power;
  const caster = holding.other === model.parent.uuid ? null : findSubject(holding.other ?? "");
  const ends =
    endsInRound !== null ? say("power.untilRound", { round: endsInRound }) : endsAt !== null && timeText(endsAt);
  const changes = modifiers.filter(({ when }) => when === "").map(({ stat, value }) => gifts().statText(stat, value));
  const notes = [...changes, power.text, upkeep && upkeepText(model, power), ends];
  const seen = caster && (game.user.isGM || !caster.token?.hidden);
  return [...notes, seen && say("power.castBy", { name: caster.party.name })].flatMap((each) => each || []);
}

function endButton({ parent }: SavageActorModel, { upkeep, holding }: Borne): Button[] {
  const own = isKept(upkeep) && holding.other === parent.uuid;
  const kind = own ? sequels.dropConcentration : upkeep === "forget" ? sequels.shedPower : sequels.dismissPower;
  const label = say(own ? "power.drop" : "power.end");
  return kind.gmOnly && !game.user.isGM ? [] : [{ kind: kind.key, subject: holding.source, label, hint: label }];
}

function buttonsOf(model: SavageActorModel, power: Borne): Button[] {
  const { source: subject } = power.holding;
  const traitOf = (key: string): Phrase => say(`savage.trait.${key}`);
  const escapes = power.escape.map((mode) => ({
    kind: sequels.escapePower.key,
    subject,
    mode,
    label: say("power.escape", { trait: traitOf(mode) }),
  }));
  const strike = {
    kind: sequels.powerStrike.key,
    subject,
    label: say(power.pulses === null ? "power.strike" : "power.pulse"),
  };
  const strides = (power.origin ? ["half", "full"] : []).map((stride) => ({
    run: "movePower",
    value: `${power.origin?.item}.${stride}`,
    label: say(`power.stride.${stride}`),
  }));
  const tests = (game.user.isGM ? power.tests : []).map((test, index) => ({
    run: "testPower",
    value: `${subject}.${index}`,
    label: say("power.test", { text: test.text, trait: traitOf(test.trait), value: signed(test.modifier) }),
  }));
  const wielded = power.modifiers.some(({ stat }) => stat === "mindHand") ? gifts().weaponsOf(model).slice(0, 1) : [];
  const swings = wielded.map(({ value, label }) => ({ kind: ATTACK_ACTION, subject: value, mode: LIFTED, label }));
  return [
    ...escapes,
    ...(power.later.length > 0 ? [strike] : []),
    ...strides,
    ...swings,
    ...tests,
    ...upkeepButtons(model, power),
    ...endButton(model, power),
  ];
}

function castingRows(model: SavageActorModel): Row[] {
  const begun = longCastOf(model);
  if (!begun) return [];
  const { name, turns, readyAt } = begun;
  const waiting = readyAt !== null && readyAt > now();
  const state = waiting ? timeText(readyAt) : say("power.turnsLeft", { count: turns });
  const next =
    turns > 1 && roundOf(model.parent) > 0
      ? { kind: continueCast.key, subject: "", label: say("power.goOn"), hint: say("power.goOn") }
      : { run: "finishCast", value: "", label: say("power.finish") };
  const giveUp = { kind: continueCast.key, subject: GIVE_UP, label: say("power.giveUp"), hint: say("power.giveUp") };
  return [{ img: CASTING_ICON, name, notes: [say("condition.casting"), state], buttons: [next, giveUp] }];
}

function rowsOf(model: SavageActorModel): Row[] {
  const borne = powersOn(model);
  const kept = concentrationsOf(model).filter(
    ({ holding }) => !borne.some((each) => each.holding.source === holding.source),
  );
  const drop = { kind: sequels.dropConcentration.key, label: say("power.drop"), hint: say("power.drop") };
  return [
    ...castingRows(model),
    ...kept.map((power) => ({
      ...power,
      notes: [power.term ? upkeepText(model, power) : say("condition.concentrating")],
      buttons: [...upkeepButtons(model, power), { ...drop, subject: power.holding.source }],
    })),
    ...borne.map((power) => ({ ...power, notes: notesOf(model, power), buttons: buttonsOf(model, power) })),
  ];
}

async function askForTest(model: SavageActorModel, source: string, index: number): Promise<void> {
  const power = powersOn(model).find(({ holding, tests }) => holding.source === source && tests.length > 0);
  const test = power?.tests[index];
  if (!power || !test) throw new Refusal("powerEnded");
  const choices = pickableSubjects().map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  const marked = targetedTokens().map(({ uuid }) => uuid);
  const targets = await askForm({
    title: power.name,
    fields: [fieldView("checks", "targets", say("dialog.targets"), marked, choices)],
    confirm: say("dialog.roll"),
    read(entered) {
      if (entered("targets").length === 0) throw new Refusal("nobodyPicked");
      return entered("targets");
    },
  });
  if (targets)
    await requestRoll(traitRequest.key, {
      roll: test.trait,
      modifier: test.modifier,
      targets,
      reason: test.text,
    });
}

export const runningList: SheetSection = {
  slot: "status",
  partial: "savage-running",
  view(actor) {
    const model = hasGifts() ? modelOf(actor, SavageActorModel) : null;
    const rows = model ? rowsOf(model) : [];
    return rows.length > 0 ? { rows } : null;
  },
  actions: {
    async finishCast(actor) {
      const model = modelOf(actor, SavageActorModel);
      const begun = model && longCastOf(model);
      if (!begun) throw new Refusal("powerEnded");
      const { subject, options, targets } = begun;
      await act(intentOf(CAST_ACTION, referenceTo(actor), { subject, options, targets }));
    },
    movePower(actor, { dataset }, { shiftKey }) {
      const [item = "", stride = ""] = (dataset.value ?? "").split(".");
      return castPower(actor, item, shiftKey, { stride });
    },
    testPower(actor, { dataset }) {
      const [source = "", index] = (dataset.value ?? "").split(".");
      const model = modelOf(actor, SavageActorModel);
      return model && askForTest(model, source, Number(index));
    },
  },
};

/** Shown while somebody entangled is targeted. */
export const rescueSection: SheetSection = {
  slot: "actions",
  partial: "fk-action-group",
  view() {
    const bound = targetedTokens().flatMap(({ uuid }) => findSubject(uuid) ?? []);
    if (!bound.some(({ model }) => markedOn(model, "entangled").length > 0)) return null;
    const buttons = [{ kind: sequels.freeFromPower.key, subject: "", label: say("power.freeTarget") }];
    return { title: say("power.list"), buttons };
  },
};
