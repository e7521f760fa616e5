/** What Odessa's running powers and bound spirits do to numbers and attacks, beyond what the base covers. */
import type { Subject } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { footprintOf } from "../../../core/platform/map.ts";
import { covers } from "../../../core/rules/area.ts";
import { type Bonus, standing } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier, netModifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { type Borne, everyBearer, markedOn } from "../../savage/actions/powers/running-powers.ts";
import type { Influence } from "../../savage/influences.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { lightModifiers } from "../../savage/rules/light.ts";
import { surroundingsOf } from "../../savage/surroundings.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { LENT_EDGE, byPowers, powerBonuses } from "./changed-body.ts";
import { spiritBonuses } from "./goetia.ts";
import { lentEdge } from "./variations.ts";

const OBSCURED = -6;

/** How much of a darkness penalty Darksight gives back. */
function seenThrough(model: ActorModel, penalty: number): number {
  return Math.min(-penalty, Math.ceil((-penalty * byPowers(model, "darknessPercent")) / 100));
}

function sceneDarkness(model: OdessaActorModel, trait: string): Modifier[] {
  return lightModifiers(surroundingsOf(model).light, trait, model.bonusTo("nightVision") > 0);
}

function lyingOver({ token }: Subject, mark: string): Borne | undefined {
  const scene = token?.parent;
  if (!token || !scene) return undefined;
  return everyBearer()
    .flatMap((model) => markedOn(model, mark))
    .find(({ area }) => area?.scene === scene.id && covers(area, footprintOf(token, scene)));
}

/** Light and Obscure take the place of the scene's own darkness. */
function patchModifiers(own: OdessaActorModel, attacker: Subject, target: Subject, skill: string): Modifier[] {
  const dark = lyingOver(target, "obscuring") ?? lyingOver(attacker, "obscuring");
  const patch = dark ?? lyingOver(target, "lit");
  if (!patch) return [];
  const felt = (penalty: number): number => penalty + seenThrough(own, penalty);
  const value = felt(dark ? OBSCURED : 0) - felt(netModifier(sceneDarkness(own, skill)));
  return value === 0 ? [] : [modifier("lightPatch", value, { label: patch.name })];
}

function bodyBonuses(model: OdessaActorModel): Bonus[] {
  const powers = powerBonuses(model);
  const paces = standing(powers, "becomes.pace").slice(-1);
  const lent = powers.filter(({ stat }) => stat.startsWith(LENT_EDGE)).flatMap(({ stat }) => lentEdge(stat) ?? []);
  return [
    ...paces.map((each) => ({ ...each, stat: "pace", value: each.value - model.frame.pace })),
    ...lent.filter(({ key }) => !model.features().some((each) => each.key === key)).flatMap(({ bonuses }) => bonuses),
  ];
}

export const giftEffects: Influence = {
  bonuses: (model) => (model instanceof OdessaActorModel ? [...bodyBonuses(model), ...spiritBonuses(model)] : []),

  onRoll(model, trait) {
    const [sight] = standing(powerBonuses(model), "darknessPercent");
    if (!sight || !(model instanceof OdessaActorModel)) return [];
    return sceneDarkness(model, trait).map(({ value, on }) =>
      modifier("darkSight", seenThrough(model, value), { label: sight.label, on }),
    );
  },

  onWeapon(model, weapon, { subject }) {
    if (subject !== UNARMED || byPowers(model, "animal") === 0) return weapon;
    const claws = standing(powerBonuses(model), "claws").map(({ label, value }) => ({ sides: value, role: label }));
    return { ...weapon, damage: [...weapon.damage.slice(0, 1), ...claws], armed: true };
  },

  onAttack(attacker, target, { skill }, { subject }) {
    const { model, party, actor } = attacker;
    if (!(model instanceof OdessaActorModel)) return { modifiers: [], warnings: [] };
    const item = actor.items.get(subject)?.system;
    const handless = byPowers(model, "animal") > 0 && item !== undefined && !(item instanceof AttackModel);
    return {
      modifiers: patchModifiers(model, attacker, target, skill),
      warnings: reasonIf(handless, say("odessa.gift.warning.animal", { name: party.name })),
    };
  },
};
