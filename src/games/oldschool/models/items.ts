import { choice, group, list, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type Carry, GearModel, ItemModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { ARMOR_CATEGORIES, type Protection, WEIGHTS, shieldUses } from "../rules/loadout.ts";
import { PICKS } from "../rules/feats.ts";
import { SKILLS } from "../rules/skills.ts";

export const USES = ["", "firstAid", "poison", "trap"] as const;
const MAX_BONUS = 20;
const MAX_USES = 99;

/** Body armour or a shield. */
export class ArmorModel extends withFields(GearModel, () => ({
  category: choice(ARMOR_CATEGORIES, "armor"),
  bonus: whole(1, 0, MAX_BONUS),
  maxDex: optional(0, MAX_BONUS),
  heft: choice(WEIGHTS, "light"),
  /** How many blows a small shield of this make can take. */
  uses: whole(1, 1, MAX_USES),
  large: toggle(),
  wear: whole(0, 0, 2 * MAX_USES),
})) {
  get protection(): Protection {
    const { bonus, maxDex, heft, large, category } = this;
    return { name: this.parent.name, bonus, maxDex, weight: heft, large: large && category === "shield" };
  }

  get allUses(): number {
    return shieldUses(this.uses, this.large);
  }

  get usesLeft(): number {
    return Math.max(0, this.allUses - this.wear);
  }

  override get carryStates(): Carry[] {
    return ["carried", this.category === "shield" ? "oneHand" : "worn"];
  }
}

/** Anything else that is carried. */
export class SundryModel extends withFields(GearModel, () => ({
  use: choice(USES, ""),
  /** What sets this one apart, such as a book's subject. */
  detail: plainText(),
})) {
  override get carryStates(): Carry[] {
    return this.modifiers.length > 0 ? ["carried", "worn"] : [];
  }

  override stacksWith(other: GearModel): boolean {
    const alike =
      other instanceof SundryModel && other.detail === this.detail && other.parent.name === this.parent.name;
    return alike && this.key !== "" && this.key === other.key;
  }
}

export class FeatModel extends withFields(ItemModel, () => ({
  times: whole(1, 1, 6),
  pick: choice(PICKS, "none"),
  /** The kind of weapon or the skill that it was taken with. */
  chosen: plainText(),
  needsSkill: choice(["", ...SKILLS], ""),
  /** A feat's key. */
  needsFeat: plainText(),
})) {}

/** A creature's peculiarity, or what wild magic has left on a hero. It takes no feat. */
export class TraitModel extends ItemModel {}

export class BackgroundModel extends withFields(ItemModel, () => ({ skill: choice(SKILLS, "generalLore") })) {}

/** What a hero sets out with. Gear is named by its key, or by its id if it has none. */
export class KitModel extends withFields(ItemModel, () => ({
  contents: list(group({ entry: plainText(), quantity: whole(1, 1, MAX_USES) })),
  arms: whole(1, 1, 2),
  /** Shields among them can only be the second choice. */
  weapons: list(plainText()),
  armors: list(plainText()),
  frontLiner: toggle(),
})) {}
