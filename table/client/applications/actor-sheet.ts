import { SORT_INTEGER_DENSITY } from "../../common/constants.ts";
import { generation, unsupported } from "../../common/strict.ts";
import { game, Hooks } from "../game/globals.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { getDragEventData, setDragData, sheetDragDrop, type DragDrop } from "./drag-drop.ts";
import { documentFromDrop } from "./document-tools.ts";
import { ActiveEffect, Actor, Item, type ClientDocument } from "../documents/index.ts";
import type { Context, Options, RenderOptions } from "./options.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 600 } };

  #dragDrop: DragDrop | undefined;

  get actor(): Actor {
    return this.document;
  }

  get token(): Actor["token"] {
    return this.document.token;
  }

  get _dragDrop(): DragDrop {
    if (generation() < 14) unsupported("On v13, ActorSheetV2#_dragDrop");
    return (this.#dragDrop ??= sheetDragDrop(this));
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    (generation() < 14 ? sheetDragDrop(this) : this._dragDrop).bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (!(event.currentTarget instanceof HTMLElement) || closest(event, "[data-link]")) return;
    const { itemId = "", effectId } = event.currentTarget.dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await documentFromDrop(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    if (dropped instanceof Actor) return this._onDropActor(event, dropped);
    if (dropped instanceof ActiveEffect) return this._onDropActiveEffect(event, dropped);
    return dropped.documentName === "Folder" ? this._onDropFolder(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: ClientDocument): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    // Only v14 records where a pack's item came from.
    const data =
      item.pack && generation() >= 14 ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [data], { keepId });
    return created ?? null;
  }

  /** Moves the item to the row it was dropped on, among the rows that share that row's parent element. */
  _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId ?? "");
    if (!row?.parentElement || !target || target === item) return undefined;
    const siblings = [...row.parentElement.children]
      .flatMap((sibling) => this.actor.items.get(sibling.getAttribute("data-item-id") ?? "") ?? [])
      .filter((sibling) => sibling !== item)
      .sort((a, b) => a.sort - b.sort);
    siblings.splice(siblings.indexOf(target) + (item.sort < target.sort ? 1 : 0), 0, item);
    const updates = siblings.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
