import type { DeclaredModifier } from "../../../core/rules/bonuses.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Formula } from "../../../core/rules/typed.ts";
import { byStrength, limited, ownModifiers } from "./hand-weapons.ts";
import { dieOf, stepped } from "./traits.ts";
import { type AttackMode, type Weapon, plainWeapon } from "./weapon.ts";

export const WEAPON_KINDS = ["melee", "firearm", "grenade"] as const;

export const WEAPON_PROPERTIES = [
  "pistol",
  "twoHanded",
  "semiAuto",
  "threeRound",
  "snapfire",
  "emplaced",
  "shotgun",
  "bayonet",
  "takesBayonet",
  "improvised",
  "nonlethal",
  "heavy",
  "silver",
] as const;
export type WeaponProperty = (typeof WEAPON_PROPERTIES)[number];

/** A weapon as the base game's tables list it. */
export interface BaseArms {
  id: string;
  name: string;
  modifiers: readonly DeclaredModifier[];
  category: (typeof WEAPON_KINDS)[number];
  /** In melee, on top of Strength. */
  damage: Formula;
  /** Short range in cells; 0 for a melee weapon that is not thrown. */
  range: number;
  reach: number;
  ap: number;
  parry: number;
  /** Above 1, it is automatic. */
  rof: number;
  loaded: number;
  minStrength: number;
  /** The radius of its burst in cells, or 0. */
  blast: number;
  properties: readonly WeaponProperty[];
}

/** A weapon whose die is bigger than its wielder's Strength is held down to it, and loses its bonuses. */
export function isCapped({ category, damage }: BaseArms, strength: number): boolean {
  return category === "melee" && damage.dice.some((sides) => sides > dieOf(strength).sides);
}

/** What holding it does to Parry. A capped weapon keeps only a penalty. */
export function parryFrom(arms: BaseArms, strength: number, improviser: boolean): number {
  const clumsy = arms.properties.includes("improvised") && !improviser ? -1 : 0;
  return (isCapped(arms, strength) ? Math.min(arms.parry, 0) : arms.parry) + clumsy;
}

/** On a rifle, a bayonet is a short spear. */
export function fixedBayonet(arms: BaseArms): BaseArms {
  const dice = arms.damage.dice.map((sides) => stepped(sides, 1));
  return { ...arms, damage: { ...arms.damage, dice }, parry: arms.parry + 1, reach: arms.reach + 1 };
}

function stepsShort({ minStrength }: BaseArms, strength: number): number {
  return Math.max(0, Math.ceil((minStrength - dieOf(strength).sides) / 2));
}

export function armsAttack(arms: BaseArms, mode: AttackMode, strength: number, improviser: boolean): Weapon {
  const { name, category, damage, properties } = arms;
  const capped = isCapped(arms, strength);
  const bare =
    category === "melee"
      ? byStrength(
          mode,
          strength,
          damage.dice.map((sides) => limited(sides, strength, false)),
        )
      : plainWeapon(
          mode,
          damage.dice.map((sides) => ({ sides, role: say("savage.die.weapon") })),
        );
  const modifiers = [
    ...bare.modifiers,
    modifier("flat", capped ? Math.min(damage.bonus, 0) : damage.bonus, { label: name, scope: "damage" }),
    modifier("tooWeak", category === "firearm" ? -stepsShort(arms, strength) : 0),
    modifier("improvised", properties.includes("improvised") && !improviser ? -1 : 0),
    ...ownModifiers(arms),
  ];
  return {
    ...bare,
    modifiers: modifiers.filter(({ value }) => value),
    ap: capped ? 0 : arms.ap,
    distance: mode !== "melee" ? arms.range : capped ? 1 : arms.reach,
    blast: mode === "melee" ? 0 : arms.blast,
    pistol: properties.includes("pistol"),
    nonlethal: properties.includes("nonlethal"),
    heavy: properties.includes("heavy"),
    tags: properties.filter((each) => each === "silver"),
  };
}
