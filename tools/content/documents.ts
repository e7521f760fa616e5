import Handlebars from "handlebars";
import { derivedId } from "../../src/core/rules/ids.ts";
import { RULES_SUBJECT, rulePageId, rulesJournalId } from "../../src/core/rules/rule-pages.ts";
import { type Language, SYSTEM_ID, iconPath, packName, tokenPath } from "../../src/core/system.ts";
import type { Art } from "../art.ts";
import { type Entry, type ItemEntry, checked, inLanguage } from "./entry.ts";
import { type JournalSetting, journalOf } from "./journals.ts";
import type { GameSources, Subject } from "./sources.ts";
import type { TableEntry } from "./tables.ts";

const SORT_STEP = 100_000;
const HOUSE_RULE = { en: "House rule", ru: "Домашнее правило" };

/** Source data in the shape that fvtt-cli compiles. */
export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

/** Turns one game's entries into Foundry documents in one language. */
export class DocumentMaker {
  readonly art: Art[] = [];
  readonly #game: GameSources;
  readonly #language: Language;
  readonly #stats: object;

  /** `stats` is stamped on every document: the server migrates one without it, and fails on one newer than itself. */
  constructor(game: GameSources, language: Language, stats: object) {
    this.#game = game;
    this.#language = language;
    this.#stats = stats;
  }

  documentsOf(subject: Subject): PackDocument[] {
    return subject.files.flatMap(({ path, folder, entries, tables }, position) => {
      if (tables.length > 0) return tables.map((table) => this.#table(subject, table, `${path}, table "${table.key}"`));
      const folderId = folder ? this.#idOf(subject.name, `folder:${folder.en}`) : null;
      const documents = entries.map((entry, index) => {
        const where = `${path}, entry "${entry.key}"`;
        return { ...this.#topLevel(subject, entry, where), folder: folderId, sort: (index + 1) * SORT_STEP };
      });
      if (!folder || !folderId) return documents;
      const data = { name: folder[this.#language], type: subject.type, sorting: "m", sort: (position + 1) * SORT_STEP };
      return [{ _id: folderId, _key: `!folders!${folderId}`, ...data, _stats: this.#stats }, ...documents];
    });
  }

  /** What `pageOf` and `journalOf` need to write in this game and language. */
  get journalSetting(): JournalSetting {
    return { game: this.#game.key, stats: this.#stats, linkTo: (reference, where) => this.#linkTo(reference, where) };
  }

  rulesJournal(name: string): PackDocument {
    const { key: game, rules } = this.#game;
    const language = this.#language;
    const pages = rules.map(({ key, texts, topics }) => ({
      id: rulePageId(game, key, language),
      flags: { [SYSTEM_ID]: { topics } },
      ...texts[language],
    }));
    return journalOf(rulesJournalId(game, language), name, pages, this.journalSetting);
  }

  #pageUuid(key: string, where: string): string {
    const { key: game, rules } = this.#game;
    const language = this.#language;
    if (!rules.some((page) => page.key === key)) throw new Error(`${where}: there is no rules page "${key}"`);
    const pack = `Compendium.${SYSTEM_ID}.${packName(game, RULES_SUBJECT, language)}`;
    return `${pack}.JournalEntry.${rulesJournalId(game, language)}.JournalEntryPage.${rulePageId(game, key, language)}`;
  }

  #idOf(subject: string, key: string): string {
    return derivedId(this.#game.key, subject, key, this.#language);
  }

  #find(reference: string, where: string): { entry: Entry; uuid: string } {
    const [name = "", key = ""] = reference.split("/");
    const subject = this.#game.subjects.find((each) => each.name === name);
    const entry = subject?.files.flatMap((file) => file.entries).find((each) => each.key === key);
    if (!subject || !entry) throw new Error(`${where}: there is no entry "${reference}"`);
    return { entry, uuid: this.#uuidOf(subject, key) };
  }

  #uuidOf({ name, type }: Subject, key: string): string {
    return `Compendium.${SYSTEM_ID}.${packName(this.#game.key, name, this.#language)}.${type}.${this.#idOf(name, key)}`;
  }

  /** A link can lead to a table or a rules page as well as to an entry. */
  #linkTo(reference: string, where: string): string {
    const [name = "", key = ""] = reference.split("/");
    if (name === RULES_SUBJECT) return this.#pageUuid(key, where);
    const subject = this.#game.subjects.find((each) => each.name === name);
    const isTable = subject?.files.some(({ tables }) => tables.some((table) => table.key === key));
    return subject && isTable ? this.#uuidOf(subject, key) : this.#find(reference, where).uuid;
  }

  #table(subject: Subject, table: TableEntry, where: string): PackDocument {
    const language = this.#language;
    const id = this.#idOf(subject.name, table.key);
    const img = iconPath(table.icon);
    this.art.push({ shape: "icons", name: table.icon, color: "ink" });
    const results = table.rows.map(({ range, key = "", name, description, data = {} }) => {
      const resultId = derivedId(id, String(range[0]));
      return {
        _id: resultId,
        _key: `!tables.results!${id}.${resultId}`,
        type: "text",
        name: name[language],
        img,
        description: description ? this.#html(description[language], where) : "",
        range,
        weight: range[1] - range[0] + 1,
        flags: { [SYSTEM_ID]: { key, data: inLanguage(data, language) } },
        _stats: this.#stats,
      };
    });
    const label = table.origin === "house" ? `<p><em>${HOUSE_RULE[language]}</em></p>` : "";
    return {
      _id: id,
      _key: `!tables!${id}`,
      name: table.name[language],
      img,
      description: label + this.#html(table.description[language], where),
      formula: table.formula,
      results,
      flags: { [SYSTEM_ID]: { entry: `${this.#game.key}/${subject.name}/${table.key}` } },
      _stats: this.#stats,
    };
  }

  #requireEntry(type: string, key: string, where: string): void {
    const entries = this.#game.subjects.flatMap(({ files }) => files.flatMap((file) => file.entries));
    if (!entries.some((each) => each.type === type && each.key === key))
      throw new Error(`${where}: a requirement names "${key}", and there is no such entry`);
  }

  /** Each line is a paragraph of plain text, in which `[words](subject/key)` links to another entry. */
  #html(text: string, where: string): string {
    const link = (_: string, label: string, target: string): string =>
      `@UUID[${this.#linkTo(target, where)}]{${label}}`;
    const escaped = (line: string): string => Handlebars.escapeExpression(line).replaceAll("&#x27;", "'");
    const lines = text.split(/\n+/).map((line) => escaped(line).replace(/\[([^\]]+)\]\(([^)]+)\)/g, link));
    return lines.map((line) => `<p>${line}</p>`).join("");
  }

  #common(
    entry: ItemEntry,
    shape: Art["shape"],
    where: string,
  ): { name: string; img: string; [field: string]: unknown } {
    const type = this.#game.types[entry.type];
    if (!type) throw new Error(`${where}: unknown type "${entry.type}"`);
    const { key, origin, icon } = entry;
    const description = this.#html(entry.description[this.#language], where);
    const system = { ...checked(type.schema, entry.system, where), key, origin, description };
    for (const other of type.references?.(entry.system) ?? []) this.#requireEntry(entry.type, other, where);
    this.art.push({ shape, name: icon, color: type.color({ ...entry.system, key }) });
    const img = shape === "tokens" ? tokenPath(icon) : iconPath(icon);
    const name = entry.name[this.#language];
    return {
      name,
      img,
      type: entry.type,
      system: inLanguage(system, this.#language),
      effects: [],
      _stats: this.#stats,
    };
  }

  #topLevel(subject: Subject, entry: Entry, where: string): PackDocument {
    const id = this.#idOf(subject.name, entry.key);
    if (subject.type === "Item") return { _id: id, _key: `!items!${id}`, ...this.#common(entry, "icons", where) };

    const actor = this.#common(entry, "tokens", where);
    const items = entry.items.map((item, index) => {
      const used = "use" in item ? this.#find(item.use, where) : { entry: item, uuid: null };
      const owned = { ...used.entry, system: { ...used.entry.system, ...item.system } };
      const again = "use" in item && entry.items.slice(0, index).some((each) => "use" in each && each.use === item.use);
      const itemId = again ? derivedId(id, owned.key, String(index)) : derivedId(id, owned.key);
      const _stats = { ...this.#stats, compendiumSource: used.uuid };
      const place = { _id: itemId, _key: `!actors.items!${id}.${itemId}`, sort: (index + 1) * SORT_STEP };
      return { ...place, ...this.#common(owned, "icons", `${where}, item "${owned.key}"`), _stats };
    });
    const token = this.#game.types[entry.type]?.token?.(entry.system);
    const prototypeToken = { ...token, name: actor.name, texture: { src: actor.img } };
    return { _id: id, _key: `!actors!${id}`, ...actor, items, prototypeToken };
  }
}
