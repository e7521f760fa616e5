import { withFields } from "../platform/casts.ts";
import { MAX_EXTRA } from "../rules/modifiers.ts";
import { entryModel } from "./entry.ts";
import { choice, decimal, group, list, plainText, whole } from "./fields.ts";

export const CARRY_STATES = ["carried", "worn", "oneHand", "twoHands"] as const;
export type Carry = (typeof CARRY_STATES)[number];

export const MAX_QUANTITY = 99_999;

/** Any item may declare modifiers, which a GM edits on its sheet. */
export abstract class ItemModel extends withFields(entryModel<Item>(), () => ({
  modifiers: list(group({ stat: plainText(), value: whole(1, -MAX_EXTRA, MAX_EXTRA), when: plainText() })),
  /** The card that made it, and takes it away again on undo. */
  madeBy: plainText(),
})) {
  /** What its bonuses are keyed and labelled by. */
  get identity(): { id: string; name: string } {
    return { id: this.parent.id ?? "", name: this.parent.name };
  }
}

/** A thing that can be carried, given and looted. */
export abstract class GearModel extends withFields(ItemModel, () => ({
  quantity: whole(1, 0, MAX_QUANTITY),
  weight: decimal(1, MAX_QUANTITY),
  carry: choice(CARRY_STATES, "carried"),
})) {
  /** The ways it can be carried. */
  get carryStates(): Carry[] {
    return ["carried", "oneHand", "twoHands"];
  }

  /** It was forced on its wearer, and takes a roll to get off. */
  get stuck(): boolean {
    return false;
  }

  get hands(): number {
    return { carried: 0, worn: 0, oneHand: 1, twoHands: 2 }[this.carry];
  }

  /** Whether more of `other` would simply add to this item's quantity. */
  stacksWith(_other: GearModel): boolean {
    return false;
  }
}

export const HANDS = 2;
