import { documentFromDrop, importToWorld, openSheet } from "../applications/document-tools.ts";
import { getDragEventData, setDragData } from "../applications/drag-drop.ts";
import { say } from "../applications/say.ts";
import type { Actor, Item } from "../documents/index.ts";
import { CONFIG, game } from "../game/globals.ts";
import { configureOwnership } from "./ownership.ts";
import { tabTitle } from "./sidebar.ts";
import { attempt, button, drawOnChange, heading, hint, list, redraw, row, thumbnail } from "./widgets.ts";

type Kind = "Actor" | "Item";

export function typeLabel(documentName: string, type: string | undefined): string | undefined {
  const key = `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : type;
}

function entryRow(entry: Actor | Item): HTMLElement {
  const players = game.users.filter(({ character }) => character === entry).map(({ name }) => name);
  const access = say("Give to a player", "Передать игроку");
  const element = row({
    name: entry.name,
    note: [typeLabel(entry.documentName, entry.type), ...players].join(" · "),
    picture: thumbnail(entry.img),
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

function emptyText(): string {
  if (!game.user.isGM) return say("The GM has given you nothing here yet.", "Ведущий вам пока ничего не передал.");
  return say(
    "Nothing yet. Create one, or take one from Compendia.",
    "Пока пусто. Создайте запись или возьмите её из библиотеки.",
  );
}

export function startDirectory(element: HTMLElement, kind: Kind): { element: HTMLElement; render(): void } {
  const isActor = kind === "Actor";
  const mayCreate = game.user.can(isActor ? "ACTOR_CREATE" : "ITEM_CREATE");
  const label = isActor ? say("Create actor", "Создать актёра") : say("Create item", "Создать предмет");
  const create = { id: "create", glyph: "plus", label, run: () => CONFIG[kind].documentClass.createDialog() };
  if (mayCreate) {
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      attempt(() => receive(kind, event));
    });
  }
  const render = drawOnChange([kind, "User"], () => {
    const entries = [...(isActor ? game.actors : game.items)].filter(({ visible }) => visible);
    entries.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    const body = entries.length > 0 ? list(entries.map(entryRow)) : hint(emptyText());
    redraw(element, heading(tabTitle(isActor ? "actors" : "items")), mayCreate && button(create), body);
  });
  return { element, render };
}
