import { activeGame, contentLanguage } from "./games.ts";
import { ItemModel } from "./models/item.ts";
import { type PackDirectory, extendPackDirectory } from "./platform/casts.ts";
import { modelOf } from "./platform/lookup.ts";
import { isHomebrew } from "./rules/keys.ts";
import { STAGE_PACK } from "./self-check/marks.ts";
import { SYSTEM_ID, packName } from "./system.ts";

export function belongsElsewhere(collection: string): boolean {
  if (collection === STAGE_PACK) return true;
  if (!collection.startsWith(`${SYSTEM_ID}.`)) return false;
  return !collection.startsWith(`${SYSTEM_ID}.${activeGame()?.key}-`) || !collection.endsWith(`-${contentLanguage()}`);
}

/** Other games' and languages' packs are only hidden, so links into them keep working. */
export function hideOtherPacks(): void {
  extendPackDirectory(
    (Directory) =>
      class FourKingdomsCompendiumDirectory extends Directory {
        override _preparePackContext(pack: { collection: string }): ReturnType<PackDirectory["_preparePackContext"]> {
          const context = super._preparePackContext(pack);
          if (belongsElsewhere(pack.collection)) context.hidden = true;
          return context;
        }
      },
  );
}

/** Foundry would import a creature anew for each drop on the map; this points the drop at the copy the world has. */
export function reuseImportsOnDrop(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    if (!("uuid" in data) || !data.uuid?.startsWith(`Compendium.${SYSTEM_ID}.`)) return;
    const imported = game.actors.find((actor) => actor._stats.compendiumSource === data.uuid);
    if (imported && !imported.prototypeToken.actorLink) data.uuid = imported.uuid;
  });
}

/** One of the game's packs; by default, in this world's content language. */
export function packId(subject: string, language = contentLanguage()): string {
  return `${SYSTEM_ID}.${packName(activeGame()?.key ?? "", subject, language)}`;
}

export async function packDocuments(subject: string, language = contentLanguage()): Promise<unknown[]> {
  const pack = game.packs.get(packId(subject, language));
  return (await pack?.getDocuments()) ?? [];
}

/** The items of one of the game's packs, with the world's own copies in their place by key, and then its homebrew. */
export async function itemEntries(subject: string, reader: User = game.user): Promise<Item[]> {
  const packed = (await packDocuments(subject)).filter((each): each is Item => each instanceof Item);
  const types = new Set(packed.map(({ type }) => type));
  const own: Item[] = game.items.filter((item) => types.has(item.type));
  const keyOf = (item: Item): string => modelOf(item, ItemModel)?.key ?? "";
  const overridden = packed.map((entry) => own.find((item) => keyOf(item) === keyOf(entry)) ?? entry);
  return [
    ...overridden,
    ...own.filter((item) => isHomebrew(keyOf(item)) && item.testUserPermission(reader, "LIMITED")),
  ];
}
