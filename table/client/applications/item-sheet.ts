import { generation } from "../../common/strict.ts";
import { Hooks } from "../game/globals.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { getDragEventData, setDragData, sheetDragDrop, type DragDrop } from "./drag-drop.ts";
import { documentFromDrop } from "./document-tools.ts";
import { ActiveEffect, type ClientDocument, type Item } from "../documents/index.ts";
import type { Context, Options, RenderOptions } from "./options.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 480 } };

  #dragDrop: DragDrop | undefined;

  get item(): Item {
    return this.document;
  }

  get actor(): Item["actor"] {
    return this.document.actor;
  }

  get _dragDrop(): DragDrop {
    return (this.#dragDrop ??= sheetDragDrop(this));
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (generation() >= 14) this._dragDrop.bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const effect = this.item.effects.get(closest(event, "[data-effect-id]")?.dataset.effectId ?? "");
    if (effect && !closest(event, "[data-link]")) setDragData(event, effect.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropItemSheetData", this.item, this, data)) return;
    const dropped = await documentFromDrop(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    return dropped instanceof ActiveEffect ? this._onDropActiveEffect(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.item.isOwner || effect.parent === this.item) return null;
    const [created] = await this.item.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }
}

/** Item sheets know nothing of dragging before v14, so there a call to `super._onDrop` fails. */
export function removeItemSheetDragging(): void {
  const members = Object.getOwnPropertyNames(ItemSheetV2.prototype).filter((name) => /drag|drop/i.test(name));
  for (const name of members) Reflect.deleteProperty(ItemSheetV2.prototype, name);
}
