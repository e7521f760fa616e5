import type { ItemView } from "../../../core/apps/item-presenter.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import type { Phrase } from "../../../core/rules/phrase.ts";
import { FeatureModel } from "../models/feature.ts";
import { AttackModel } from "../models/natural.ts";
import { CHOSEN } from "../rules/feature.ts";
import { OWN_ATTACK_STATS, type StatGroups } from "../rules/stats.ts";
import { byLabel } from "./trait-views.ts";

/** A natural attack changes only itself. Anything else can change its owner, and a feature its creation too. */
export function statChoices(
  model: ItemModel,
  groups: StatGroups,
  labelOf: (stat: string) => Phrase,
  isWeapon = false,
): ItemView["stats"] {
  const switchable = [...groups.attacks, ...groups.rolls, ...OWN_ATTACK_STATS];
  const choicesOf = (stats: readonly string[]): ItemView["stats"] =>
    stats.map((value) => ({ value, label: labelOf(value), switchable: switchable.includes(value) }));
  if (model instanceof AttackModel) return choicesOf(OWN_ATTACK_STATS);
  const { numbers, attacks, rolls, dice, creation } = groups;
  const isFeature = model instanceof FeatureModel;
  return [
    ...choicesOf([...(isWeapon ? OWN_ATTACK_STATS : []), ...numbers, ...attacks]),
    ...byLabel(choicesOf(rolls)),
    ...byLabel(choicesOf(dice)),
    ...choicesOf(isFeature ? creation : []),
  ].filter(({ value }) => isFeature || !value.endsWith(`.${CHOSEN}`));
}
