import type { ItemView } from "../../../core/apps/item-sheet.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { CHOSEN } from "../../savage/rules/feature.ts";
import { ArmsModel, AttackModel } from "../models/items.ts";
import { STAT_GROUPS, SWITCHABLE_STATS, statLabel } from "../rules/stats.ts";
import { OWN_ATTACK_STATS } from "../rules/words.ts";

function choicesOf(stats: readonly string[]): ItemView["stats"] {
  const switchable = [...SWITCHABLE_STATS, ...OWN_ATTACK_STATS];
  return stats.map((value) => ({ value, label: statLabel(value), switchable: switchable.includes(value) }));
}

/** A natural attack changes only itself. Anything else can change its owner, and a feature its creation too. */
export function statChoices(model: ItemModel): ItemView["stats"] {
  if (model instanceof AttackModel) return choicesOf(OWN_ATTACK_STATS);
  const { numbers, attacks, rolls, dice, creation } = STAT_GROUPS;
  const isFeature = model instanceof FeatureModel;
  return [
    ...choicesOf([...(model instanceof ArmsModel ? OWN_ATTACK_STATS : []), ...numbers, ...attacks]),
    ...byLabel(choicesOf(rolls)),
    ...byLabel(choicesOf(dice)),
    ...choicesOf(isFeature ? creation : []),
  ].filter(({ value }) => isFeature || !value.endsWith(`.${CHOSEN}`));
}
