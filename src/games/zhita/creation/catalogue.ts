import { byName, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { text } from "../../../core/platform/text.ts";
import { itemTraits, playFacts } from "../apps/item-facts.ts";
import { ArmorModel, ArmsModel } from "../models/items.ts";
import type { Ware } from "../rules/creation/draft.ts";

export function waresAmong(items: readonly Item[]): Ware[] {
  return items.toSorted(byName).flatMap((item) => {
    const model = modelOf(item, ArmsModel) ?? modelOf(item, ArmorModel);
    if (!model) return [];
    const facts = playFacts(model).map(({ label, value }) => `${text(label)} ${text(value)}`);
    const summary =
      [...facts, ...itemTraits(model).map(({ label }) => text(label))].join(" · ") || plainDescription(model);
    const { possession, category, complexity } = model;
    return [{ ...possession, id: idOf(model), img: item.img ?? "", text: summary, category, complexity }];
  });
}
