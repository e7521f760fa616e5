import { SchemaField } from "../../common/data/container-fields.ts";
import type { DataField } from "../../common/data/field.ts";
import type { DataModel } from "../../common/data/model.ts";
import type { Manifest } from "../../common/protocol.ts";
import { generation } from "../../common/strict.ts";
import { mergeObject } from "../../common/utils/merge.ts";
import { type Data, dataOf, getProperty, isObject } from "../../common/utils/objects.ts";
import { game } from "./globals.ts";

async function loadLanguage(manifest: Manifest, lang: string): Promise<Data> {
  const translations: Data = {};
  for (const { path } of manifest.languages.filter((language) => language.lang === lang)) {
    const response = await fetch(`systems/${manifest.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} could not be loaded.`);
    mergeObject(translations, dataOf(await response.json()));
  }
  return translations;
}

function labelFields(field: DataField, texts: Data): void {
  if (typeof texts.label === "string") field.label ||= texts.label;
  if (typeof texts.hint === "string") field.hint ||= texts.hint;
  const children = field instanceof SchemaField ? field.values() : [field.childField("element")];
  for (const child of children) if (child) labelFields(child, dataOf(texts[child.name ?? ""]));
}

/** `game.i18n`. It holds the system's texts only: none of Foundry's own keys resolve. */
export class Localization {
  readonly lang: string;
  translations: Data = {};
  _fallback: Data = {};

  constructor(lang: string) {
    this.lang = lang;
  }

  async initialize(manifest: Manifest): Promise<void> {
    this.translations = await loadLanguage(manifest, this.lang);
    if (this.lang !== "en") this._fallback = await loadLanguage(manifest, "en");
  }

  /** Gives a model's fields the labels and hints under `<prefix>.FIELDS`; later prefixes win. */
  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const texts: Data = {};
    for (const prefix of prefixes) {
      for (const dictionary of [game.i18n._fallback, game.i18n.translations]) {
        mergeObject(texts, dataOf(getProperty(dictionary, `${prefix}.FIELDS`)));
      }
    }
    for (const [name, field] of model.schema.entries()) labelFields(field, dataOf(texts[name]));
  }

  #lookUp(key: string, fallback = true): string | undefined {
    const dictionaries = fallback ? [this.translations, this._fallback] : [this.translations];
    return dictionaries.map((texts) => getProperty(texts, key)).find((text) => typeof text === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#lookUp(key, fallback) !== undefined;
  }

  /** Only v14 fills placeholders here. */
  localize(key: string, data?: unknown): string {
    return generation() >= 14 && isObject(data) ? this.format(key, data) : (this.#lookUp(key) ?? key);
  }

  format(key: string, data: Data = {}): string {
    return (this.#lookUp(key) ?? key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
