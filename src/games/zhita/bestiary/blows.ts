/** What creatures' abilities add to attacks, their own and those made on them. */
import type { Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { spotAtHand } from "../../savage/actions/attack-targets.ts";
import type { Influence } from "../../savage/influences.ts";
import { aimAt } from "../../savage/rules/aim.ts";
import type { Rider } from "../../savage/rules/riders.ts";
import { type Weapon, setAlight } from "../../savage/rules/weapon.ts";
import { DIVE_BONUS } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { type NaturalModel, ZhitaAbilityModel, ZhitaAttackModel } from "../models/natural.ts";
import { needsDice } from "../rules/bestiary/ability.ts";
import { ABILITY_ACTION, DIVED, BLAZING_HEN } from "../rules/bestiary/marks.ts";
import { UNDER_WATER } from "../rules/weather.ts";
import { GRABBED, afflictionOf, grabsOf, hasNoHoldLeft, isTooBig } from "./reach.ts";

function riderOf({ effect, identity }: NaturalModel, user: Subject, victim: Subject): Rider[] {
  const { uuid } = victim.party;
  if (needsDice(effect)) {
    const card = { kind: ABILITY_ACTION, actor: user.party.uuid, subject: `${identity.id}:${uuid}`, targets: [uuid] };
    return [{ on: "hit", changes: [], followUps: [card] }];
  }
  const affliction = afflictionOf(effect, user, victim);
  return affliction ? [{ on: "hit", text: affliction.text, changes: affliction.changes }] : [];
}

function attackUsed({ model }: Subject, id: string): ZhitaAttackModel | undefined {
  return model.owned(ZhitaAttackModel).find(({ identity }) => identity.id === id);
}

function holds(user: Subject, { party }: Subject): boolean {
  return grabsOf(user).some(({ bearer }) => bearer === party.uuid);
}

function ownRiders({ actor, intent, targets: [first] }: Situation, target: Subject): Rider[] {
  const attack = attackUsed(actor, intent.subject);
  if (attack?.effect.trigger !== "hit" || isTooBig(attack.effect, narrowed(target, ZhitaActorModel))) return [];
  const cannotGrab = holds(actor, target) || hasNoHoldLeft(attack.effect, actor) || first?.actor !== target.actor;
  return attack.effect.condition === GRABBED && cannotGrab ? [] : riderOf(attack, actor, target);
}

/** Spines hurt whoever hits from close by; the length of a spear keeps one clear of them. */
function retorts({ actor }: Situation, target: Subject, weapon: Weapon): Rider[] {
  const cells = cellsBetween(actor.token, target.token) ?? weapon.distance;
  if (weapon.mode !== "melee" || cells > 1) return [];
  return target.model
    .owned(ZhitaAbilityModel)
    .filter(({ effect }) => effect.trigger === "struck" || effect.trigger === "field")
    .flatMap((each) => riderOf(each, target, actor));
}

export const beastBlows: Influence = {
  onWeapon: ({ parent }, weapon) => (parent.statuses.has(BLAZING_HEN) ? setAlight(weapon) : weapon),

  riders: (situation, target, weapon) => [...ownRiders(situation, target), ...retorts(situation, target, weapon)],

  onAttack(attacker, target, weapon, { subject, options }) {
    const { model } = narrowed(target, ZhitaActorModel);
    const { againstParry } = aimAt(weapon, model.guard(undefined, true), cellsBetween(attacker.token, target.token));
    const dived = model.parent.statuses.has(DIVED) && !againstParry;
    const called = options.spot ?? spotAtHand(attacker, target);
    const spot = model.spots().find(({ key }) => key === called);
    const unreachable = spot?.sideEffect === "submerged" && !attacker.actor.statuses.has(UNDER_WATER);
    const effect = attackUsed(attacker, subject)?.effect;
    const full = effect && hasNoHoldLeft(effect, attacker) && !holds(attacker, target);
    return {
      modifiers: dived ? [modifier("dived", -DIVE_BONUS, { label: say("condition.dived") })] : [],
      warnings: [
        ...(unreachable ? [say("bestiary.warning.submerged")] : []),
        ...(full ? [say("bestiary.warning.holdsFull", { name: attacker.party.name })] : []),
      ],
    };
  },
};
