import { idOf } from "../../../core/creation/entries.ts";
import {
  type ChoiceOf,
  type MaybeNumberOf,
  type NumberOf,
  type TextOf,
  choice,
  list,
  optional,
  plainText,
  whole,
} from "../../../core/models/fields.ts";
import { type Carry, GearModel, ItemModel, MAX_QUANTITY } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { MAX_EXTRA } from "../../../core/rules/modifiers.ts";
import { formulaOrNothing } from "../../../core/rules/typed.ts";
import { D20 } from "../rules/d20.ts";
import { type Arms, PROPERTIES, type Property, WEAPON_CATEGORIES, has } from "../rules/loadout.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/stats.ts";

export const MAX_HEXES = 999;

type ArmsSchema = {
  category: ChoiceOf<Arms["category"]>;
  damage: TextOf;
  damageType: ChoiceOf<DamageType>;
  critical: NumberOf;
  multiplier: MaybeNumberOf;
  attack: NumberOf;
  range: NumberOf;
  properties: foundry.data.fields.ArrayField<ChoiceOf<Property>>;
};

function armsSchema(damage: string): ArmsSchema {
  return {
    category: choice(WEAPON_CATEGORIES, "melee"),
    damage: plainText(damage),
    damageType: choice(DAMAGE_TYPES, "physical"),
    critical: whole(D20, 2, D20),
    multiplier: optional(1, 10),
    attack: whole(0, -MAX_EXTRA, MAX_EXTRA),
    range: whole(4, 1, MAX_HEXES),
    properties: list(choice(PROPERTIES, "stun")),
  };
}

function armsOf(model: WeaponModel | NaturalAttackModel): Omit<Arms, "natural" | "hands"> {
  const { identity, category, damageType, critical, multiplier, attack, range, properties } = model;
  const damage = formulaOrNothing(model.damage);
  return {
    ...identity,
    kind: idOf(model),
    category,
    damage,
    damageType,
    critical,
    multiplier,
    attack,
    range,
    properties,
  };
}

export class WeaponModel extends withFields(GearModel, () => ({
  ...armsSchema("d6"),
  /** The rounds that loading takes, and how many of them are still to do. */
  reload: whole(0, 0, 9),
  unloaded: whole(0, 0, 9),
  /** How many of them lie where they were thrown. */
  thrown: whole(0, 0, MAX_QUANTITY),
})) {
  get arms(): Arms {
    return { ...armsOf(this), natural: false, hands: this.hands };
  }

  get atHand(): number {
    return Math.max(0, this.quantity - this.thrown);
  }

  get usualGrip(): Carry {
    return has(this, "twoHanded") ? "twoHands" : "oneHand";
  }
}

/** Fangs, claws or breath. With its damage blank, a creature's tier sets it. */
export class NaturalAttackModel extends withFields(ItemModel, () => armsSchema("")) {
  get arms(): Arms {
    return { ...armsOf(this), natural: true, hands: 0 };
  }
}
