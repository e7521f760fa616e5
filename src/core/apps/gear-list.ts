import { type GearModel, HANDS } from "../models/item.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { DocumentFields } from "./field-view.ts";

const CARRY_ICONS = { carried: "suitcase", worn: "shirt", oneHand: "hand-fist", twoHands: "hands" };

/** What a game adds to a row of the `fk-gear-list` partial. */
interface GearDetails {
  summary: string;
  weight?: Phrase;
  /** A roll that uses the item. `hint` is its full name, for those who cannot see the row. */
  use?: { kind: string; label: Phrase; hint: Phrase } | null;
}

export function gearRow(gear: GearModel, details: GearDetails): object {
  const { identity, parent, quantity, carry, carryStates, stuck } = gear;
  return {
    ...identity,
    ...details,
    img: parent.img,
    quantity,
    stuck,
    quantityField: new DocumentFields(parent).number("system.quantity", say("sheet.quantityOf", identity)),
    carry: carryStates.map((key) => ({ key, icon: CARRY_ICONS[key], label: say(`carry.${key}`), on: key === carry })),
  };
}

export function handsWarning(gear: readonly GearModel[]): Phrase | null {
  const hands = gear.reduce((sum, each) => sum + (each.quantity > 0 ? each.hands : 0), 0);
  return hands > HANDS ? say("sheet.tooFewHands", { hands }) : null;
}
