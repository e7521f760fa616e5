import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { findSubject, narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { contentText } from "../../../core/platform/text.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { MAX_TARGETS } from "../../../core/rules/untrusted.ts";
import { iconPath } from "../../../core/system.ts";
import { BLEEDING_ICON, DEAD_ICON } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { type Asked, withoutWounds } from "../rules/asked-roll.ts";
import { INCAPACITATED, INCAPACITATION_ACTION, KNOCKED_OUT, SHAKEN } from "../rules/conditions.ts";
import {
  type Fallen,
  type IncapacitationCheck,
  type Mortal,
  aftermathRules,
  bleedingRules,
  incapacitationRules,
} from "../rules/dying.ts";
import { BLEEDING, DEAD } from "../rules/health.ts";
import { INJURIES } from "../rules/injury.ts";
import type { TraitCheck } from "../rules/traits.ts";
import type { Moment } from "../turn-events.ts";
import { markKit } from "./marks.ts";
import { ASK, isOverwounded, living, postFor, reading, rising, suffers } from "./sufferers.ts";

/** As the subject of an Incapacitation card, which otherwise always waits. */
export const AT_ONCE = "now";

export function mortal(model: SavageActorModel, cause: string): Mortal {
  return { harderToKill: model.has("harder-to-kill"), relief: [model.lifting(cause)] };
}

function survival(model: SavageActorModel): TraitCheck {
  const vigor = model.check("vigor");
  return model.has("hard-to-kill") ? withoutWounds(vigor) : vigor;
}

export const incapacitation: ActionKind<IncapacitationCheck, never> = {
  ...incapacitationRules,
  key: INCAPACITATION_ACTION,

  read({ actor, intent }) {
    const { model } = living(actor);
    const lasts = (key: string): string => contentText(`savage.injury.lasts.${key}`);
    const kit = {
      ...markKit(INJURIES, iconPath("broken-bone")),
      lasts: { always: lasts("always"), wounds: lasts("wounds"), day: lasts("day") },
      had: INJURIES.filter((key) => model.has(key)),
      now: game.time.worldTime,
    };
    const check = {
      ...mortal(model, BLEEDING),
      roll: survival(model),
      asks: intent.subject !== AT_ONCE,
      kit,
      sleep: model.lifting(KNOCKED_OUT),
    };
    return reading(say("savage.dying.title"), iconPath("death-skull"), check);
  },
};

export const bleeding: ActionKind<Asked & Mortal, never> = {
  ...bleedingRules,
  key: "savage.bleeding",

  read({ actor, intent }) {
    const { model, party } = living(actor);
    if (!suffers(model, BLEEDING)) throw new Refusal("notBleeding", { name: party.name });
    const check = { ...mortal(model, BLEEDING), roll: survival(model), asks: intent.subject === ASK };
    return reading(say("savage.dying.bleeding"), BLEEDING_ICON, check);
  },
};

export function bleedAtRoundStart(moment: Moment): Promise<void> {
  const subject = moment.subject.actor.hasPlayerOwner ? ASK : "";
  return postFor(moment, BLEEDING, intentOf(bleeding.key, moment.uuid, { subject }));
}

export const aftermath: ActionKind<null, Fallen> = {
  ...aftermathRules,
  key: "savage.aftermath",
  gmOnly: true,
  read: () => reading(say("savage.aftermath.title"), DEAD_ICON, null),
  readTargets: ({ targets }) =>
    targets.map((target) => {
      const { model, party } = narrowed(target, SavageActorModel);
      const roll = withoutWounds(model.check("vigor"));
      return { party, defence: { roll, asks: false, rising: [...rising(model), model.lifting(SHAKEN)] }, warnings: [] };
    }),
};

function isFallenExtra(uuid: string): boolean {
  const model = findSubject(uuid)?.model;
  if (!(model instanceof SavageActorModel) || model.roller.wildCard) return false;
  // A pet's wounds are its owner's, so only the condition shows that it fell.
  const fell = isOverwounded(model) || model.holdingsOf(INCAPACITATED).length > 0;
  return fell && !suffers(model, DEAD) && !suffers(model, KNOCKED_OUT);
}

export function offerAftermath(): void {
  Hooks.on("deleteCombat", (combat) => {
    if (!isWriter()) return;
    const fighters = combat.combatants.map(({ token, actor }) => (token ?? actor)?.uuid ?? "");
    const targets = fighters.filter(isFallenExtra).slice(0, MAX_TARGETS);
    // Whoever owns the card's actor may take its offer, so that is one of the GM's own where there is any.
    const actor = targets.find((uuid) => !findSubject(uuid)?.actor.hasPlayerOwner) ?? targets[0];
    const posting = { id: derivedId("aftermath", combat.id ?? ""), audience: EVERYONE, interactive: false };
    if (actor) attempt(() => act(intentOf(aftermath.key, actor, { targets }), posting));
  });
}
