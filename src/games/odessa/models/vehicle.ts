import { toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import type { Reactions, Victim } from "../../savage/rules/harm.ts";
import { type TraitCheck, withModifiers, woundPenalty } from "../../savage/rules/traits.ts";
import { OdessaActorModel } from "./actor.ts";
import type { Frame } from "./numbers.ts";
import { CreatureModel } from "./creature.ts";
import { driverOf } from "./crew.ts";

export const KEEP_CONTROL = "odessa.keepControl";

/** A cart or a car. It never acts by itself: its driver rolls for it, and its crew fire its guns. */
export class VehicleModel extends withFields(CreatureModel, () => ({
  /** Its Toughness, without armour. */
  hull: whole(8, 0, 99),
  seats: whole(4, 1, 99),
  known: toggle(true),
})) {
  override get frame(): Frame {
    return { ...super.frame, wildCard: false, hull: this.hull };
  }

  override get inert(): boolean {
    return true;
  }

  override get woundsBorne(): number {
    return usualWoundLimit(true);
  }

  get driver(): OdessaActorModel | null {
    const driver = driverOf(this.parent);
    return driver instanceof OdessaActorModel ? driver : null;
  }

  /** The driver's roll, which the vehicle's wounds make harder. */
  steering(driver: OdessaActorModel): TraitCheck {
    const damage = woundPenalty(this.wounds);
    return withModifiers(driver.check("driving"), ...(damage < 0 ? [modifier("vehicleDamage", damage)] : []));
  }

  override get reactions(): Reactions {
    const { driver } = this;
    return { harmed: driver ? [{ kind: KEEP_CONTROL, actor: driver.parent.uuid }] : [], felled: [] };
  }

  /** Only an Ace can soak for it, from their own sheet. */
  override price(): null {
    return null;
  }

  override asVictim(guard: Guard): Victim {
    return { ...super.asVictim(guard), hardy: true };
  }

  override newToken(): Data {
    return { ...super.newToken(), disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  }
}
