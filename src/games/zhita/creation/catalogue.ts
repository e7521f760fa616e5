import { byName, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { itemEntries } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { text } from "../../../core/platform/text.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import type { FeatureEntry } from "../../savage/rules/advances.ts";
import { itemTraits, playFacts } from "../apps/item-facts.ts";
import { ArmorModel, ArmsModel } from "../models/items.ts";
import type { Ware } from "../rules/creation/draft.ts";

/** Every race, class, edge and hindrance. Homebrew is listed with each pack, so it is counted once here. */
export async function featureModels(reader: User = game.user): Promise<FeatureModel[]> {
  const packs = await Promise.all(["origins", "edges", "hindrances"].map((subject) => itemEntries(subject, reader)));
  return [...new Set(packs.flat())].toSorted(byName).flatMap((item) => modelOf(item, FeatureModel) ?? []);
}

export function entryOf(model: FeatureModel): FeatureEntry {
  const { key, kind, severity, rank, requirements, creationOnly, repeatable, pick, modifiers, parent } = model;
  const shown = { id: idOf(model), name: parent.name, img: parent.img ?? "", text: plainDescription(model) };
  return { ...shown, key, kind, severity, rank, requirements, creationOnly, repeatable, pick, modifiers };
}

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
