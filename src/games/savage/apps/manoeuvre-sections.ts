import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { attack } from "../actions/attack.ts";
import { ploy } from "../actions/ploy.ts";
import { CALM, STAND, stance, withdrawal } from "../actions/stances.ts";
import { SavageActorModel } from "../models/actor.ts";
import { PRONE } from "../rules/conditions.ts";
import { PLOYS } from "../rules/ploy.ts";
import {
  AIMING,
  BERSERK,
  DEFENDING,
  FULL_DEFENCE,
  RAN,
  RUN_ACTION,
  THREE_ACTIONS,
  TIPSY,
  TWO_ACTIONS,
} from "../rules/stances.ts";

function group(title: Phrase, buttons: (model: SavageActorModel) => RollButton[]): SheetSection {
  return {
    slot: "actions",
    partial: "fk-action-group",
    view(actor) {
      const model = modelOf(actor, SavageActorModel);
      return model && { title, buttons: buttons(model) };
    },
  };
}

function stanceButton(subject: string): RollButton {
  const rolls = subject === FULL_DEFENCE || subject === CALM;
  const label = say(`savage.stance.${subject}.name`);
  return { kind: stance.key, subject, label, ...(!rolls && { hint: say(`savage.stance.${subject}.done`) }) };
}

function runButton(die: number): RollButton {
  return { ...stanceButton(RAN), kind: RUN_ACTION, detail: die > 0 ? `+d${die}` : "" };
}

export const turnSection = group(say("savage.thisTurn"), (model) => {
  const { statuses } = model.parent;
  const stances = [
    RAN,
    TWO_ACTIONS,
    THREE_ACTIONS,
    AIMING,
    DEFENDING,
    FULL_DEFENCE,
    statuses.has(PRONE) ? STAND : PRONE,
  ];
  const special = [...(statuses.has(BERSERK) ? [CALM] : []), ...(model.has("liquid-courage") ? [TIPSY] : [])];
  const firstStrike = {
    kind: attack.key,
    subject: model.mainWeapon,
    mode: "firstStrike",
    label: say("savage.free.firstStrike"),
  };
  return [
    ...[...stances, ...special].map((each) =>
      each === RAN && model.runningDie !== null ? runButton(model.runningDie) : stanceButton(each),
    ),
    { kind: withdrawal.key, subject: "", label: say("savage.withdraw.name"), hint: say("savage.withdraw.exposed") },
    ...(model.has("first-strike") ? [firstStrike] : []),
  ];
});

export const ploySection = group(say("savage.ploys"), (model) =>
  Object.entries(PLOYS)
    .filter(([key, { trait }]) => !trait || model.has(key))
    .map(([subject]) => ({ kind: ploy.key, subject, label: say(`savage.ploy.${subject}`) })),
);
