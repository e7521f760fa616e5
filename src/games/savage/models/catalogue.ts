import { byName, idOf, plainDescription } from "../../../core/creation/entries.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { itemEntries } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import type { Character, FeatureEntry } from "../rules/advances.ts";
import type { Candidate, Rank } from "../rules/feature.ts";
import { UNTRAINED, customKey } from "../rules/traits.ts";
import type { SavageActorModel } from "./actor.ts";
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

/** Requirements read the dice as they were bought, so an injury takes no edge away and a drink earns none. */
export function candidateAt(model: SavageActorModel & { skills: Record<string, number> }, rank: Rank): Candidate {
  const { attributes, skills, customSkills } = model;
  const custom = Object.fromEntries(customSkills.map(({ id, rating }, index) => [customKey(id, index), rating]));
  const fields = customSkills.filter(({ attribute }) => attribute === "smarts").map(({ rating }) => rating);
  return {
    rank,
    wildCard: model.roller.wildCard,
    creating: false,
    ratings: { ...attributes, ...skills, ...custom },
    knowledges: [skills.knowledge ?? 0, ...fields],
    features: model.features().map(({ key }) => key),
  };
}

/** A creature's abilities count here, as well as features. */
export function hasEntry(model: ActorModel, key: string): boolean {
  return model.owned(ItemModel).some((item) => item.key === key);
}
