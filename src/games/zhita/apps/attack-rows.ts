import { type AttackRow, attackRow, naturalRow } from "../../savage/apps/attack-rows.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel } from "../models/items.ts";
import { modesOf } from "../rules/weapons.ts";

function armsRows(model: ZhitaActorModel): AttackRow[] {
  // A shield or a ukulele can be swung for bare Strength, which is worth a row only while it is in hand.
  const isWeapon = ({ die, hands, category }: ArmsModel): boolean => die > 0 || (hands > 0 && category !== "shield");
  return model
    .owned(ArmsModel)
    .filter((arms) => arms.quantity > 0 && modesOf(arms).length > 0 && isWeapon(arms))
    .toSorted((a, b) => Math.sign(b.hands) - Math.sign(a.hands))
    .map((arms) => ({
      ...attackRow(model, arms.identity.id, modesOf(arms)),
      stowed: arms.hands === 0,
      grip: arms.category === "ranged" && !arms.properties.includes("oneHanded") ? "twoHands" : "oneHand",
      unloaded: arms.unloaded > 0,
      quantity: arms.quantity,
    }));
}

/** Natural attacks, then weapons with those in hand first, then bare hands. */
export function attackRows(model: ZhitaActorModel, bareHands: boolean): AttackRow[] {
  const natural = model.owned(AttackModel).map((each) => naturalRow(model, each));
  return [...natural, ...armsRows(model), ...(bareHands ? [attackRow(model, UNARMED, [])] : [])];
}
