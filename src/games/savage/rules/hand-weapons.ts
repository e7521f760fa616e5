import { type DeclaredModifier, declaredBonuses, rollModifiers } from "../../../core/rules/bonuses.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import { dieOf, dieText } from "./traits.ts";
import { type AttackMode, type DamageDie, type Weapon, plainWeapon } from "./weapon.ts";

export interface NaturalAttack {
  id: string;
  name: string;
  modifiers: readonly DeclaredModifier[];
  addsStrength: boolean;
  damage: Formula;
  reach: number;
  ap: number;
  sweeps: boolean;
  heavy: boolean;
}

export function ownModifiers(source: { id: string; name: string; modifiers: readonly DeclaredModifier[] }): Modifier[] {
  const bonuses = declaredBonuses(source, source.modifiers);
  return [...rollModifiers(bonuses, ["ownAttack"]), ...rollModifiers(bonuses, ["ownDamage"], "damage")];
}

/** Strength and then the other dice. What Strength has past d12 is a flat bonus. */
export function byStrength(mode: AttackMode, strength: number, dice: DamageDie[]): Weapon {
  const { sides, bonus } = dieOf(strength);
  const label = say("savage.strengthBonus", { die: dieText(strength) });
  return {
    ...plainWeapon(mode, [{ sides, role: say("savage.trait.strength") }, ...dice]),
    modifiers: bonus === 0 ? [] : [modifier("strength", bonus, { label, scope: "damage" })],
  };
}

export function limited(die: number, strength: number, free: boolean): DamageDie {
  const sides = free ? die : Math.min(die, dieOf(strength).sides);
  return { sides, role: sides < die ? say("savage.die.capped", { die: `d${die}` }) : say("savage.die.weapon") };
}

/** Tusks and claws deal what the stat block prints, with no cap from Strength. */
export function naturalWeapon(attack: NaturalAttack, strength: number): Weapon {
  const { damage, reach, ap, sweeps, heavy } = attack;
  const dice = damage.dice.map((sides) => ({ sides, role: attack.name }));
  const weapon = attack.addsStrength ? byStrength("melee", strength, dice) : plainWeapon("melee", dice);
  const flat = damage.bonus === 0 ? [] : [modifier("flat", damage.bonus, { label: attack.name, scope: "damage" })];
  return {
    ...weapon,
    modifiers: [...weapon.modifiers, ...flat, ...ownModifiers(attack)],
    distance: reach,
    ap,
    sweeps,
    heavy,
  };
}

/** `held` are the ids of the weapons in one hand each. With two, the first is in the main hand. */
export function handAmong(id: string, held: readonly string[]): Weapon["hand"] {
  if (held.length < 2 || !held.includes(id)) return undefined;
  return held[0] === id ? "main" : "off";
}
