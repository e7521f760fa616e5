import { choice, decimal, group, list, plainText, whole } from "../../../core/models/fields.ts";
import { type Carry, GearModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { formulaOrNothing } from "../../../core/rules/typed.ts";
import { MAX_CELLS, MAX_POINTS } from "../../savage/models/natural.ts";
import { type BaseArms, WEAPON_KINDS, WEAPON_PROPERTIES } from "../../savage/rules/arms.ts";
import type { Garment } from "../../savage/rules/numbers.ts";
import { ARMOR_PARTS } from "../rules/derive.ts";
import { CALIBRES } from "../rules/gear.ts";
import { KIT_SKILLS } from "../rules/skills.ts";
import { MAX_POWER_POINTS } from "../rules/gifts/points.ts";

const MAX_PRICE = 1_000_000;
const MAX_ROUNDS = 9999;

/** Anything that can be carried, and bought by the piece. */
export abstract class WareModel extends withFields(GearModel, () => ({
  price: decimal(0, MAX_PRICE),
  /** A potion's power or a bound spirit, with the points of its maker's that it ties up. */
  charm: group({
    maker: plainText(),
    points: whole(0, 0, MAX_POWER_POINTS),
    herbs: whole(0, 0, MAX_POWER_POINTS),
    /** What a spirit raises. */
    skill: plainText(),
    /** The UUID of the power that was brewed, its entry should that be gone, and the options of its cast as JSON. */
    power: plainText(),
    entry: plainText(),
    options: plainText(),
    raise: whole(0, 0, 1),
  }),
})) {
  get isPotion(): boolean {
    return this.quantity > 0 && this.charm.power !== "";
  }

  get isCharmed(): boolean {
    return this.isPotion || (this.quantity > 0 && this.charm.points > 0);
  }

  /** Its declared modifiers count while it is worn or held. */
  get inUse(): boolean {
    return this.quantity > 0 && this.carry !== "carried";
  }

  get garment(): Garment & { weight: number } {
    const { identity, weight, quantity, carry } = this;
    return { name: identity.name, weight, quantity, worn: carry === "worn" };
  }

  protected isSameWare(other: GearModel): boolean {
    const plain = other instanceof WareModel && this.charm.points + other.charm.points === 0;
    return plain && this.key !== "" && this.key === other.key && this.parent.name === other.parent.name;
  }
}

export class WeaponModel extends withFields(WareModel, () => ({
  category: choice(WEAPON_KINDS, "melee"),
  /** Dice and a bonus; in melee, on top of Strength. */
  damage: plainText("d6"),
  range: whole(0, 0, MAX_CELLS),
  reach: whole(1, 1, MAX_CELLS),
  ap: whole(0, 0, MAX_POINTS),
  parry: whole(0, -MAX_POINTS, MAX_POINTS),
  rof: whole(1, 1, 6),
  /** How many rounds it holds, and has in it. */
  shots: whole(0, 0, MAX_ROUNDS),
  loaded: whole(0, 0, MAX_ROUNDS),
  calibre: choice(CALIBRES, "rifle"),
  minStrength: whole(0, 0, 12),
  blast: whole(0, 0, 20),
  properties: list(choice(WEAPON_PROPERTIES, "pistol")),
})) {
  get arms(): BaseArms {
    const { identity, modifiers, category, range, reach, ap, parry, rof, loaded, minStrength, blast, properties } =
      this;
    const numbers = { range, reach, ap, parry, rof, loaded, minStrength, blast };
    return { ...identity, ...numbers, modifiers, category, properties, damage: formulaOrNothing(this.damage) };
  }

  /** How it is held once drawn. */
  get grip(): Carry {
    const long =
      this.category === "firearm" ? !this.properties.includes("pistol") : this.properties.includes("twoHanded");
    return long ? "twoHands" : "oneHand";
  }

  override stacksWith(other: GearModel): boolean {
    return this.category === "grenade" && this.isSameWare(other);
  }
}

/** Cartridges, kits, clothes, armour and all else. */
export class GoodsModel extends withFields(WareModel, () => ({
  /** Set for cartridges. */
  calibre: choice(["", ...CALIBRES], ""),
  /** The skill whose tools it holds. */
  kit: choice(["", ...KIT_SKILLS], ""),
  armor: whole(0, 0, MAX_POINTS),
  covers: list(choice(ARMOR_PARTS, "torso")),
})) {
  override get garment(): Garment & { weight: number } {
    return { ...super.garment, armor: { value: this.armor, covers: this.covers } };
  }

  override get carryStates(): Carry[] {
    if (this.calibre) return [];
    return this.covers.length > 0 ? ["carried", "worn"] : ["carried", "oneHand"];
  }

  override stacksWith(other: GearModel): boolean {
    return this.covers.length === 0 && this.isSameWare(other);
  }
}
