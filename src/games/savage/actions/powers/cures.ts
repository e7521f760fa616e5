/** What healing powers take away besides wounds. */
import type { Option } from "../../../../core/actions/kind.ts";
import { now } from "../../../../core/clock.ts";
import type { Change } from "../../../../core/rules/changes.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { MINUTE } from "../../../../core/rules/time.ts";
import type { Casting, SpecialEffect } from "../../gifts.ts";
import type { SavageActorModel } from "../../models/actor.ts";
import type { FeatureModel } from "../../models/feature.ts";
import { MENDED, MENDING, holding } from "../../rules/health.ts";
import { namedFor } from "./aiming.ts";
import { liftsOf, powersOn } from "./running-powers.ts";

const POISON_TIME = 10 * MINUTE;
/** Held like a condition, unseen. A healer of the kind in its detail has failed at the injury `other`. */
const BEYOND_HELP = "beyondHelp";

interface Injury {
  id: string;
  name: Phrase;
  cure: Change;
}

/** `conditions` are injuries that the game keeps as conditions. */
function lastingInjuries(model: SavageActorModel, conditions: readonly string[]): Injury[] {
  const passes = ({ parent }: FeatureModel): boolean =>
    model.holdingsOf(MENDING).some(({ other }) => other === parent.uuid);
  const features = model
    .features()
    .filter((each) => each.kind === "injury" && !passes(each))
    .map(({ identity }) => ({ ...identity, cure: holding(model.parent.uuid, MENDED, { other: identity.id }) }));
  const held = conditions
    .filter((key) => model.holdingsOf(key).length > 0)
    .map((id) => ({ id, name: say(`condition.${id}`), cure: model.lifting(id) }));
  // The worse of two that build on each other came later, and goes first.
  return [...features.toReversed(), ...held];
}

/** For the option `injury`; none unless the form mends one. */
export function injuryChoices(casting: Casting, conditions: readonly string[] = []): Option["choices"] {
  const [patient] = casting.form.effects.some(({ key }) => key === "mendInjury") ? namedFor(casting) : [];
  return patient ? lastingInjuries(patient.model, conditions).map(({ id, name }) => ({ value: id, label: name })) : [];
}

/** Healers of one kind get a single try at an injury between them. */
export function mending(
  kindOf: (healer: SavageActorModel) => string,
  conditions: readonly string[] = [],
): SpecialEffect {
  return ({ model, party }, { caster, situation }) => {
    const injuries = lastingInjuries(model, conditions);
    const injury = injuries.find(({ id }) => id === situation.intent.options.injury) ?? injuries[0];
    if (!injury) return { text: say("power.cure.noInjury"), changes: [] };
    const { id: other, name, cure } = injury;
    const detail = kindOf(caster.model);
    if (model.holdingsOf(BEYOND_HELP).some((each) => each.other === other && each.detail === detail)) {
      return { text: say("power.cure.beyondHelp", { name }), changes: [] };
    }
    return {
      text: say("power.cure.mended", { name }),
      changes: [cure],
      failed: [holding(party.uuid, BEYOND_HELP, { other, detail })],
    };
  };
}

/** `poisons` are conditions that count as one. */
export function purging(poisons: readonly string[] = []): SpecialEffect {
  return ({ model }) => {
    const fresh = powersOn(model).filter(({ ailment, since }) => ailment && now() - since <= POISON_TIME);
    const [changes, ...more] = [
      ...[...new Set(fresh.map(({ name }) => name))].map((name) =>
        liftsOf(model, (each) => each.ailment && each.name === name),
      ),
      ...poisons.filter((key) => model.holdingsOf(key).length > 0).map((key) => [model.lifting(key)]),
    ];
    return { text: say(changes ? "power.cure.purged" : "power.cure.noPoison"), changes: changes ?? [], more };
  };
}
