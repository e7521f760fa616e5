import { now } from "../../../core/clock.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { choice, optional } from "../../../core/models/fields.ts";
import type { Carry, GearModel } from "../../../core/models/item.ts";
import { withFields } from "../../../core/platform/casts.ts";
import { storedNumber } from "../../../core/platform/lookup.ts";
import { QUANTITY } from "../../../core/rules/changes.ts";
import { SUPPLIES } from "../rules/gear.ts";
import { FLAWS } from "../rules/heads.ts";
import type { Batch } from "../rules/larder.ts";
import type { Stack } from "../rules/supplies.ts";
import { ZhitaGearModel } from "./items.ts";

/** A batch of eggs or heads. */
export class SupplyModel extends withFields(ZhitaGearModel, () => ({
  supply: choice(SUPPLIES, "egg"),
  /** The world time when it was laid or killed, or will be dry. Blank until somebody carries it. */
  since: optional(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, false),
  flaw: choice(FLAWS, ""),
  state: choice(["good", "drying", "spoiled"] as const, "good"),
})) {
  /** What has spoiled or is over the fire counts as none. Its stored quantity stays, so that cards can still be undone. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.state !== "good") this.quantity = 0;
  }

  get batch(): Batch {
    const { identity, supply, since, state, parent } = this;
    const quantity = storedNumber(parent, QUANTITY);
    return { id: identity.id, supply, quantity, since: since ?? now(), drying: state === "drying" };
  }

  override get carryStates(): Carry[] {
    return [];
  }

  override stacksWith(other: GearModel): boolean {
    if (!(other instanceof SupplyModel) || other.supply !== this.supply) return false;
    if (this.state !== "good" || other.state !== "good") return false;
    return this.supply === "driedHead" || (this.batch.since === other.batch.since && this.flaw === other.flaw);
  }
}

/** Everything that has not spoiled, oldest first. */
export function suppliesOf(owner: ActorModel): SupplyModel[] {
  const kept = owner.owned(SupplyModel).filter(({ state }) => state !== "spoiled");
  return kept.toSorted((a, b) => a.batch.since - b.batch.since);
}

/** What can be spent, in the order it is spent. */
export function stacksOf(owner: ActorModel): Stack[] {
  return suppliesOf(owner).map(({ parent, supply, quantity }) => ({ uuid: parent.uuid, supply, quantity }));
}
