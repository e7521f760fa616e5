import { documentFromDrop, importToWorld, openSheet } from "../applications/document-tools.ts";
import { getDragEventData, setDragData } from "../applications/drag-drop.ts";
import { say } from "../applications/say.ts";
import type { Actor, Item, JournalEntry, RollTable } from "../documents/index.ts";
import { CONFIG, game } from "../game/globals.ts";
import { inFolders } from "./folders.ts";
import { configureOwnership } from "./ownership.ts";
import { tabTitle } from "./sidebar.ts";
import { attempt, button, drawOnChange, heading, hint, redraw, row, thumbnail } from "./widgets.ts";

const TABS = { Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables" } as const;

type Kind = keyof typeof TABS;

/** The right that it takes to create one, and the button's words. */
const CREATION = {
  Actor: ["ACTOR_CREATE", "Create actor", "Создать актёра"],
  Item: ["ITEM_CREATE", "Create item", "Создать предмет"],
  JournalEntry: ["JOURNAL_CREATE", "Create entry", "Создать запись"],
} as const;

export function typeLabel(documentName: string, type: string | undefined): string | undefined {
  const key = `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : type;
}

function entryRow(entry: Actor | Item | JournalEntry | RollTable): HTMLElement {
  const detail = "type" in entry ? typeLabel(entry.documentName, entry.type) : "formula" in entry ? entry.formula : "";
  const players = game.users.filter(({ character }) => character === entry).map(({ name }) => name);
  const access = say("Give to a player", "Передать игроку");
  const element = row({
    name: entry.name,
    note: [detail, ...players].join(" · "),
    picture: thumbnail("img" in entry ? entry.img : null),
    open: () => openSheet(entry),
    attributes: { draggable: "true", "data-entry-id": entry.id },
    controls: [
      game.user.isGM && { id: "ownership", label: access, glyph: "key", run: () => configureOwnership(entry) },
      game.user.isGM && {
        id: "delete",
        label: say("Delete", "Удалить"),
        glyph: "trash",
        run: () => entry.deleteDialog(),
      },
    ],
  });
  element.addEventListener("dragstart", (event) => setDragData(event, entry.toDragData()));
  return element;
}

/** A pack's entry is imported, and an actor's item is copied. */
async function receive(kind: Kind, event: DragEvent): Promise<void> {
  const dropped = await documentFromDrop(getDragEventData(event));
  if (dropped?.documentName !== kind) return;
  if (dropped.parent) await CONFIG[kind].documentClass.create(dropped.toObject());
  else if (dropped.pack) await importToWorld(dropped);
}

function emptyText(kind: Kind): string {
  if (!game.user.isGM) return say("The GM has given you nothing here yet.", "Ведущий вам пока ничего не передал.");
  if (kind === "RollTable")
    return say("Import a table from Compendia to change it.", "Чтобы изменить таблицу, возьмите её из библиотеки.");
  return say(
    "Nothing yet. Create one, or take one from Compendia.",
    "Пока пусто. Создайте запись или возьмите её из библиотеки.",
  );
}

export function startDirectory(element: HTMLElement, kind: Kind): { element: HTMLElement; render(): void } {
  const creation = kind === "RollTable" ? null : CREATION[kind];
  const mayCreate = creation ? game.user.can(creation[0]) : game.user.isGM;
  const label = creation ? say(creation[1], creation[2]) : "";
  const create = { id: "create", glyph: "plus", label, run: () => CONFIG[kind].documentClass.createDialog() };
  if (mayCreate) {
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      attempt(() => receive(kind, event));
    });
  }
  const render = drawOnChange([kind, "User", "Folder"], () => {
    const entries = [...game[TABS[kind]]].filter(({ visible }) => visible);
    entries.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    const body = [...inFolders(kind, entries, entryRow), entries.length === 0 && hint(emptyText(kind))];
    redraw(element, heading(tabTitle(TABS[kind])), mayCreate && kind !== "RollTable" && button(create), ...body);
  });
  return { element, render };
}
