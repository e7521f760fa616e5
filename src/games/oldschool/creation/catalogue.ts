import { byName, copyOf, idOf, plainDescription } from "../../../core/creation/entries.ts";
import { GearModel, type ItemModel } from "../../../core/models/item.ts";
import { itemEntries } from "../../../core/packs.ts";
import type { Data } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { animalEntries } from "../actions/companion.ts";
import { summaryOf } from "../apps/item-facts.ts";
import { featEntry } from "../models/catalogue.ts";
import { ArmorModel, BackgroundModel, FeatModel, KitModel } from "../models/items.ts";
import { SpellModel } from "../models/spell.ts";
import { WeaponModel } from "../models/weapons.ts";
import type { Catalogue, Kit, Listed, Ware } from "../rules/creation/draft.ts";
import type { Packed } from "../rules/creation/outfit.ts";
import { WEIGHTS, has } from "../rules/loadout.ts";

function listed(model: ItemModel): Listed {
  return { id: idOf(model), name: model.parent.name, img: model.parent.img ?? "", text: plainDescription(model) };
}

export function wareOf(gear: GearModel): Ware {
  const plain = { ...listed(gear), text: summaryOf(gear), hands: 1, bonus: 0, maxDex: null, training: 0 };
  if (gear instanceof WeaponModel) return { ...plain, sort: "weapon", hands: has(gear, "twoHanded") ? 2 : 1 };
  if (!(gear instanceof ArmorModel)) return { ...plain, sort: "sundry" };
  return {
    ...plain,
    sort: gear.category,
    bonus: gear.bonus,
    maxDex: gear.maxDex,
    training: WEIGHTS.indexOf(gear.heft),
  };
}

export function kitOf(kit: KitModel): Kit {
  const { contents, arms, weapons, armors, frontLiner } = kit;
  return { ...listed(kit), contents, arms, weapons, armors, frontLiner };
}

/** The data of an entry's copy, found by what the rules know it by. */
export function copyFrom(sources: readonly ItemModel[], id: string, _id: string, system: Data): Data {
  const source = sources.find((model) => idOf(model) === id);
  if (!source) throw new Refusal("entryGone", { name: id });
  return copyOf(source.parent, _id, system);
}

export function packedData(gear: readonly GearModel[], { ware, quantity, carry, detail }: Packed, _id: string): Data {
  return copyFrom(gear, ware.id, _id, { quantity, carry, ...(detail && { detail }) });
}

export interface Sources {
  catalogue: Catalogue;
  feats: FeatModel[];
  gear: GearModel[];
  spells: SpellModel[];
}

/** The packs as this user sees them, with the world's homebrew. */
export async function sourcesFor(reader: User): Promise<Sources> {
  const read = async <Model>(subject: string, model: abstract new (...args: never[]) => Model): Promise<Model[]> =>
    (await itemEntries(subject, reader)).toSorted(byName).flatMap((item) => modelOf(item, model) ?? []);
  const [feats, gear, known, backgrounds, kits, animals] = await Promise.all([
    read("feats", FeatModel),
    read("gear", GearModel),
    read("spells", SpellModel),
    read("backgrounds", BackgroundModel),
    read("kits", KitModel),
    animalEntries("companion"),
  ]);
  const spells = known.filter(({ source }) => source === "book");
  const catalogue: Catalogue = {
    backgrounds: backgrounds.map((each) => ({ ...listed(each), skill: each.skill })),
    feats: feats.map((feat) => ({
      ...featEntry(feat),
      slots: totalOf(feat.modifiers.filter(({ stat }) => stat === "spellSlots")),
      magical: feat.modifiers.some(({ stat }) => stat.startsWith("spell")),
    })),
    kits: kits.map(kitOf),
    wares: gear.map(wareOf),
    spells: spells.map(listed),
    companions: animals.map((animal) => ({
      id: animal.key,
      name: animal.parent.name,
      img: animal.parent.img ?? "",
      text: plainDescription(animal),
    })),
  };
  return { catalogue, feats, gear, spells };
}
