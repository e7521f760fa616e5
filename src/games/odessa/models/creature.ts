import { findSubject } from "../../../core/actions/subjects.ts";
import { choice, optional, toggle, whole } from "../../../core/models/fields.ts";
import { type Data, withFields } from "../../../core/platform/casts.ts";
import { isFriendly } from "../../savage/actions/neighbours.ts";
import { byPowers } from "../gifts/changed-body.ts";
import type { Guard } from "../../savage/rules/aim.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import type { Victim } from "../../savage/rules/harm.ts";
import { BEINGS } from "../rules/beings.ts";
import { CHIPS, COLOUR, type Purse } from "../rules/chips.ts";
import { HUMAN_PACE } from "../rules/derive.ts";
import { OdessaActorModel } from "./actor.ts";
import type { Frame } from "./numbers.ts";
import { gmPool } from "./gm-pool.ts";

const MAX_STAT = 99;

/** A person, animal or supernatural being of the GM's. Its numbers all come from the formulas. */
export class CreatureModel extends withFields(OdessaActorModel, () => ({
  being: choice(BEINGS, "human"),
  wildCard: toggle(),
  /** Players know its numbers, and their odds against it. */
  known: toggle(),
  official: toggle(),
  pace: whole(HUMAN_PACE, 0, MAX_STAT),
  swim: optional(0, MAX_STAT),
  fly: optional(0, MAX_STAT),
  hide: whole(0, 0, MAX_STAT),
  heavyArmor: toggle(),
  /** How many can ride it, the driver among them. */
  seats: whole(0, 0, MAX_STAT),
})) {
  get frame(): Frame {
    const { wildCard, pace, hide, heavyArmor } = this;
    return { wildCard: wildCard || byPowers(this, "greater") > 0, pace, hide, heavyArmor, hull: null };
  }

  override get speeds(): OdessaActorModel["speeds"] {
    const { swim, fly } = super.speeds;
    return { swim: swim ?? this.swim, fly: fly ?? this.fly };
  }

  get woundsBorne(): number {
    return usualWoundLimit(this.frame.wildCard) + this.bonusTo("woundLimit");
  }

  get secret(): boolean {
    return !this.known && !this.parent.hasPlayerOwner;
  }

  /** A mount leaves the fighting to its rider. */
  override get bystander(): boolean {
    return this.seats > 0;
  }

  override get isOfficial(): boolean {
    return this.official;
  }

  /** The GM's pool serves any creature that is not on the players' side. */
  protected purses(cost: string): Purse[] {
    const self = findSubject(this.parent.uuid);
    if (cost === COLOUR || !self) return [];
    return [{ uuid: this.parent.uuid, path: CHIPS, count: this.chips }, ...(isFriendly(self) ? [] : [gmPool()])];
  }

  /** A fight does not wait on the GM's pool for an Extra; the card still offers the soak. */
  override asVictim(guard: Guard): Victim {
    const victim = super.asVictim(guard);
    return {
      ...victim,
      canPay: victim.canPay && (this.frame.wildCard || this.chips > 0),
    };
  }

  newToken(): Data {
    return { appendNumber: true, width: this.cells, height: this.cells };
  }
}
