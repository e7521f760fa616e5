import type { Subject } from "../../core/actions/subjects.ts";
import type { ActorModel } from "../../core/models/actor.ts";
import { type Modifier, modifier } from "../../core/rules/modifiers.ts";
import { say } from "../../core/rules/phrase.ts";
import { type Part, totalOf } from "../../core/rules/sum.ts";
import type { Influence } from "../savage/influences.ts";
import { AbilityModel } from "../savage/models/natural.ts";
import { platformModifiers } from "../savage/rules/platform.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { harnessOf } from "./models/items.ts";
import { splitHand } from "./rules/spots.ts";
import type { Tie } from "./rules/ties.ts";
import { bodyOf, nameOf, perchOf, placeOf, tiesOf, tiesOn } from "./ties.ts";
import { waterWeight } from "./weather.ts";

const HOLD_BONUS = 2;
const ROUGH_RIDE = -2;

/**
 * Each holder with all it carries and all who hang on it. Nobody counts twice, so two who hold each other end the chain,
 * and no derived number is read, since those are what this goes into.
 */
function weightOn(bearer: ActorModel, counted: Set<string>): Part[] {
  const holders = [...new Set(tiesOn(bearer).map(({ holder }) => holder))].filter((uuid) => !counted.has(uuid));
  for (const uuid of holders) counted.add(uuid);
  return holders.flatMap((uuid) => {
    const body = bodyOf(uuid);
    if (!body) return [];
    const gear = body.wielder.items.map(({ weight, quantity }) => ({ value: weight * quantity }));
    const value = body.bodyMass + totalOf([...gear, ...waterWeight(body), ...weightOn(body, counted)]);
    return [{ label: nameOf(uuid), value: Math.round(value * 1000) / 1000 }];
  });
}

function isFighting({ parent: { uuid } }: ActorModel): boolean {
  return game.combats.some((combat) => combat.started && combat.combatants.some(({ actor }) => actor?.uuid === uuid));
}

/** Outside a fight the penalty is a switch, for a mount that manoeuvres. */
function roughRide(rider: ActorModel, mount: ActorModel): Modifier[] {
  const rough = mount.owned(AbilityModel).some(({ key }) => key === "rough-ride");
  return rough && !harnessOf(mount) ? [modifier("roughRide", ROUGH_RIDE, { on: [rider, mount].some(isFighting) })] : [];
}

function climbOn({ model }: Subject, { party }: Subject): Tie | undefined {
  return tiesOf(model).find(({ kind, bearer }) => kind === "climb" && bearer === party.uuid);
}

/** What holding, climbing and riding do to the numbers. */
export const tieEffects: Influence = {
  load: (model) => weightOn(model, new Set([model.parent.uuid])),

  onRoll(model, trait) {
    const perch = perchOf(model);
    const mount = perch?.kind === "ride" ? bodyOf(perch.bearer) : null;
    if (!mount || !(model instanceof ZhitaActorModel)) return [];
    return [...platformModifiers(trait, model.has("steady-hands")), ...roughRide(model, mount)];
  },

  spotAtHand: (attacker, target) => climbOn(attacker, target)?.spot,

  onAttack(attacker, target, weapon, { options: { spot } }) {
    const climb = climbOn(attacker, target);
    const grabbed = tiesOn(target.model).some(({ kind }) => kind === "grab");
    const bonus = modifier("hold", HOLD_BONUS, { label: say(climb ? "holds.onFoe" : "holds.foeGrabbed") });
    return {
      modifiers: weapon.mode === "melee" && (climb || grabbed) ? [bonus] : [],
      warnings:
        climb && spot && splitHand(spot)[0] !== climb.spot
          ? [say("holds.warning.otherSpot", { place: placeOf(climb) })]
          : [],
    };
  },
};
