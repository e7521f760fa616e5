/** What Healing's variants and Dispel take away. */
import type { Option } from "../../../core/actions/kind.ts";
import { now } from "../../../core/clock.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import { MINUTE } from "../../../core/rules/time.ts";
import {
  type Borne,
  concentrationsOf,
  everyBearer,
  liftsOf,
  longCastOf,
  powersOn,
  unfocusing,
} from "../../savage/actions/powers/running-powers.ts";
import { type SpecialEffect, gifts } from "../../savage/gifts.ts";
import type { SavageActorModel } from "../../savage/models/actor.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { SHAKEN } from "../../savage/rules/conditions.ts";
import { MENDED, MENDING, holding } from "../../savage/rules/health.ts";
import { CASTING } from "../../savage/rules/powers/marks.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { PARALYSED } from "../rules/forge/conditions.ts";
import { NANOTECHNOLOGY } from "../rules/growth.ts";
import { BLINDED, ONE_EYE } from "../rules/spots.ts";

const POISON_TIME = 10 * MINUTE;
/** Held like a condition, unseen. A healer of the kingdom in its detail has failed at the injury `other`. */
const BEYOND_HELP = "beyondHelp";

interface Injury {
  id: string;
  name: Option["label"];
  cure: Change;
}

export function lastingInjuries(model: SavageActorModel): Injury[] {
  const passes = ({ parent }: FeatureModel): boolean =>
    model.holdingsOf(MENDING).some(({ other }) => other === parent.uuid);
  const features = model
    .features()
    .filter((each) => each.kind === "injury" && !passes(each))
    .map(({ identity }) => ({ ...identity, cure: holding(model.parent.uuid, MENDED, { other: identity.id }) }));
  const eyes = [BLINDED, ONE_EYE]
    .filter((key) => model.holdingsOf(key).length > 0)
    .map((id) => ({ id, name: say(`condition.${id}`), cure: model.lifting(id) }));
  // The worse of two that build on each other came later, and goes first.
  return [...features.toReversed(), ...eyes];
}

const mendInjury: SpecialEffect = ({ model, party }, { caster, situation }) => {
  const injuries = lastingInjuries(model);
  const injury = injuries.find(({ id }) => id === situation.intent.options.injury) ?? injuries[0];
  if (!injury) return { text: say("power.cure.noInjury"), changes: [] };
  const { id: other, name, cure } = injury;
  const detail = caster.model instanceof ZhitaActorModel ? caster.model.kingdom : "";
  if (model.holdingsOf(BEYOND_HELP).some((each) => each.other === other && each.detail === detail)) {
    return { text: say("power.cure.beyondHelp", { name }), changes: [] };
  }
  return {
    text: say("power.cure.mended", { name }),
    changes: [cure],
    failed: [holding(party.uuid, BEYOND_HELP, { other, detail })],
  };
};

const purge: SpecialEffect = ({ model }) => {
  const fresh = powersOn(model).filter(({ ailment, since }) => ailment && now() - since <= POISON_TIME);
  const [changes, ...more] = [
    ...[...new Set(fresh.map(({ name }) => name))].map((name) =>
      liftsOf(model, (each) => each.ailment && each.name === name),
    ),
    ...(model.holdingsOf(PARALYSED).length > 0 ? [[model.lifting(PARALYSED)]] : []),
  ];
  return { text: say(changes ? "power.cure.purged" : "power.cure.noPoison"), changes: changes ?? [], more };
};

const dispel: SpecialEffect = ({ model, party }) => {
  const isTheirs = ({ trait, holding: { other } }: Borne): boolean => trait === NANOTECHNOLOGY && other === party.uuid;
  const uses = gifts().traitOf(model) === NANOTECHNOLOGY;
  const changes = [
    ...(concentrationsOf(model).some(({ trait }) => trait === NANOTECHNOLOGY) ? unfocusing(model) : []),
    ...everyBearer().flatMap((bearer) => liftsOf(bearer, isTheirs)),
    ...(uses && longCastOf(model) ? [model.lifting(CASTING)] : []),
  ];
  return { text: say(uses ? "power.cure.dispelled" : "power.cure.otherGift"), changes };
};

export const CURES: Record<string, SpecialEffect> = {
  succor: ({ model }) =>
    model.shaken
      ? { text: say("power.cure.steadied"), changes: [model.lifting(SHAKEN)] }
      : { text: say("power.cure.notShaken"), changes: [] },
  purge,
  mendInjury,
  dispel,
};
