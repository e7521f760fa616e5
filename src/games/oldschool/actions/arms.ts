import { modelOf } from "../../../core/platform/lookup.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { requireFormula } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import type { OldSchoolActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { NaturalAttackModel, WeaponModel } from "../models/weapons.ts";
import { D20 } from "../rules/d20.ts";
import { NOTHING } from "../rules/effect.ts";
import { type Arms, type Mode, UNARMED, modesOf } from "../rules/loadout.ts";

export interface Armed {
  arms: Arms;
  img: string | null;
  /** Null for fists, fangs and claws. */
  weapon: WeaponModel | null;
}

function fists(model: OldSchoolActorModel): Armed {
  // A creature that fights with weapons loses its tier's damage along with them.
  const damage = model.ownDamage && model.owned(WeaponModel).length === 0 ? NOTHING : { dice: [2], bonus: 0 };
  const plain = { critical: D20, multiplier: null, attack: 0, range: 1, properties: [], natural: true, hands: 0 };
  const name = say("oldschool.unarmed");
  const arms: Arms = { ...plain, id: UNARMED, kind: UNARMED, name, category: "melee", damage, damageType: "physical" };
  return { arms, img: iconPath("punch", "deep"), weapon: null };
}

export function cannotAttack(model: OldSchoolActorModel): boolean {
  return model instanceof CreatureModel && model.role === "familiar";
}

/** All that somebody can attack with, the readiest first. */
export function armouryOf(model: OldSchoolActorModel): Armed[] {
  if (cannotAttack(model)) return [];
  const armed = (weapon: WeaponModel): Armed => ({ arms: weapon.arms, img: weapon.parent.img, weapon });
  const inHand = model.weaponsInHand;
  const natural = model.owned(NaturalAttackModel).map(({ arms, parent }) => ({ arms, img: parent.img, weapon: null }));
  const stowed = model.owned(WeaponModel).filter((each) => each.quantity > 0 && !inHand.includes(each));
  return [...inHand.map(armed), ...natural, ...(natural.length > 0 ? [] : [fists(model)]), ...stowed.map(armed)];
}

export function armedWith(model: OldSchoolActorModel, id: string): Armed {
  if (cannotAttack(model)) throw new Refusal("oldschool.familiarAttacks");
  const armed = armouryOf(model).find(({ arms }) => arms.id === id);
  if (!armed) throw new Refusal("itemGone");
  return armed;
}

/** Refuses an attack whose damage a macro has left unreadable. */
export function requireDamage(model: OldSchoolActorModel, id: string): void {
  const item = model.parent.items.get(id);
  const arms = modelOf(item, WeaponModel) ?? modelOf(item, NaturalAttackModel);
  if (arms) requireFormula(arms.damage, arms.parent.name);
  if (model instanceof CreatureModel) requireFormula(model.own.damage, model.parent.name);
}

export function modeOf(arms: Arms, wanted: string | undefined): Mode {
  const modes = modesOf(arms);
  return wanted === "both" ? "melee" : (modes.find((mode) => mode === wanted) ?? modes[0]);
}

/** Why a weapon cannot be used this moment. */
export function unreadiness(
  model: OldSchoolActorModel,
  { weapon }: Armed,
): "disarmed" | "thrown" | "stowed" | "unloaded" | null {
  if (!weapon) return null;
  if (model.isDropped(weapon)) return "disarmed";
  if (weapon.atHand === 0) return "thrown";
  if (weapon.hands === 0) return "stowed";
  return weapon.unloaded > 0 ? "unloaded" : null;
}
