/** Gathers what an actor's computed numbers are made of. */
import { untilWorldChanges } from "../../../core/platform/revision.ts";
import { type Bonus, declaredBonuses } from "../../../core/rules/bonuses.ts";
import { adjustmentBonuses } from "../../savage/rules/numbers.ts";
import { UNTRAINED } from "../../savage/rules/traits.ts";
import { byPowers } from "../gifts/changed-body.ts";
import { type Derived, derive } from "../rules/derive.ts";
import type { OdessaActorModel } from "./actor.ts";
import { bladeBonuses } from "./armament.ts";
import { WareModel } from "./items.ts";

/** What sets a hero's numbers apart from a creature's or a vehicle's. */
export interface Frame {
  wildCard: boolean;
  pace: number;
  hide: number;
  /** A vehicle's own Toughness. */
  hull: number | null;
  heavyArmor: boolean;
}

export const gearBonusesOf = untilWorldChanges((model: OdessaActorModel): Bonus[] =>
  model
    .owned(WareModel)
    .flatMap(({ inUse, identity, modifiers }) => (inUse ? declaredBonuses(identity, modifiers) : [])),
);

export const derivedOf = untilWorldChanges((model: OdessaActorModel): Derived =>
  derive({
    ...model.frame,
    size: model.bodySize,
    strength: model.rating("strength", model.attributes.strength),
    vigor: model.rating("vigor", model.attributes.vigor),
    fighting: model.rating("fighting", model.skills.fighting ?? UNTRAINED),
    wounds: model.woundsFelt,
    // What one wears and carries changes shape with them.
    items: (byPowers(model, "animal") > 0 ? [] : model.owned(WareModel)).map(({ garment }) => garment),
    bonuses: [
      ...model.ownBonuses,
      ...gearBonusesOf(model),
      ...(byPowers(model, "animal") > 0 ? [] : bladeBonuses(model)),
      ...adjustmentBonuses(model.adjust),
    ],
  }),
);
