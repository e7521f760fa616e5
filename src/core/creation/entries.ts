import type { ItemModel } from "../models/item.ts";
import type { Data } from "../platform/casts.ts";
import { inertMarkup } from "../platform/markup.ts";

/** What the rules know an entry by. */
export function idOf({ key, parent }: ItemModel): string {
  return key || (parent.id ?? "");
}

/** A description as plain lines, with links reduced to their words. */
export function plainDescription({ description }: { description: string }): string {
  const lines = description.replaceAll(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1").replaceAll(/<\/(p|li)>\s*/g, "$&\n");
  const body = inertMarkup(lines);
  for (const secret of body.querySelectorAll(".secret")) secret.remove();
  return (body.textContent ?? "").replaceAll(/\n+/g, "\n").trim();
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

/** The data of an entry's copy on a hero. */
export function copyOf(item: Item, _id: string, system: Data = {}): Data {
  const { folder: _folder, ownership: _ownership, ...data } = item.toObject();
  return { ...data, _id, system: { ...data.system, ...system } };
}
