import { type Subject, findSubject } from "../../core/actions/subjects.ts";
import { modifier } from "../../core/rules/modifiers.ts";
import { say } from "../../core/rules/phrase.ts";
import { fatigue } from "../savage/actions/healing.ts";
import { alliesNear } from "../savage/actions/neighbours.ts";
import type { Influence } from "../savage/influences.ts";
import { leadershipBonuses } from "../savage/leadership.ts";
import { calledShotModifiers, sizeModifiers } from "../savage/rules/called-shots.ts";
import { isLifeless } from "../savage/rules/natures.ts";
import { platformModifiers } from "../savage/rules/platform.ts";
import type { Rider } from "../savage/rules/riders.ts";
import { shellShock } from "./actions/ailments.ts";
import { coverAboard, firesFromVehicle } from "./actions/guns.ts";
import { enmityModifiers, enmityOnDamage } from "./enmity.ts";
import { OdessaActorModel } from "./models/actor.ts";
import { carrierOf } from "./models/crew.ts";

const MOST_COMRADES = 4;

/** How many allies within some cells have the same edge. */
function comradesWith(edge: string, subject: Subject | null, cells: number): number {
  if (!(subject?.model instanceof OdessaActorModel) || !subject.model.has(edge)) return 0;
  return Math.min(alliesNear(subject, cells).filter(({ model }) => model.has(edge)).length, MOST_COMRADES);
}

/** What size, rank, comrades, class and a seat on a cart do in a fight. */
export const fightEffects: Influence = {
  bonuses(model) {
    if (!(model instanceof OdessaActorModel) || model.inert) return [];
    const value = model.has("bayonet-charge") ? comradesWith("bayonet-charge", findSubject(model.parent.uuid), 2) : 0;
    const line = {
      key: "bayonetCharge",
      label: say("modifier.bayonetCharge"),
      stat: "parry",
      value,
      situational: false,
    };
    return [line, ...(model.frame.wildCard ? [] : leadershipBonuses(model))];
  },

  onRoll(model, trait) {
    if (!(model instanceof OdessaActorModel) || !carrierOf(model)) return [];
    return platformModifiers(trait, model.has("steady-hands") || firesFromVehicle(model));
  },

  onAttack(attacker, target, weapon, { options }) {
    const [own, foe] = [attacker.model, target.model];
    if (!(own instanceof OdessaActorModel) || !(foe instanceof OdessaActorModel))
      return { modifiers: [], warnings: [] };
    if (weapon.blast > 0) return { modifiers: enmityOnDamage(own, foe), warnings: [] };
    const melee = weapon.mode === "melee";
    const spot = foe.guard(options.spot, !melee).spot ? options.spot : undefined;
    const crowd = [
      modifier("sevenOnOne", melee ? comradesWith("seven-on-one", attacker, 3) : 0),
      modifier("cover", melee || options.cover ? 0 : -coverAboard(foe), { label: say("savage.cover.light") }),
    ];
    const modifiers = [
      ...sizeModifiers(foe.bodySize),
      ...calledShotModifiers(spot, isLifeless(foe.natures)),
      ...enmityModifiers(own, foe),
      ...crowd.filter(({ value }) => value),
    ];
    return { modifiers, warnings: [] };
  },

  onPowerDamage: (caster, victim) =>
    caster instanceof OdessaActorModel && victim instanceof OdessaActorModel ? enmityOnDamage(caster, victim) : [],

  riders({ actor }, { model, party }, weapon) {
    if (!(model instanceof OdessaActorModel) || model.inert || isLifeless(model.natures)) return [];
    const follows = (kind: string): Rider[] => [
      { on: "shaken", changes: [], followUps: [{ kind, actor: party.uuid }] },
    ];
    // An Extra whom a blast hurts is out of the story already.
    if (weapon.blast > 0 && !weapon.magic && model.frame.wildCard) return follows(shellShock.key);
    const venomous = actor.model instanceof OdessaActorModel && actor.model.hasAbility("venom");
    return weapon.mode === "melee" && venomous ? follows(fatigue.key) : [];
  },
};
