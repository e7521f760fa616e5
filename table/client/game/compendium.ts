import { DOCUMENT_OWNERSHIP_LEVELS, type OwnershipLevel } from "../../common/constants.ts";
import { isDocumentName } from "../../common/documents/metadata.ts";
import { packLevel } from "../../common/documents/permissions.ts";
import { INDEX_FIELDS, type Operation, type PackMetadata } from "../../common/protocol.ts";
import { generation, trap, unsupported } from "../../common/strict.ts";
import { Collection } from "../../common/utils/collection.ts";
import { type Data, dataOf, getProperty, recordsOf, setProperty, textOf } from "../../common/utils/objects.ts";
import type { ClientDocument, Folder, User } from "../documents/index.ts";
import { request } from "./connection.ts";
import { CONFIG, game, ui } from "./globals.ts";

const CACHE_LIFETIME_MS = 300_000;

export interface IndexRow extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
  folder?: string | null;
  sort?: number;
}

const configuration = (): Data => dataOf(game.settings.get("core", "compendiumConfiguration"));

/** A system's pack is always locked, and a world's only if told to be. As a collection, it holds the documents loaded lately. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly metadata: PackMetadata;
  /** Plain rows of stored data, neither cleaned nor prepared. */
  readonly index = new Collection<IndexRow>();
  readonly folders = new Collection<Folder>();
  readonly #indexedFields = new Set<string>();
  #expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(metadata: PackMetadata, contents: { index: Data[]; folders: Data[] }) {
    super();
    this.metadata = metadata;
    for (const row of contents.index) {
      const id = textOf(row._id);
      this.index.set(id, { ...row, _id: id, name: textOf(row.name), uuid: this.getUuid(id) });
    }
    for (const source of contents.folders) {
      this.folders.set(textOf(source._id), new CONFIG.Folder.documentClass(source, { pack: this.collection }));
    }
  }

  static async createCompendium({ type, label, name, ownership }: Data): Promise<CompendiumCollection | undefined> {
    await request({ kind: "createPack", entry: { type, label, name, ownership } });
    return game.packs.get(`world.${textOf(name)}`);
  }

  async deleteCompendium(): Promise<this> {
    if (this.locked) throw new Error(`The compendium ${this.collection} is locked.`);
    await request({ kind: "deletePack", pack: this.collection });
    return this;
  }

  _add(source: Data): void {
    this.#cache([source]);
  }

  /** The index follows its entries, in the fields that have been asked for. */
  _reindex(action: Operation["action"], entries: Data[]): void {
    for (const entry of entries) {
      const id = textOf(entry._id);
      const row = this.index.get(id) ?? { _id: id, name: "", uuid: this.getUuid(id) };
      for (const path of [...INDEX_FIELDS, ...this.#indexedFields]) {
        const value = getProperty(this.get(id)?._source ?? entry, path);
        if (value !== undefined) setProperty(row, path, structuredClone(value));
      }
      if (action === "delete") this.index.delete(id);
      else this.index.set(id, row);
    }
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof ClientDocument {
    const name = this.documentName;
    return isDocumentName(name) ? CONFIG[name].documentClass : unsupported(`The ${name} document`);
  }

  get title(): string {
    return generation() >= 14 ? game.i18n.localize(this.metadata.label) : this.metadata.label;
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership;
  }

  get locked(): boolean {
    return this.metadata.packageType === "system" || dataOf(configuration()[this.collection]).locked === true;
  }

  async configure({ locked }: { locked?: boolean }): Promise<void> {
    if (this.metadata.packageType === "system") unsupported("Configuring a system's pack");
    await game.settings.set("core", "compendiumConfiguration", { ...configuration(), [this.collection]: { locked } });
  }

  get visible(): boolean {
    return this.getUserLevel() >= DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(this.ownership, user._source);
  }

  testUserPermission(user: User, permission: OwnershipLevel | number): boolean {
    const wanted = typeof permission === "number" ? permission : DOCUMENT_OWNERSHIP_LEVELS[permission];
    return user.isGM || this.getUserLevel(user) >= wanted;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexRow>> {
    const configured = isDocumentName(this.documentName) ? CONFIG[this.documentName].compendiumIndexFields : [];
    const missing = [...configured, ...fields].filter((path) => !this.#indexedFields.has(path));
    if (missing.length === 0) return this.index;
    for (const source of await this.#fetch({})) {
      const row = this.index.get(textOf(source._id));
      for (const path of missing) {
        const value = getProperty(source, path);
        if (row && value !== undefined) setProperty(row, path, value);
      }
    }
    for (const path of missing) this.#indexedFields.add(path);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return this.get(id) ?? this.#cache(await this.#fetch({ _id: id }))[0];
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    return this.#cache(await this.#fetch(dataOf(query)));
  }

  async #fetch(query: Data): Promise<Data[]> {
    return recordsOf(await request({ kind: "pack", pack: this.collection, query }));
  }

  #cache(sources: Data[]): ClientDocument[] {
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => this.clear(), CACHE_LIFETIME_MS);
    return sources.map((source) => {
      const id = textOf(source._id);
      const document = this.get(id) ?? new this.documentClass(source, { pack: this.collection, strict: false });
      this.set(id, document);
      return document;
    });
  }
}

export function changePack({ pack, metadata }: { pack: string; metadata?: PackMetadata }): void {
  if (metadata) game.packs.set(pack, new CompendiumCollection(metadata, { index: [], folders: [] }));
  else game.packs.delete(pack);
  ui.compendium?.render().catch(reportError);
}

trap(CompendiumCollection.prototype, ["apps", "config", "folder", "indexed", "tree"], (key) =>
  unsupported(`CompendiumCollection#${key}`),
);
