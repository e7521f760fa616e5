import type { PackFolder } from "../../common/protocol.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { el, icon, type Child } from "../applications/dom.ts";
import type { Context, Options } from "../applications/options.ts";
import { say } from "../applications/say.ts";
import type { CompendiumCollection } from "../game/compendium.ts";
import { game } from "../game/globals.ts";
import { openPack } from "./compendium-window.ts";
import { tabTitle } from "./sidebar.ts";
import { heading, hint, list, row } from "./widgets.ts";

interface PackContext {
  collection: string;
  name: string;
  title: string;
  label: string;
  locked: boolean;
  hidden: boolean;
}

function packRow(pack: CompendiumCollection): HTMLElement {
  return row({
    name: pack.title,
    note: `${say("Entries", "Записей")}: ${pack.index.size}`,
    picture: icon({ Actor: "user", Item: "suitcase" }[pack.documentName] ?? "book"),
    open: () => openPack(pack),
    attributes: { "data-pack": pack.collection },
  });
}

/** Takes the folder's packs out of `loose`. Foundry may still show a folder whose packs are all hidden; this does not. */
function folderElement(folder: PackFolder, loose: Map<string, CompendiumCollection>): Child {
  const packs = (folder.packs ?? []).flatMap((name) => loose.get(name) ?? []);
  for (const pack of packs) loose.delete(pack.metadata.name);
  if (folder.sorting !== "m") packs.sort((a, b) => a.title.localeCompare(b.title, game.i18n.lang));
  const inside = (folder.folders ?? []).map((child) => folderElement(child, loose)).filter(Boolean);
  if (packs.length + inside.length === 0) return null;
  const summary = el("summary", {}, folder.name);
  return el("details", { class: "table-folder", open: true }, summary, ...inside, list(packs.map(packRow)));
}

/** `CONFIG.ui.compendium`. A system hides packs by overriding `_preparePackContext`. */
export class CompendiumDirectory extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "compendium",
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  _preparePackContext(pack: CompendiumCollection): PackContext {
    const { collection, title, locked, metadata } = pack;
    return { collection, title, locked, name: metadata.name, label: title, hidden: false };
  }

  override async _renderHTML(_context: Context): Promise<HTMLElement> {
    const shown = game.packs.filter((pack) => !this._preparePackContext(pack).hidden && pack.visible);
    const loose = new Map(shown.map((pack) => [pack.metadata.name, pack]));
    const folders = game.system.packFolders.map((folder) => folderElement(folder, loose));
    const none = shown.length === 0 && hint(say("No packs are open to you.", "Доступных вам библиотек нет."));
    return el("div", {}, heading(tabTitle("compendium")), none, ...folders, list([...loose.values()].map(packRow)));
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(...result.childNodes);
  }

  override _insertElement(element: HTMLElement): void {
    element.hidden = document.getElementById(this.id)?.hidden ?? true;
    super._insertElement(element);
  }
}
