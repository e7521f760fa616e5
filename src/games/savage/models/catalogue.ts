import { byName, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { itemEntries } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import type { Character, FeatureEntry } from "../rules/advances.ts";
import { UNTRAINED } from "../rules/traits.ts";
import { FeatureModel } from "./feature.ts";

/** Every feature of this world's game. Homebrew is listed with each pack, so it is counted once here. */
export async function featureModels(reader: User = game.user): Promise<FeatureModel[]> {
  const packs = await Promise.all(["origins", "edges", "hindrances"].map((subject) => itemEntries(subject, reader)));
  return [...new Set(packs.flat())].toSorted(byName).flatMap((item) => modelOf(item, FeatureModel) ?? []);
}

export function entryOf(model: FeatureModel): FeatureEntry {
  const { key, kind, severity, rank, requirements, creationOnly, repeatable, pick, modifiers, parent } = model;
  const shown = { id: idOf(model), name: parent.name, img: parent.img ?? "", text: plainDescription(model) };
  return {
    ...shown,
    key,
    kind,
    severity,
    rank,
    requirements,
    creationOnly,
    repeatable,
    pick,
    modifiers,
    among: model.among,
    grants: model.grants,
  };
}

export function ratingsOf(keys: readonly string[], { ratings }: Character): Record<string, number> {
  return Object.fromEntries(keys.map((key) => [key, ratings[key] ?? UNTRAINED]));
}
