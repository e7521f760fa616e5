/** Gives each part of a whale the attacks, abilities and powers that its modifiers bring, and takes them away again. */
import { KeptEntries } from "../../../core/kept-entries.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { type Data, createItem } from "../../../core/platform/casts.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { partsOf, segmentOf } from "../models/whale.ts";
import { limbsOf, powersOf } from "../rules/bestiary/whale.ts";
import { bodyAt, isAfloat, isAloft } from "./reach.ts";

/** In an item's `madeBy`, where a card's id would be. */
const BY_MODIFIER = "whaleModifier";

export const KEPT = { abilities: new KeptEntries("abilities"), powers: new KeptEntries("powers") };

export function entryIn(subject: keyof typeof KEPT, key: string): ItemModel | undefined {
  return KEPT[subject].of(ItemModel).find((entry) => entry.key === key);
}

/** Listed after what the creature was born with. */
export function itemData({ parent }: ItemModel, system: Data = {}): Data {
  const source = parent.toObject();
  return {
    type: source.type,
    name: source.name,
    img: source.img,
    sort: 100_000_000,
    system: { ...source.system, ...system },
  };
}

/** By item id. One whose pack has not arrived yet has no data, and is left as it is. */
function kitOf(model: ActorModel): Map<string, Data | undefined> {
  const segment = segmentOf(model);
  const [head] = bodyAt(partsOf(model)[0]?.model.parent.uuid ?? "");
  if (!segment) return new Map();
  const onLand = head !== undefined && !isAfloat(head) && !isAloft(head);
  const piece = (subject: keyof typeof KEPT, key: string, system: Data = {}): [string, Data | undefined] => {
    const entry = entryIn(subject, key);
    return [derivedId(BY_MODIFIER, key), entry && itemData(entry, { ...system, madeBy: BY_MODIFIER })];
  };
  return new Map([
    ...limbsOf(segment).map((key) => piece("abilities", key)),
    ...powersOf(segment, onLand).map((key) => piece("powers", key, { free: true, recharges: true })),
  ]);
}

export async function fitKit(model: ActorModel): Promise<void> {
  const actor = model.parent;
  const kit = kitOf(model);
  const spare = model
    .owned(ItemModel)
    .filter(({ madeBy, identity }) => madeBy === BY_MODIFIER && !kit.has(identity.id));
  for (const { parent } of spare) await parent.delete();
  for (const [id, data] of kit) if (data && !actor.items.has(id)) await createItem(actor, { ...data, _id: id });
}
