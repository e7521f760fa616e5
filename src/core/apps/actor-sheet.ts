import { presenterOf } from "../loading.ts";
import { ActorSheetBase, renderedParts } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import type { ActorPresenter } from "./actor-presenter.ts";
import { morphParts } from "./morph.ts";
import type { RenderOptions } from "./window.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

export function tabsOf(initial: string, ...others: string[]): { tabs: { id: string }[]; initial: string } {
  return { tabs: [initial, ...others].map((id) => ({ id })), initial };
}

/** The window that Foundry needs in `init`. What it shows and does is its presenter's, which arrives with its game. */
export abstract class GameActorSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: typeof ActorSheetV2.DEFAULT_OPTIONS = { window: { resizable: true } };

  #presenter: ActorPresenter | undefined;

  override get title(): string {
    return this.actor.token?.name || this.actor.name;
  }

  /** For after a write, whose redraw may be under way and would take back a plain `changeTab`. */
  async turnTo(tab: string): Promise<void> {
    if (this.state <= foundry.applications.api.ApplicationV2.RENDER_STATES.NONE) return;
    this.tabGroups.primary = tab;
    await this.render();
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<ActorSheetV2.RenderContext> {
    this.#presenter ??= new (await presenterOf(this.actor.type, ({ presenters }) => presenters.actors))(this);
    if (options.isFirstRender) this.#presenter.watch();
    return Object.assign(await super._prepareContext(options), await this.#presenter.context());
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
    super._replaceHTML(morphParts(this.parts, renderedParts(result), content), content, options);
    this.#presenter?.placedIn(content);
  }

  protected override async _onFirstRender(context: ActorSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#presenter?.listen(this.element);
  }

  /** Foundry calls this for an action that is not among the sheet's options, whichever button was pressed. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) attempt(() => this.#presenter?.onClick(target, event));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#presenter?.release();
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.actor.uuid || !this.isEditable) return super._onDropItem(event, item);
    attempt(async () => (await this.#presenter?.takes(item)) || super._onDropItem(event, item));
    return null;
  }
}
