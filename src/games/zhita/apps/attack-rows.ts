import { intentOf } from "../../../core/actions/read.ts";
import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import type { Carry } from "../../../core/models/item.ts";
import { netModifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { writeFormula } from "../../../core/rules/typed.ts";
import { attack } from "../../savage/actions/attack.ts";
import { type AttackMode, type Weapon, rangeLimits } from "../../savage/rules/weapon.ts";
import type { ZhitaActorModel } from "../models/actor.ts";
import { UNARMED } from "../models/armament.ts";
import { ArmsModel, AttackModel } from "../models/items.ts";
import { modesOf } from "../rules/weapons.ts";

export interface AttackRow {
  itemId: string | null;
  img: string | null;
  /** The main way of attacking, which the whole row rolls. */
  button: RollButton;
  distance: Phrase;
  /** Throwing it instead. */
  other: RollButton | null;
  stowed?: boolean;
  /** How it is held once drawn. */
  grip?: Carry;
  unloaded?: boolean;
  quantity?: number;
}

function damageText({ damage, modifiers }: Weapon): string {
  const bonus = netModifier(modifiers.filter((each) => each.scope === "damage"));
  return writeFormula({ dice: damage.map((die) => die.sides), bonus });
}

function distanceText({ mode, distance }: Weapon): Phrase {
  return mode === "melee" ? say("zhita.reachOf", { cells: distance }) : rangeLimits(distance).join("/");
}

function rowFor(model: ZhitaActorModel, subject: string, [mode = "melee", other]: AttackMode[]): AttackRow {
  const { title, img, item, check } = model.weaponFor(intentOf(attack.key, "", { subject, options: { mode } }));
  const link = { kind: attack.key, subject };
  return {
    itemId: item,
    img,
    button: withChance(model.parent, { ...link, mode, label: title, detail: damageText(check) }),
    distance: distanceText(check),
    other: other ? { ...link, mode: other, label: say("zhita.throwIt", { name: title }) } : null,
  };
}

function armsRows(model: ZhitaActorModel): AttackRow[] {
  // A shield or a ukulele can be swung for bare Strength, which is worth a row only while it is in hand.
  const isWeapon = ({ die, hands, category }: ArmsModel): boolean => die > 0 || (hands > 0 && category !== "shield");
  return model
    .owned(ArmsModel)
    .filter((arms) => arms.quantity > 0 && modesOf(arms).length > 0 && isWeapon(arms))
    .toSorted((a, b) => Math.sign(b.hands) - Math.sign(a.hands))
    .map((arms) => ({
      ...rowFor(model, arms.identity.id, modesOf(arms)),
      stowed: arms.hands === 0,
      grip: arms.category === "ranged" && !arms.properties.includes("oneHanded") ? "twoHands" : "oneHand",
      unloaded: arms.unloaded > 0,
      quantity: arms.quantity,
    }));
}

function naturalRow(model: ZhitaActorModel, { identity: { id, name }, parent }: AttackModel): AttackRow {
  try {
    return rowFor(model, id, []);
  } catch (error) {
    // A formula broken by a macro must not keep the sheet shut; the row says what is wrong.
    if (!(error instanceof Refusal)) throw error;
    const button = { kind: attack.key, subject: id, label: name };
    return { itemId: id, img: parent.img, button, distance: error.reason, other: null };
  }
}

/** Natural attacks, then weapons with those in hand first, then bare hands. */
export function attackRows(model: ZhitaActorModel, bareHands: boolean): AttackRow[] {
  const natural = model.owned(AttackModel).map((each) => naturalRow(model, each));
  return [...natural, ...armsRows(model), ...(bareHands ? [rowFor(model, UNARMED, [])] : [])];
}
