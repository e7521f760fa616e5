/** How an actor stands up to a blow, at its torso or at a called spot. */
import type { Option } from "../../../core/actions/kind.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { AttackModel } from "../../savage/models/natural.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import { CALLED_SHOTS, DISARM_ACTION, calledShotAt } from "../../savage/rules/called-shots.ts";
import { armorOn } from "../../savage/rules/numbers.ts";
import { ARMOR_PARTS } from "../rules/derive.ts";
import type { OdessaActorModel } from "./actor.ts";
import { weaponsHeld } from "./armament.ts";

/** They find nothing to aim at in a being of the Otherworld. */
export function calledShotsOn(model: OdessaActorModel): Option["choices"] {
  const keys = model.inert || model.natures.includes("otherworldly") ? [] : Object.keys(CALLED_SHOTS);
  return keys.map((value) => ({
    value,
    label: say("modifier.line", {
      label: say(`savage.calledShot.${value}`),
      value: signed(CALLED_SHOTS[value]?.penalty ?? 0),
    }),
  }));
}

export function guardOf(model: OdessaActorModel, key: string | undefined, ranged: boolean): Guard {
  const { derived, frame } = model;
  const shot = calledShotsOn(model).some(({ value }) => value === key) ? calledShotAt(key) : undefined;
  const part = shot ? (ARMOR_PARTS.find((each) => each === shot.part) ?? null) : "torso";
  const aftermath =
    key === "disarm" ? [{ on: "hit" as const, changes: [], roll: { kind: DISARM_ACTION, subject: key } }] : [];
  return {
    parry: derived.parry.total,
    toughness: derived.toughness.total,
    armor: armorOn(derived, part, part ? frame.hide : 0, ranged).total,
    heavyArmor: frame.heavyArmor,
    // A rifle can be used to ward off a blow, and a pistol cannot.
    armed:
      model.weaponsInHand > 0 ||
      weaponsHeld(model).some(({ hands }) => hands === 2) ||
      model.has("martial-artist") ||
      model.owned(AttackModel).length > 0 ||
      model.inert,
    spot: shot ? { name: say(`savage.calledShot.${key}`), effect: "", harder: 0, aftermath } : null,
  };
}
