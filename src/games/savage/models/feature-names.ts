import { packId } from "../../../core/packs.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { indexOf, packNamed } from "../../../core/platform/pack-index.ts";
import type { FeatureName } from "../rules/feature.ts";
import { FeatureModel } from "./feature.ts";

/** Sheets ask at every redraw, and a pack's entries do not change during play. */
const packed = new Map<string, [key: string, name: string][]>();

async function packedNames(subject: string): Promise<[key: string, name: string][]> {
  const rows = await indexOf(packNamed(packId(subject)), ["key"]);
  return rows.map((row) => [row.text("system.key"), row.text("name")]);
}

function namesOf(items: readonly Item[]): [key: string, name: string][] {
  return items.flatMap((item) => {
    const feature = modelOf(item, FeatureModel);
    return feature?.key ? [[feature.key, feature.identity.name]] : [];
  });
}

/** The names of the features in these packs by key, with the world's own copies in their place. */
export async function featureNames(subjects: readonly string[]): Promise<Map<string, string>> {
  const lists = await Promise.all(
    subjects.map(async (subject) => {
      const names = packed.get(subject) ?? (await packedNames(subject));
      packed.set(subject, names);
      return names;
    }),
  );
  return new Map([...lists.flat(), ...namesOf(game.items.contents)]);
}

export async function featureNameLookup(subjects: readonly string[]): Promise<FeatureName> {
  const names = await featureNames(subjects);
  return (key) => names.get(key) ?? key;
}
