import type { RollTable, TableResult } from "../documents/roll-table.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { el } from "./dom.ts";
import type { Options } from "./options.ts";
import { say } from "./say.ts";
import { TextEditor } from "./text-editor.ts";

async function prose(html: string): Promise<HTMLElement> {
  return Object.assign(el("div"), { innerHTML: await TextEditor.enrichHTML(html) });
}

/** Stands in for Foundry's own sheet: a table can be read and rolled, and a world's copy reworded in place. */
export class RollTableSheet extends DocumentSheetV2<RollTable> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["table-window", "roll-table-sheet"],
    position: { width: 560, height: 620 },
    window: { resizable: true },
    actions: {
      draw(this: RollTableSheet) {
        return this.document.draw();
      },
    },
  };

  override get title(): string {
    return this.document.name;
  }

  #editor(result: TableResult, key: "name" | "description", label: string): HTMLElement {
    const box = el(key === "name" ? "input" : "textarea", { "aria-label": label, "data-field": key });
    box.value = result[key];
    // A redraw would take the next box away from under the user's typing.
    box.addEventListener(
      "change",
      () => void result.update({ [key]: box.value }, { render: false }).catch(reportError),
    );
    return box;
  }

  async #row(result: TableResult): Promise<HTMLElement> {
    const [from, to] = result.range;
    const words = this.isEditable
      ? [
          this.#editor(result, "name", say("Name", "Название")),
          this.#editor(result, "description", say("Text", "Текст")),
        ]
      : [el("strong", {}, result.name), await prose(result.description)];
    return el("tr", {}, el("th", { scope: "row" }, from === to ? `${from}` : `${from}–${to}`), el("td", {}, ...words));
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { description, formula, results } = this.document;
    const rows = await Promise.all(
      results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map((each) => this.#row(each)),
    );
    const draw = el("button", { type: "button", "data-action": "draw" }, `${say("Roll", "Бросить")} ${formula ?? ""}`);
    return [
      await prose(description),
      draw,
      el("div", { class: "results", tabindex: 0 }, el("table", {}, el("tbody", {}, ...rows))),
    ];
  }

  override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    const scrolled = content.querySelector(".results")?.scrollTop ?? 0;
    content.replaceChildren(...result);
    content.querySelector(".results")?.scrollTo(0, scrolled);
  }

  /** Its one button only reads the table. */
  override _toggleDisabled(): void {}
}
