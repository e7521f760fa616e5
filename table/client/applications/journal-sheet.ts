import { SORT_INTEGER_DENSITY } from "../../common/constants.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { game } from "../game/globals.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { el } from "./dom.ts";
import type { Options, RenderOptions } from "./options.ts";
import { say } from "./say.ts";
import { TextEditor } from "./text-editor.ts";

/** Stands in for Foundry's own sheet: a list of pages, and one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["table-window", "journal-sheet", "journal-entry"],
    position: { width: 960, height: 700 },
    window: { resizable: true },
    actions: {
      goToPage(this: JournalEntrySheet, _event: MouseEvent, target: HTMLElement) {
        return this.goToPage(target.dataset.pageId ?? "");
      },
      createPage(this: JournalEntrySheet) {
        return this.#createPage();
      },
    },
  };

  #wanted: string | undefined;

  override get title(): string {
    return this.document.name;
  }

  get #pages(): JournalEntryPage[] {
    const readable = this.document.pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    return readable.toSorted((a, b) => a.sort - b.sort);
  }

  get pageId(): string | undefined {
    const pages = this.#pages;
    return (pages.find(({ id }) => id === this.#wanted) ?? pages[0])?.id;
  }

  goToPage(pageId: string): Promise<unknown> {
    this.#wanted = pageId;
    return this.render();
  }

  override _configureRenderOptions(options: RenderOptions & { pageId?: string }): void {
    super._configureRenderOptions(options);
    this.#wanted = options.pageId ?? this.#wanted;
  }

  async #createPage(): Promise<void> {
    const sort = (this.#pages.at(-1)?.sort ?? 0) + SORT_INTEGER_DENSITY;
    const data = { name: say("New page", "Новая страница"), sort };
    const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [data]);
    if (page) await this.goToPage(page.id);
  }

  #contents(): HTMLElement {
    const current = this.pageId;
    const links = this.#pages.map(({ id, name }) => {
      const place = { "data-page-id": id, "aria-current": id === current && "page" };
      return el("button", { type: "button", "data-action": "goToPage", ...place }, name);
    });
    const add = el("button", { type: "button", "data-action": "createPage" }, say("+ Add a page", "+ Новая страница"));
    return el("nav", { "aria-label": say("Pages", "Страницы") }, ...links, this.isEditable && add);
  }

  async #article(page: JournalEntryPage): Promise<HTMLElement> {
    const source = page.text.content ?? "";
    const body = this.isEditable ? document.createElement("prose-mirror") : el("section");
    body.classList.add("journal-page-content");
    body.innerHTML = await TextEditor.enrichHTML(source, { secrets: page.isOwner });
    if (this.isEditable) {
      body.setAttribute("value", source);
      body.toggleAttribute("toggled", true);
      body.addEventListener("change", () => {
        if ("value" in body) page.update({ "text.content": body.value }).catch(reportError);
      });
    }
    const attributes = { class: "journal-entry-page text", "data-page-id": page.id, tabindex: 0 };
    return el("article", attributes, page.title.show && el("h1", {}, page.name), body);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const page = this.document.pages.get(this.pageId);
    return page ? [this.#contents(), await this.#article(page)] : [this.#contents()];
  }

  override _replaceHTML([contents, article]: HTMLElement[], content: HTMLElement): void {
    const [oldContents, oldArticle] = content.children;
    const samePage = oldArticle?.getAttribute("data-page-id") === article?.dataset.pageId;
    const scrolled = { contents: oldContents?.scrollTop ?? 0, article: samePage ? (oldArticle?.scrollTop ?? 0) : 0 };
    const hadFocus = oldContents?.contains(document.activeElement);
    content.replaceChildren(...[contents, article].filter((each) => each !== undefined));
    contents?.scrollTo(0, scrolled.contents);
    article?.scrollTo(0, scrolled.article);
    const current = contents?.querySelector<HTMLElement>("[aria-current]");
    current?.scrollIntoView({ block: "nearest" });
    if (hadFocus) current?.focus();
  }

  /** Its buttons only turn pages. */
  override _toggleDisabled(): void {}
}
