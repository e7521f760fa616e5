import type { ItemModel } from "../../../core/models/item.ts";
import { declaredBonuses, standing } from "../../../core/rules/bonuses.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { AbilityModel } from "../../savage/models/natural.ts";
import { NATURES, natureBonuses } from "../../savage/rules/natures.ts";
import type { Adjustable } from "../rules/derive.ts";

/**
 * What a creature's edges and abilities always add to a number, as Undead does to Toughness. A written block counts it
 * in, and the stored number leaves it out.
 */
export function innateBonus(items: readonly ItemModel[], stat: Adjustable): number {
  const natures = NATURES.filter((nature) => items.some(({ key }) => key === nature));
  const declared = items.flatMap((item) => {
    if (item instanceof FeatureModel) return item.bonuses;
    return item instanceof AbilityModel ? declaredBonuses(item.identity, item.modifiers) : [];
  });
  return totalOf(standing([...natureBonuses(natures), ...declared], stat));
}
