import { presenterOf } from "../loading.ts";
import { ItemSheetBase, renderedParts } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import { templatePath } from "../system.ts";
import type { ItemPresenter } from "./item-presenter.ts";
import { morphParts } from "./morph.ts";
import type { RenderOptions } from "./window.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** The window that Foundry needs in `init`. What it shows and does is its presenter's, which arrives with its game. */
export abstract class GameItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS: typeof ItemSheetV2.DEFAULT_OPTIONS = {
    position: { width: 480 },
    window: { resizable: true },
    actions: { toggleMode: GameItemSheet.#onToggleMode },
  };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  #presenter: ItemPresenter | undefined;

  override get title(): string {
    return this.item.name;
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<ItemSheetV2.RenderContext> {
    this.#presenter ??= new (await presenterOf(this.item.type, ({ presenters }) => presenters.items))(this);
    return Object.assign(await super._prepareContext(options), await this.#presenter.context());
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
    super._replaceHTML(morphParts(this.parts, renderedParts(result), content), content, options);
    this.#presenter?.placedIn(content);
  }

  protected override async _onFirstRender(context: ItemSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#presenter?.listen(this.element);
  }

  static #onToggleMode(this: GameItemSheet): void {
    attempt(() => this.#presenter?.toggleMode());
  }
}
