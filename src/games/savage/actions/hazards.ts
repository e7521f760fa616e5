import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { FIRE_ICON } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { hasEntry } from "../models/catalogue.ts";
import type { Victim } from "../rules/harm.ts";
import {
  type Blaze,
  FALL_ACTION,
  FALL_HEIGHTS,
  FIRE_ACTION,
  type Fuel,
  blazeDetail,
  blazeIn,
  fallDice,
  fallRules,
  fireRules,
} from "../rules/hazards.ts";
import { type Relief, reliefRules } from "../rules/healing.ts";
import { BURNING } from "../rules/health.ts";
import type { Moment } from "../turn-events.ts";
import { postFor, reading, suffers } from "./sufferers.ts";

export function victimOf(model: SavageActorModel): Victim {
  return model.asVictim(model.guard(undefined, false));
}

/** The worst of the fires on it. */
function blazeOn(model: ActorModel): Blaze | undefined {
  const blazes = model.holdingsOf(BURNING).map(({ detail }) => blazeIn(detail));
  return blazes.toSorted((a, b) => b.grade - a.grade)[0];
}

export function fuelOf(model: SavageActorModel): Fuel {
  const alight = blazeOn(model)?.grade ?? 0;
  return { victim: victimOf(model), flammable: hasEntry(model, "flammable"), alight };
}

/** Its subject is a `blazeDetail`. */
export const fire: ActionKind<Blaze, Fuel> = {
  ...fireRules,
  key: FIRE_ACTION,
  gmOnly: true,
  dealsDamage: ({ grade }) => grade > 0,

  read({ intent }) {
    const blaze = blazeIn(intent.subject);
    return reading(say(`savage.fire.grade.${blaze.grade}`), FIRE_ICON, blaze);
  },

  readTargets: ({ targets }) =>
    targets.map((target) => {
      const { model, party } = narrowed(target, SavageActorModel);
      return { party, defence: fuelOf(model), warnings: [] };
    }),
};

export async function burnAtRoundStart(moment: Moment): Promise<void> {
  const { subject, uuid } = moment;
  const { model } = subject;
  const blaze = blazeOn(model);
  // More damage can do nothing to an Extra who is down.
  if (!blaze || !(model instanceof SavageActorModel) || (model.helpless && !model.roller.wildCard)) return;
  await postFor(moment, BURNING, intentOf(fire.key, uuid, { subject: blazeDetail(blaze), targets: [uuid] }));
}

export const dousing: ActionKind<Relief, never> = {
  ...reliefRules,
  key: "savage.dousing",

  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    if (!suffers(model, BURNING)) throw new Refusal("notBurning", { name: party.name });
    const check = { text: say("savage.fire.out"), changes: [model.lifting(BURNING)] };
    return reading(say("savage.fire.douse"), FIRE_ICON, check, model.actionWarnings(party.name));
  },
};

/** Its subject is the height in metres, and any option `water` breaks the fall. */
export const fall: ActionKind<{ dice: number }, Victim> = {
  ...fallRules,
  key: FALL_ACTION,
  gmOnly: true,
  dealsDamage: ({ dice }) => dice > 0,

  read({ intent }) {
    const number = readNumber(intent.subject, FALL_HEIGHTS);
    const water = Boolean(intent.options.water);
    const title = say(water ? "savage.fall.splash" : "savage.fall.ground", { number });
    return reading(title, iconPath("falling"), { dice: fallDice(number, water) });
  },

  readTargets: ({ targets }) =>
    targets.map((target) => {
      const { model, party } = narrowed(target, SavageActorModel);
      return { party, defence: victimOf(model), warnings: [] };
    }),
};
