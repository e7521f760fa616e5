import { escapeHTML } from "../../common/utils/helpers.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { importToWorld, openSheet } from "../applications/document-tools.ts";
import { el, type Child } from "../applications/dom.ts";
import { setDragData } from "../applications/drag-drop.ts";
import type { Options } from "../applications/options.ts";
import { say } from "../applications/say.ts";
import { instances } from "../applications/window.ts";
import type { CompendiumCollection, IndexRow } from "../game/compendium.ts";
import { game, ui } from "../game/globals.ts";
import { hint, list, row, thumbnail } from "./widgets.ts";

const WIDTH = 280;

/** From the right edge of the page, which leaves the sidebar free. */
const RIGHT = 306;

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["table-window", "compendium-window"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
  };

  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection, id: string) {
    super({ id, position: { width: WIDTH, top: 44, left: innerWidth - RIGHT - WIDTH } });
    this.#pack = pack;
  }

  override get title(): string {
    return this.#pack.title;
  }

  async #import({ _id, name }: IndexRow): Promise<void> {
    const entry = await this.#pack.getDocument(_id);
    if (!entry || !(await importToWorld(entry))) return;
    ui.notifications.info(`${say("Imported", "Добавлено в мир")}: ${escapeHTML(name)}`);
  }

  /** Rows come from the index, so an entry is first loaded when it is dropped or opened. */
  #row(entry: IndexRow): HTMLElement {
    const label = say("Import into the world", "Добавить в мир");
    const element = row({
      name: entry.name,
      picture: thumbnail(entry.img),
      open: async () => openSheet(await this.#pack.getDocument(entry._id)),
      attributes: { draggable: "true", "data-entry-id": entry._id },
      controls: [game.user.isGM && { id: "import", label, glyph: "download", run: () => this.#import(entry) }],
    });
    element.addEventListener("dragstart", (event) =>
      setDragData(event, { type: this.#pack.documentName, uuid: entry.uuid }),
    );
    return element;
  }

  #branch(folderId: string | null, search: string): Child[] {
    const { folders, index } = this.#pack;
    const subfolders = folders.filter(({ _source }) => (_source.folder ?? null) === folderId);
    const groups = subfolders
      .sort((a, b) => a.sort - b.sort || byName(a, b))
      .map(({ id, name }) => {
        const inside = this.#branch(id, search);
        return (
          inside.length > 0 && el("details", { class: "table-folder", open: true }, el("summary", {}, name), ...inside)
        );
      });
    const entries = index.filter(
      ({ folder, name }) => (folders.get(folder)?.id ?? null) === folderId && name.toLowerCase().includes(search),
    );
    return [...groups, entries.length > 0 && list(entries.sort(byName).map((entry) => this.#row(entry)))].filter(
      Boolean,
    );
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const placeholder = say("Search", "Поиск");
    const search = el("input", { type: "search", placeholder, "aria-label": placeholder });
    const results = el("div", {}, ...this.#branch(null, ""));
    search.addEventListener("input", () => {
      results.replaceChildren(el("div", {}, ...this.#branch(null, search.value.trim().toLowerCase())));
    });
    const advice =
      this.#pack.documentName === "Actor"
        ? say("Drag onto the map, or click to read.", "Перетащите на карту или щёлкните, чтобы прочесть.")
        : say("Drag onto a sheet, or click to read.", "Перетащите на лист или щёлкните, чтобы прочесть.");
    const undraggable: Partial<Record<string, string>> = {
      JournalEntry: say("Click to read.", "Щёлкните, чтобы прочесть."),
      RollTable: say("Click to read or roll.", "Щёлкните, чтобы прочесть или бросить."),
    };
    return [search, hint(undraggable[this.#pack.documentName] ?? advice), results];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    this.element.dataset.pack = this.#pack.collection;
    content.replaceChildren(...result);
  }
}

export async function openPack(pack: CompendiumCollection): Promise<void> {
  const id = `compendium-${pack.collection.replaceAll(".", "_")}`;
  const open = instances.get(id) ?? (await new Compendium(pack, id).render({ force: true }));
  await open.maximize();
  open.bringToFront();
}
