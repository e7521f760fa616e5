import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import type { ClientDocument, Folder } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import { iconButton, list } from "./widgets.ts";

/** One whose folder has been deleted stands at the top. */
function folderOf({ _source }: ClientDocument): Folder | undefined {
  return game.folders.find(({ id }) => id === _source.folder);
}

/** A directory's entries under their folders. Only a GM sees a folder that shows nothing. */
export function inFolders<Entry extends ClientDocument>(
  kind: string,
  entries: Entry[],
  rowOf: (entry: Entry) => HTMLElement,
  parent?: Folder,
): HTMLElement[] {
  const folders = game.folders.filter((folder) => folder.type === kind && folderOf(folder) === parent);
  folders.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, game.i18n.lang));
  const groups = folders.flatMap((folder) => {
    const inside = inFolders(kind, entries, rowOf, folder);
    if (inside.length === 0 && !game.user.isGM) return [];
    const label = say("Remove the folder and keep what is in it", "Убрать папку, оставив содержимое");
    const remove = { id: "removeFolder", label, glyph: "folder-minus", run: () => folder.deleteDialog() };
    const attributes = { class: "table-folder", open: true, "data-folder-id": folder.id };
    const group = el("details", attributes, el("summary", {}, folder.name), ...inside);
    return el("div", { class: "table-world-folder" }, group, game.user.isGM && iconButton(remove));
  });
  const own = entries.filter((entry) => folderOf(entry) === parent);
  return own.length > 0 ? [...groups, list(own.map(rowOf))] : groups;
}
