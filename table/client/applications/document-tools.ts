import { generation } from "../../common/strict.ts";
import type { ClientDocument } from "../documents/index.ts";
import { game, ui } from "../game/globals.ts";
import { fromUuid } from "../game/uuid.ts";
import type { DragData } from "./drag-drop.ts";
import { say } from "./say.ts";

export async function documentFromDrop({ type, uuid }: DragData): Promise<ClientDocument | null> {
  const dropped = await fromUuid(uuid);
  return dropped?.documentName === type ? dropped : null;
}

/** Makes a new world copy of a pack's entry. On v14 the first copy keeps the pack's id. */
export async function importToWorld(entry: ClientDocument): Promise<ClientDocument | undefined> {
  const collection = game.collections.get(entry.documentName);
  if (!collection || !entry.compendium) throw new Error(`${entry.uuid} cannot be imported`);
  const keepId = generation() >= 14 && !collection.has(entry.id);
  return collection.importFromCompendium(entry.compendium, entry.id, {}, { keepId });
}

export async function openSheet(document: ClientDocument | null | undefined): Promise<void> {
  if (!document) return;
  if (document.documentName === "JournalEntryPage")
    await document.parent?.sheet?.render({ force: true, pageId: document.id });
  else if (document.sheet) await document.sheet.render({ force: true });
  else ui.notifications.warn(say("The system has no sheet for this.", "В системе нет листа для этой записи."));
}
