import { toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import type { Amount, Change } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import { BENNY, usualWoundLimit } from "../../savage/rules/conditions.ts";
import type { Reactions, Victim } from "../../savage/rules/harm.ts";
import { type TraitCheck, withModifiers, woundPenalty } from "../../savage/rules/traits.ts";
import { type Frame, OdessaActorModel } from "./actor.ts";
import { CreatureModel } from "./creature.ts";
import { driverOf } from "./crew.ts";

export const KEEP_CONTROL = "odessa.keepControl";
const ACE_SOAK = modifier("aceSoak", -2);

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

  /** An Ace at the reins pays for its soak. */
  override price(cost: string, owed: readonly Change[]): Amount | null {
    const { driver } = this;
    return driver?.has("ace") ? driver.price(cost, owed) : null;
  }

  override asVictim(guard: Guard): Victim {
    const { driver } = this;
    const victim = { ...super.asVictim(guard), hardy: true };
    if (!driver?.has("ace")) return victim;
    const canPay = !this.helpless && this.price(BENNY, []) !== null;
    return { ...victim, canPay, soak: withModifiers(this.steering(driver), ACE_SOAK), soakedBy: driver.parent.uuid };
  }

  override newToken(): Data {
    return { ...super.newToken(), disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  }
}
