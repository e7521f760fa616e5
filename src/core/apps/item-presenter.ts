import { ItemModel } from "../models/item.ts";
import { isHomebrew } from "../rules/keys.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import { type Choice, DocumentFields, type FieldView } from "./field-view.ts";
import type { GameItemSheet } from "./item-sheet.ts";
import { saveEditorsOf } from "./save-field.ts";
import { editorView, listenToSheet } from "./sheet-parts.ts";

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
export abstract class ItemPresenter {
  readonly #sheet: GameItemSheet;
  /** Until the user picks a mode, an item with nothing written in it opens ready to be filled in. */
  #editing: boolean | null = null;

  constructor(sheet: GameItemSheet) {
    this.#sheet = sheet;
  }

  protected abstract view(fields: DocumentFields): ItemView | Promise<ItemView>;

  protected get item(): Item {
    return this.#sheet.item;
  }

  async context(): Promise<object> {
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
    return {
      facts: view.facts,
      traits: view.traits,
      controls: view.fields,
      blocks: view.blocks,
      modifiers,
      appId: this.#sheet.id,
      editing: this.#editing && this.#sheet.isEditable,
      name: item.name,
      nameField: fields.text("name", say("sheet.name")),
      img: item.img,
      type: view.kind ?? game.i18n.localize(`TYPES.Item.${item.type}`),
      origin: model.origin,
      originLabel: say(`origin.${model.origin}`),
      description: await editorView(item, "system.description"),
    };
  }

  placedIn(content: HTMLElement): void {
    saveEditorsOf(content, () => this.item);
  }

  listen(root: HTMLElement): void {
    listenToSheet(root, () => this.item);
  }

  async toggleMode(): Promise<void> {
    this.#editing = !this.#editing;
    await this.#sheet.render();
  }
}
