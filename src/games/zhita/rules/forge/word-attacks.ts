/** What the words of a weapon and its ammunition do to an attack. */
import { modifier } from "../../../../core/rules/modifiers.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Weapon } from "../../../savage/rules/weapon.ts";
import type { Arms, Possession } from "../gear.ts";
import { EGG } from "../supplies.ts";

export const CORAL = "coral";
export const GRASPING = "grasping";
export const SLIP_ON = "slipOn";

const CRUSHING_DIE = 10;
const SHOCK = 4;
const COPPER = { melee: 1, shield: 1, ranged: 1, ammunition: 2, explosive: 3 };

type Armed = Possession & { arms: Arms };

/** The book's starred words work from the weapon or its ammunition, once. The rest belong to whichever touches the victim. */
export function withWords(weapon: Weapon, item: Armed, loaded?: Armed): Weapon {
  const starred = (word: string): boolean => [item, loaded].some((each) => each?.words.includes(word));
  const striker = weapon.mode === "shot" ? loaded : item;
  const copper = striker?.words.includes("copperArms") ? COPPER[striker.arms.category] : 0;
  return {
    ...weapon,
    modifiers: [
      ...weapon.modifiers,
      ...(starred("balanced") ? [modifier("balanced", 1)] : []),
      ...(copper ? [modifier("copper", copper, { scope: "damage" })] : []),
    ],
    tags: [
      ...(striker?.words.includes(CORAL) ? [CORAL] : []),
      ...(striker?.arms.properties.includes(GRASPING) && weapon.blast === 0 ? [GRASPING] : []),
    ],
    ...(striker?.words.includes("crusher") && { raiseDie: CRUSHING_DIE }),
    ...(starred("wavy") && { acesOnOne: true }),
    ...(starred("shock") && { surge: { label: say("forge.shock"), cost: EGG, value: SHOCK } }),
  };
}

/** A Sharp shooter as a hand weapon. Heavy and Long step that die just as they step its ammunition. */
export function asBlade(shooter: Armed, ap: number): Armed {
  const { arms } = shooter;
  const properties = arms.properties.filter((property) => property !== "noStrengthCap");
  return { ...shooter, arms: { ...arms, category: "melee", die: arms.ammunition, ap, properties } };
}

export function misfits({ armor, words }: Possession, size: number): boolean {
  if (!armor?.covers.length) return false;
  return words.includes(SLIP_ON) ? size > armor.fits : size !== armor.fits;
}
