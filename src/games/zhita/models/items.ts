import { ActorModel } from "../../../core/models/actor.ts";
import { choice, list, numbers, plainText, whole } from "../../../core/models/fields.ts";
import { type Carry, GearModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { isHomebrew } from "../../../core/rules/keys.ts";
import type { Holding } from "../../../core/rules/ledger.ts";
import { MAX_CELLS, MAX_POINTS } from "../../savage/models/natural.ts";
import { isHarness } from "../rules/bestiary/harness.ts";
import { BODY_PARTS } from "../rules/body.ts";
import { ENSNARED, TIED_UP } from "../rules/forge/conditions.ts";
import {
  ARMOR_CATEGORIES,
  ARMOR_WORDS,
  ARMS_CATEGORIES,
  ARMS_WORDS,
  PROPERTIES,
  type Possession,
  TERRAINS,
} from "../rules/gear.ts";
import { MAX_SIZE, MIN_SIZE } from "../rules/load.ts";
import type { ArmsItem } from "../rules/weapons.ts";

const MAX_COMPLEXITY = 99;

/** Anything a Zhita creature can carry. */
export abstract class ZhitaGearModel extends GearModel {
  get possession(): Possession {
    const { identity, weight, quantity, hands, carry, modifiers } = this;
    return { ...identity, weight, quantity, hands, worn: carry === "worn", words: [], modifiers };
  }
}

/** Something made, whose Technical Complexity sets its price in each terrain. */
export abstract class CraftedModel extends withFields(ZhitaGearModel, () => ({
  complexity: numbers(TERRAINS, () => whole(1, 0, MAX_COMPLEXITY)),
  /** In English, whatever the item is called. Blank if it has none. */
  trueName: plainText(),
})) {
  /** The condition that came with it, if it was forced on its wearer. */
  get snare(): Holding | undefined {
    const wearer = modelOf(this.parent.actor, ActorModel);
    return [ENSNARED, TIED_UP]
      .flatMap((condition) => wearer?.holdingsOf(condition) ?? [])
      .find(({ detail }) => detail === this.identity.id);
  }

  override get stuck(): boolean {
    return this.snare !== undefined;
  }
}

export function harnessOf(mount: ActorModel): CraftedModel | undefined {
  return mount.owned(CraftedModel).find((gear) => gear.quantity > 0 && isHarness(gear));
}

/** Weapons, ammunition, shields and explosives: the things named from the book's weapon lists. */
export class ArmsModel extends withFields(CraftedModel, () => ({
  category: choice(ARMS_CATEGORIES, "melee"),
  die: whole(6, 0, 12),
  ammunition: whole(6, 4, 12),
  reach: whole(1, 1, MAX_CELLS),
  range: whole(3, 1, MAX_CELLS),
  ap: whole(0, 0, MAX_POINTS),
  reload: whole(0, 0, MAX_POINTS),
  unloaded: whole(0, 0, MAX_POINTS),
  properties: list(choice(PROPERTIES, "sheath")),
  words: list(choice(ARMS_WORDS, "sturdy")),
})) {
  override get possession(): ArmsItem {
    const { category, die, ammunition, reach, range, ap, reload, unloaded, properties, words } = this;
    return {
      ...super.possession,
      words,
      arms: { category, die, ammunition, reach, range, ap, reload, unloaded, properties },
    };
  }

  override get carryStates(): Carry[] {
    return this.category === "ammunition" ? [] : super.carryStates;
  }

  /** Explosives are used up one by one; anything else is held or put away on its own. */
  override stacksWith(other: GearModel): boolean {
    const sortOf = ({ key, trueName }: ArmsModel): string => (isHomebrew(key) && trueName) || key;
    const sort = sortOf(this);
    const alike = other instanceof ArmsModel && sort === sortOf(other);
    return this.category === "explosive" && sort !== "" && alike && this.parent.name === other.parent.name;
  }
}

/** Clothes, armour and tools: the things named from the book's armour lists. */
export class ArmorModel extends withFields(CraftedModel, () => ({
  category: choice(ARMOR_CATEGORIES, "armor"),
  armor: whole(0, 0, MAX_POINTS),
  covers: list(choice(BODY_PARTS, "torso")),
  /** The Size it is made for. */
  fits: whole(0, MIN_SIZE, MAX_SIZE),
  words: list(choice(ARMOR_WORDS, "cloth")),
})) {
  override get possession(): Possession {
    return {
      ...super.possession,
      words: this.words,
      armor: { value: this.armor, covers: this.covers, fits: this.fits },
    };
  }

  override get carryStates(): Carry[] {
    if (this.stuck) return ["worn"];
    if (this.category === "tool" && this.covers.length === 0) return super.carryStates;
    return this.words.includes("slipOn") ? ["carried", "worn", "twoHands"] : ["carried", "worn"];
  }
}
