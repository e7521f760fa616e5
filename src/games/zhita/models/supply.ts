import type { ActorModel } from "../../../core/models/actor.ts";
import { choice } from "../../../core/models/fields.ts";
import type { Carry, GearModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { SUPPLIES } from "../rules/gear.ts";
import type { Stack } from "../rules/supplies.ts";
import { ZhitaGearModel } from "./items.ts";

/** Eggs and heads. */
export class SupplyModel extends withFields(ZhitaGearModel, () => ({ supply: choice(SUPPLIES, "egg") })) {
  override get carryStates(): Carry[] {
    return [];
  }

  override stacksWith(other: GearModel): boolean {
    return other instanceof SupplyModel && other.supply === this.supply;
  }
}

/** What can be spent, in the order it is spent. */
export function stacksOf(owner: ActorModel): Stack[] {
  return owner.owned(SupplyModel).map(({ parent, supply, quantity }) => ({ uuid: parent.uuid, supply, quantity }));
}
