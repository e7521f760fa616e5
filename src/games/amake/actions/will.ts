import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { type Step, joined, ruled, step } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { WILL_ICONS } from "../conditions.ts";
import { ENERGY_PATH, PersonModel, WILLPOWER_PATH } from "../models/actor.ts";
import { placeOf } from "../models/fight.ts";
import { DETERMINED, STEELED, hold } from "../rules/conditions.ts";
import { payWillpower, personIn } from "./effort.ts";

export function deedOf(title: Phrase, img: string, { rows, changes }: Step): Reading<Deed> {
  return { title, img, item: null, check: { rows, changes }, prices: [], warnings: [] };
}

export function regained(subject: Subject, points: number): Step {
  const { sociopath, figures } = personIn(subject);
  const max = figures.maxWillpower.total;
  const number = Math.min(points, max - figures.willpower);
  if (sociopath) return ruled(say("amake.will.frozen"), "bad");
  if (number <= 0) return ruled(say("amake.will.full"), "plain");
  // More may be spent while the card waits for the GM, so the gain is cut to size only as it lands.
  const refill = gain(subject.party.uuid, WILLPOWER_PATH, Math.min(points, max), max);
  return ruled(points >= max ? say("amake.will.refilled") : say("amake.will.regained", { number }), "good", refill);
}

/** A point spent ahead of the next action: to `steel` oneself against penalties, or to `determine` the dice. */
export const spendWillpower: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.will",

  read({ actor, intent }) {
    const use = intent.subject === "steel" ? "steel" : "determine";
    const condition = use === "steel" ? STEELED : DETERMINED;
    if (personIn(actor).has(condition)) throw new Refusal("amakePaidAlready", { name: actor.party.name });
    const since = String(placeOf(actor.actor)?.standing.now ?? 0);
    const readiness = hold(actor.party.uuid, condition, use === "steel" ? { detail: since } : {});
    const told = step({ rows: [note(say(`amake.will.${use}Hint`))] });
    const deed = joined(ruled(say("amake.will.spent"), "plain", readiness), told);
    const prices = payWillpower(narrowed(actor, PersonModel), 1);
    return { ...deedOf(say(`amake.will.${use}`), WILL_ICONS[use], deed), prices };
  },
};

/** Acting on the `noble` Passion gives a point back, and a great deed for the `obsession` gives back all. */
export const inspiration: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.inspiration",
  asksGm: true,

  read({ actor, intent }) {
    const source = intent.subject === "noble" ? "noble" : "obsession";
    const { person, sociopath } = personIn(actor);
    if (sociopath) throw new Refusal("amakeSociopath", { name: actor.party.name });
    const told = step({ rows: person[source] ? [note(person[source])] : [] });
    const deed = joined(told, regained(actor, source === "noble" ? 1 : Infinity));
    return deedOf(say(`amake.person.${source}.deed`), iconPath("candle-light"), deed);
  },
};

export const restoreEnergy: ActionKind<Deed, never> = {
  ...deedRules,
  key: "amake.energy",

  read({ actor }) {
    const { energySpent, energy } = personIn(actor);
    const changes = energySpent > 0 ? [gain(actor.party.uuid, ENERGY_PATH, -energySpent)] : [];
    const deed = ruled(say("amake.energy.restored", { number: energy.max - energy.value }), "good", ...changes);
    return deedOf(say("amake.energy.restore"), iconPath("magic-swirl"), deed);
  },
};
