import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { iconButton } from "./widgets.ts";

const TABS = {
  chat: ["comments", "Chat", "Чат"],
  combat: ["hand-fist", "Combat", "Бой"],
  scenes: ["map", "Scenes", "Сцены"],
  actors: ["user", "Actors", "Актёры"],
  items: ["suitcase", "Items", "Предметы"],
  journal: ["book-open", "Journal", "Журнал"],
  tables: ["table-list", "Roll tables", "Таблицы"],
  compendium: ["book-atlas", "Compendia", "Библиотеки"],
  settings: ["gears", "Settings", "Настройки"],
} as const;

export type TabName = keyof typeof TABS;

export function tabTitle(tab: TabName): string {
  const [, english, russian] = TABS[tab];
  return say(english, russian);
}

export class Sidebar {
  readonly #nav = el("nav", { id: "sidebar-tabs" });
  readonly element = el("aside", { id: "sidebar" }, this.#nav);
  readonly tabGroups = { primary: "chat" };

  /** Adds a tab and gives its empty panel. */
  panel(tab: TabName): HTMLElement {
    const run = (): void => this.changeTab(tab);
    const link = this.#nav.appendChild(iconButton({ id: tab, label: tabTitle(tab), glyph: TABS[tab][0], run }));
    link.dataset.tab = tab;
    return this.element.appendChild(el("section", { id: tab, class: "sidebar-tab", hidden: true }));
  }

  changeTab(tab: string): void {
    if (!Object.hasOwn(TABS, tab)) throw new Error(`The practice table's sidebar has no tab "${tab}"`);
    this.tabGroups.primary = tab;
    for (const panel of this.element.querySelectorAll<HTMLElement>(".sidebar-tab")) panel.hidden = panel.id !== tab;
    for (const link of this.#nav.querySelectorAll("button")) {
      link.ariaPressed = String(link.dataset.tab === tab);
      if (link.dataset.tab === tab) link.classList.remove("unread");
    }
  }

  markUnread(tab: TabName): void {
    if (this.tabGroups.primary !== tab) this.#nav.querySelector(`[data-tab="${tab}"]`)?.classList.add("unread");
  }
}
