import type { ItemView } from "../../../core/apps/item-presenter.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { text } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import {
  AbilityModel,
  ArtModel,
  AttackModel,
  KitModel,
  MeritModel,
  PsychosisModel,
  WeaponModel,
} from "../models/items.ts";
import { traitName } from "../rules/traits.ts";
import { damageText } from "./fight-views.ts";

export function fieldName(key: string): Phrase {
  return say(`amake.field.${key}`);
}

function valuesOf(item: ItemModel): Record<string, Phrase | number> {
  if (item instanceof WeaponModel || item instanceof AttackModel) {
    const loads = item instanceof WeaponModel && item.takesAmmunition;
    const rounds = loads ? { loaded: `${item.loaded} / ${item.shots}`, spare: item.spare } : null;
    return { ability: traitName(item.ability), damage: damageText(item), delay: signed(item.delay), ...rounds };
  }
  if (item instanceof KitModel) return item.isArmor ? { melee: item.melee, firearms: item.firearms } : {};
  if (item instanceof MeritModel && item.kind !== "nature") {
    const ranged = item.maxPoints !== null && !item.parent.actor;
    return { points: ranged ? `${item.points}–${item.maxPoints}` : item.points };
  }
  if (item instanceof AbilityModel)
    return { group: say(`amake.creation.budget.${item.group}`), usual: traitName(item.usual), rating: item.rating };
  if (item instanceof ArtModel) return item.parent.actor ? { rating: item.rating } : {};
  return item instanceof PsychosisModel ? { severity: say(`amake.severity.${item.severity}`) } : {};
}

export function factsOf(item: ItemModel): ItemView["facts"] {
  return Object.entries(valuesOf(item)).map(([key, value]) => ({ label: fieldName(key), value }));
}

export function summaryOf(item: ItemModel): string {
  return factsOf(item)
    .map(({ label, value }) => `${text(label)}: ${text(value)}`)
    .join(" · ");
}
