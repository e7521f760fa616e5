import { ItemModel } from "../models/item.ts";
import { ItemSheetBase, renderedParts } from "../platform/casts.ts";
import { attempt } from "../platform/notify.ts";
import { isHomebrew } from "../rules/keys.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";
import { type Choice, DocumentFields, type FieldView } from "./field-view.ts";
import { morphParts } from "./morph.ts";
import { saveEditorsOf } from "./save-field.ts";
import { editorView, listenToSheet } from "./sheet-parts.ts";
import { partialsLoaded } from "./templates.ts";
import type { RenderOptions } from "./window.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

/** What a game shows of an item. */
export interface ItemView {
  /** What sort of thing it is, where that says more than its subtype's name. */
  kind?: Phrase;
  /** Its numbers, in play mode. */
  facts: { label: Phrase; value: Phrase | number }[];
  /** Its named properties, each with what it does. */
  traits: { label: Phrase; text: Phrase }[];
  /** Its controls, in edit mode. */
  fields: FieldView[];
  /** More of edit mode, each drawn by a partial with its view as the context. */
  blocks?: { partial: string; view: object }[];
  /** What its declared modifiers may change. Only a `switchable` stat can depend on a situation. */
  stats: (Choice & { switchable: boolean })[];
}

/** One layout for every game's items, with a play mode, an edit mode and a builder for modifiers. */
export abstract class GameItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS: typeof ItemSheetV2.DEFAULT_OPTIONS = {
    position: { width: 480 },
    window: { resizable: true },
    actions: { toggleMode: GameItemSheet.#onToggleMode },
  };

  static override PARTS = { body: { template: templatePath("core/item-sheet") } };

  /** Until the user picks a mode, an item with nothing written in it opens ready to be filled in. */
  #editing: boolean | null = null;

  protected abstract view(fields: DocumentFields): ItemView | Promise<ItemView>;

  override get title(): string {
    return this.item.name;
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<ItemSheetV2.RenderContext> {
    await partialsLoaded();
    const { item } = this;
    const model = item.system;
    if (!(model instanceof ItemModel)) throw new Error(`${item.name} has no Four Kingdoms data`);
    this.#editing ??= isHomebrew(model.key) && model.description === "";
    const fields = new DocumentFields(item);
    const view = await this.view(fields);
    const modifiers = model.modifiers.map(({ stat, value, when }, index) => ({
      summary: view.stats.find((each) => each.value === stat)?.label,
      idle: when !== "" && view.stats.some((each) => each.value === stat && !each.switchable),
      value,
      when,
      fields: [
        fields.select(`system.modifiers.${index}.stat`, say("item.modifier.stat"), [
          { value: "", label: "—" },
          ...view.stats,
        ]),
        fields.number(`system.modifiers.${index}.value`, say("item.modifier.value")),
        fields.text(`system.modifiers.${index}.when`, say("item.modifier.when")),
      ],
    }));
    return Object.assign(await super._prepareContext(options), {
      facts: view.facts,
      traits: view.traits,
      controls: view.fields,
      blocks: view.blocks,
      modifiers,
      appId: this.id,
      editing: this.#editing && this.isEditable,
      name: item.name,
      nameField: fields.text("name", say("sheet.name")),
      img: item.img,
      type: view.kind ?? game.i18n.localize(`TYPES.Item.${item.type}`),
      origin: model.origin,
      originLabel: say(`origin.${model.origin}`),
      description: await editorView(item, "system.description"),
    });
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
    super._replaceHTML(morphParts(this.parts, renderedParts(result), content), content, options);
    saveEditorsOf(content, () => this.item);
  }

  protected override async _onFirstRender(context: ItemSheetV2.RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToSheet(this.element, () => this.item);
  }

  static #onToggleMode(this: GameItemSheet): void {
    this.#editing = !this.#editing;
    attempt(() => this.render());
  }
}
