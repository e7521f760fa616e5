import { choice, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { readFormula } from "../../../core/rules/typed.ts";
import type { NaturalAttack } from "../rules/hand-weapons.ts";

export const MAX_CELLS = 999;
export const MAX_POINTS = 99;

/** A creature's own weapon: tusks, a beak, a tail. */
export class AttackModel extends withFields(ItemModel, () => ({
  addsStrength: toggle(true),
  /** Dice and a bonus, such as `2d12+6`. */
  damage: plainText("d4"),
  reach: whole(1, 1, MAX_CELLS),
  ap: whole(0, 0, MAX_POINTS),
  sweeps: toggle(),
  heavy: toggle(),
})) {
  /** Throws a `Refusal` if a macro has stored a broken formula. */
  get attack(): NaturalAttack {
    const { identity, modifiers, addsStrength, reach, ap, sweeps, heavy } = this;
    return { ...identity, modifiers, addsStrength, damage: readFormula(this.damage), reach, ap, sweeps, heavy };
  }
}

export const ABILITY_USES = ["passive", "action", "free"] as const;

/** A creature's property or ability. Its declared modifiers always apply. */
export class AbilityModel extends withFields(ItemModel, () => ({ use: choice(ABILITY_USES, "passive") })) {}
