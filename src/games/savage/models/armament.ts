import { type Bonus, rollModifiers } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { naturalWeapon } from "../rules/hand-weapons.ts";
import type { DamageDie, Weapon } from "../rules/weapon.ts";
import type { FeatureModel } from "./feature.ts";
import type { AttackModel } from "./natural.ts";

interface Trained {
  has(edge: string): boolean;
  features(): FeatureModel[];
}

export const UNARMED = "unarmed";

export const UNARMED_ICON = iconPath("fist", "clay");

/** Trademark Weapon and its improved form each add 1; the improved one need not name the weapon again. */
function trademarkModifiers(attacker: Trained, item: string | null): Modifier[] {
  const edges = attacker.features().filter(({ key }) => key.endsWith("trademark-weapon"));
  const named = edges.some(({ key, chosen }) => key === "trademark-weapon" && chosen === item);
  const own = edges.filter(({ chosen }) => named && (chosen === item || chosen === ""));
  return own.map(({ identity }) => modifier(identity.id, 1, { label: identity.name }));
}

/** Bare hands. `weaponWith` makes the game's own blow, given the die of a martial art. */
export function unarmedReading(attacker: Trained, weaponWith: (art?: DamageDie) => Weapon): Reading<Weapon> {
  const art = attacker.features().findLast(({ key }) => key.endsWith("martial-artist"));
  const trained = art && { sides: attacker.has("improved-martial-artist") ? 6 : 4, role: art.parent.name };
  const check = { ...weaponWith(trained), ...(attacker.has("bruiser") && { raiseDie: 8 }) };
  return { title: say("savage.arms.unarmed"), img: UNARMED_ICON, item: null, check, prices: [], warnings: [] };
}

export function naturalReading({ parent: { name, img, id }, attack }: AttackModel, strength: number): Reading<Weapon> {
  return { title: name, img, item: id, check: naturalWeapon(attack, strength), prices: [], warnings: [] };
}

/** Adds what the attacker's own features bring to any weapon. */
export function inHandsOf(attacker: Trained, bonuses: readonly Bonus[], reading: Reading<Weapon>): Reading<Weapon> {
  const melee = reading.check.mode === "melee";
  const damageStats = [
    "damage",
    ...(melee ? ["meleeDamage"] : []),
    ...(reading.item === null ? ["unarmedDamage"] : []),
  ];
  const own = [
    ...rollModifiers(bonuses, ["attack", melee ? "meleeAttack" : "rangedAttack"]),
    ...rollModifiers(bonuses, damageStats, "damage"),
    ...trademarkModifiers(attacker, reading.item),
  ];
  return { ...reading, check: { ...reading.check, modifiers: [...reading.check.modifiers, ...own] } };
}
