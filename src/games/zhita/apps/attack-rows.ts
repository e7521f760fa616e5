import { type AttackRow, attackRow, naturalRow } from "../../savage/apps/attack-rows.ts";
import { UNARMED } from "../../savage/models/armament.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import { weaponButtons } from "../forge/buttons.ts";
import { bears, gearWith } from "../forge/worded.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { ArmsModel } from "../models/items.ts";
import { SLIP_ON } from "../rules/forge/word-attacks.ts";
import { isMereShield, modesOf } from "../rules/weapons.ts";

function armsRows(model: ZhitaActorModel): AttackRow[] {
  // A sturdy pole or a ukulele can be swung for bare Strength, which is worth a row only while it is in hand.
  const isWeapon = ({ die, hands, possession }: ArmsModel): boolean =>
    die > 0 || (hands > 0 && !isMereShield(possession));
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
      more: weaponButtons(model, arms),
    }));
}

/** A net or a lasso always has a row; a cloak has one only while it is held out. */
function snareRows(model: ZhitaActorModel): AttackRow[] {
  return gearWith(model, SLIP_ON)
    .filter((gear) => gear.carry !== "worn" && (gear.hands > 0 || bears(gear, "awkward") || bears(gear, "rope")))
    .map(({ identity, hands }) => ({
      ...attackRow(model, identity.id, ["melee", "thrown"]),
      stowed: hands === 0,
      grip: "twoHands",
    }));
}

/** Natural attacks, then weapons with those in hand first, then bare hands. */
export function attackRows(model: ZhitaActorModel, bareHands: boolean): AttackRow[] {
  const natural = model.owned(AttackModel).map((each) => naturalRow(model, each));
  return [...natural, ...armsRows(model), ...snareRows(model), ...(bareHands ? [attackRow(model, UNARMED, [])] : [])];
}
