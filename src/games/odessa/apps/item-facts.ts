import type { ItemView } from "../../../core/apps/item-presenter.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { naturalFacts, withStrength } from "../../savage/apps/natural-views.ts";
import { rangeLimits } from "../../savage/rules/weapon.ts";
import { GoodsModel, WareModel, WeaponModel } from "../models/items.ts";

type Fact = ItemView["facts"][number];

function fact(key: string, value: Fact["value"] | false): Fact[] {
  return value ? [{ label: say(`odessa.stat.${key}`), value }] : [];
}

function weaponFacts(weapon: WeaponModel): Fact[] {
  const { category, damage, range, reach, ap, parry, rof, shots, calibre, minStrength, blast } = weapon;
  const gun = category === "firearm";
  return [
    ...fact("damage", category === "melee" ? withStrength(damage) : damage),
    ...fact("range", range > 0 && rangeLimits(range).join("/")),
    ...fact("reach", category === "melee" && reach > 1 && reach),
    ...fact("ap", ap),
    ...fact("parry", parry !== 0 && signed(parry)),
    ...fact("rof", gun && rof > 1 && rof),
    ...fact("shots", gun && shots),
    ...fact("calibre", gun && shots > 0 && say(`odessa.calibre.${calibre}`)),
    ...fact("minStrength", minStrength > 0 && `d${minStrength}`),
    ...fact("blast", blast),
  ];
}

/** The numbers that matter in play. */
export function playFacts(model: ItemModel): Fact[] {
  if (model instanceof WeaponModel) return weaponFacts(model);
  if (!(model instanceof GoodsModel)) return naturalFacts(model);
  const { armor, covers, kit } = model;
  return [
    ...fact("armor", armor),
    ...fact("covers", armor > 0 && covers.map((part) => translate(`odessa.part.${part}`).toLowerCase()).join(", ")),
    ...fact("kit", kit && say(`savage.trait.${kit}`)),
  ];
}

export function tradeFacts(model: ItemModel): Fact[] {
  if (!(model instanceof WareModel)) return [];
  const { weight, price, quantity } = model;
  return [
    ...fact("weight", say("odessa.kilograms", { number: weight })),
    ...fact("price", price > 0 && say("odessa.roubles", { number: price })),
    ...fact("quantity", quantity > 1 && quantity),
  ];
}

export function itemTraits(model: ItemModel): ItemView["traits"] {
  const keys = model instanceof WeaponModel ? model.properties : [];
  const skills = model instanceof WareModel && model.isCharmed && model.charm.skill ? [model.charm.skill] : [];
  return [
    ...keys.map((key) => ({ label: say(`odessa.property.${key}.name`), text: say(`odessa.property.${key}.text`) })),
    ...skills.map((key) => ({
      label: say("odessa.gift.goetia.trait", { skill: say(`savage.trait.${key}`) }),
      text: say("odessa.gift.goetia.traitHint"),
    })),
  ];
}

export function summaryOf(ware: WareModel): string {
  const facts = playFacts(ware).map(({ label, value }) => `${text(label)} ${text(value)}`);
  return [...facts, ...itemTraits(ware).map(({ label }) => text(label))].join(" · ");
}
