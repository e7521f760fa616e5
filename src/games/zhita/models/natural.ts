import type { ActorModel } from "../../../core/models/actor.ts";
import { choice, group, optional, plainText, toggle, whole } from "../../../core/models/fields.ts";
import { type ModelClass, withFields } from "../../../core/platform/casts.ts";
import { MAX_EXTRA } from "../../../core/rules/modifiers.ts";
import { AbilityModel, AttackModel, MAX_CELLS, MAX_POINTS } from "../../savage/models/natural.ts";
import { ratingField } from "../../savage/models/rating.ts";
import { UNTRAINED } from "../../savage/rules/traits.ts";
import {
  ABILITY_TRIGGERS,
  ATTACK_TRIGGERS,
  type AbilityEffect,
  EFFECT_AREAS,
  MOMENTA,
} from "../rules/bestiary/ability.ts";
import { MAX_SIZE, MIN_SIZE } from "../rules/load.ts";

const withEffect = <Model extends object>(base: ModelClass<Model>): ModelClass<Model & { effect: AbilityEffect }> =>
  withFields(base, () => ({
    effect: group({
      trigger: choice([...new Set([...ABILITY_TRIGGERS, ...ATTACK_TRIGGERS])], ""),
      area: choice(EFFECT_AREAS, "target"),
      reach: whole(1, 1, MAX_CELLS),
      maxSize: optional(MIN_SIZE, MAX_SIZE),
      resist: plainText(),
      modifier: whole(0, -MAX_EXTRA, MAX_EXTRA),
      opposed: plainText(),
      rating: ratingField(UNTRAINED),
      damage: plainText(),
      fire: toggle(),
      poison: toggle(),
      fear: toggle(),
      condition: plainText(),
      maxHeld: optional(1, MAX_POINTS),
    }),
  }));

/** An attack that may gain from a charge, and do more than damage. */
export class ZhitaAttackModel extends withFields(withEffect(AttackModel), () => ({
  /** The rating rolled to hit, or 0 for the creature's own Fighting. */
  rating: ratingField(UNTRAINED),
  momentum: choice(MOMENTA, ""),
  momentumCells: whole(6, 1, MAX_CELLS),
  /** As the creature's turn starts, it is made against everyone it holds. */
  squeezes: toggle(),
})) {}

/** An ability that may be rolled, or go off by itself. */
export class ZhitaAbilityModel extends withEffect(AbilityModel) {}

export type NaturalModel = ZhitaAttackModel | ZhitaAbilityModel;

export function naturalsOf(owner: ActorModel): NaturalModel[] {
  return [...owner.owned(ZhitaAttackModel), ...owner.owned(ZhitaAbilityModel)];
}
