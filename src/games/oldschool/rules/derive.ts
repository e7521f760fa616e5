import { Arguments } from "../../../core/rules/arguments.ts";
import { ABILITIES, BASE_DEFENCE, MAX_SCORE, MIN_SCORE, type Scores, byAbility, modifierOf } from "./abilities.ts";

export interface DeriveInput extends Scores {
  armorBonus?: number;
  /** The most that Dexterity may add in this armour; null is no limit. */
  maxDex?: number | null;
  shieldBonus?: number;
}

export interface Derived {
  modifiers: Scores;
  ac: number;
  /** What Dexterity adds to `ac`. A penalty always counts in full. */
  dexToAc: number;
  /** Before feats. */
  spellSlots: number;
}

export function derive(input: DeriveInput): Derived {
  const check = new Arguments("oldschool.derive", input);
  const { armorBonus = 0, maxDex = null, shieldBonus = 0 } = input;
  for (const ability of ABILITIES) check.number(ability, input[ability], { min: MIN_SCORE, max: MAX_SCORE });
  check.number("armorBonus", armorBonus, { min: 0 });
  check.number("shieldBonus", shieldBonus, { min: 0 });
  if (maxDex !== null) check.number("maxDex", maxDex, { min: 0 });

  const modifiers = byAbility((ability) => modifierOf(input[ability]));
  const dexToAc = Math.min(modifiers.dex, maxDex ?? Infinity);
  const ac = BASE_DEFENCE + dexToAc + armorBonus + shieldBonus;
  return { modifiers, ac, dexToAc, spellSlots: Math.max(0, 1 + modifiers.int) };
}
