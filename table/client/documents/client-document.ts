import type { DataModel, ModelOptions } from "../../common/data/model.ts";
import { embeddedIn, METADATA } from "../../common/documents/metadata.ts";
import { type Data, dataOf, deepClone, isList, recordsOf, setProperty, textOf } from "../../common/utils/objects.ts";
import { deletionOf } from "../../common/utils/operators.ts";
import type { CompendiumCollection } from "../game/compendium.ts";
import { CONFIG, game } from "../game/globals.ts";
import { type DocumentApp, page } from "../game/page.ts";
import { fromUuid } from "../game/uuid.ts";
import { BaseDocument, checkFlagScope } from "./base-document.ts";
import { askToCreate, askToDelete } from "./dialogs.ts";
import { DocumentCollection } from "./document-collection.ts";
import { type OperationOptions, requestCreate, requestDelete, requestUpdate } from "./requests.ts";

export class ClientDocument extends BaseDocument {
  declare readonly parent: ClientDocument | null;
  /** The open windows that show this document, by their ids. */
  declare readonly apps: Record<string, DocumentApp>;
  declare readonly collections: Record<string, DocumentCollection<ClientDocument>>;
  declare name: string;
  declare _sheet: DocumentApp | null;

  static get implementation(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  protected get documentClass(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    const embedded = embeddedIn(this.documentName).map(
      ([name, key]) => [key, new DocumentCollection(name, this)] as const,
    );
    Object.defineProperties(this, {
      apps: { value: {} },
      collections: { value: Object.fromEntries(embedded) },
      _sheet: { value: null, writable: true },
    });
  }

  /**
   * An embedded document is thus prepared twice with no reset between: here, before its parent is, and again by the
   * parent. Foundry has long done the same (foundryvtt/foundryvtt#7987), so preparation must bear repeating.
   */
  protected override _initialize(options: ModelOptions = {}): void {
    super._initialize(options);
    for (const [key, collection] of Object.entries(this.collections)) collection._sync(recordsOf(this._source[key]));
    if (game._documentsReady) this._safePrepareData();
  }

  /** As in Foundry, an error leaves the data half prepared. Here it also fails the test. */
  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      reportError(error);
    }
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData(): void {}

  get collection(): DocumentCollection<ClientDocument> | CompendiumCollection | undefined {
    if (this.parent) return this.parent.collections[METADATA[this.documentName].collection];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): CompendiumCollection | undefined {
    return this.pack ? game.packs.get(this.pack) : undefined;
  }

  get sheet(): DocumentApp | null {
    return (this._sheet ??= page.sheetFor(this));
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force }).catch(reportError);
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this._id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData(data: Data): Promise<ClientDocument> {
    const document = data.data ? new this.implementation(dataOf(data.data)) : await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName) throw new Error(`The drop holds no ${this.documentName}.`);
    return document;
  }

  override clone(changes: Data = {}, context: ModelOptions = {}): ClientDocument | Promise<ClientDocument | undefined> {
    const { save, keepId, addSource, ...options } = context;
    const source = this.toObject();
    Object.assign(source, this.modelClass.planUpdate(source, deepClone(changes)).next);
    if (!keepId) source._id = changes._id ?? null;
    if (addSource) setProperty(source, "_stats.duplicateSource", this.uuid);
    const place = { parent: this.parent, pack: this.pack };
    if (save) return this.documentClass.create(source, { ...place, keepId: Boolean(keepId) });
    return new this.documentClass(source, { ...place, ...options });
  }

  static async createDocuments(
    data: (Data | DataModel)[] = [],
    options: OperationOptions = {},
  ): Promise<ClientDocument[]> {
    return requestCreate(this.implementation, data, options);
  }

  static async updateDocuments(updates: Data[] = [], options: OperationOptions = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.implementation, updates, options);
  }

  static async deleteDocuments(ids: string[] = [], options: OperationOptions = {}): Promise<ClientDocument[]> {
    return requestDelete(this.implementation, ids, options);
  }

  static create(data: Data | DataModel, options?: OperationOptions): Promise<ClientDocument | undefined>;
  static create(data: (Data | DataModel)[], options?: OperationOptions): Promise<ClientDocument[]>;
  static async create(data: Data | DataModel | (Data | DataModel)[], options: OperationOptions = {}): Promise<unknown> {
    if (isList(data)) return this.implementation.createDocuments(data, options);
    return (await this.implementation.createDocuments([data], options))[0];
  }

  /** Resolves to undefined when nothing changed, or the update was cancelled or invalid. */
  async update(changes: Data = {}, options: OperationOptions = {}): Promise<ClientDocument | undefined> {
    changes._id = this.id;
    return (
      await this.documentClass.updateDocuments([changes], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  async delete(options: OperationOptions = {}): Promise<ClientDocument | undefined> {
    return (
      await this.documentClass.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  static async createDialog(data: Data = {}, options: OperationOptions = {}, dialog: Data = {}): Promise<unknown> {
    return askToCreate(this.implementation, data, options, dialog);
  }

  async deleteDialog(): Promise<unknown> {
    return askToDelete(this);
  }

  /** Takes a document name or the collection's own. */
  getEmbeddedCollection(name: string): DocumentCollection<ClientDocument> {
    const collection = this.collections[METADATA[this.documentName].embedded[name] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in a ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, { strict = false } = {}): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id, { strict });
  }

  async createEmbeddedDocuments(
    name: string,
    data: (Data | DataModel)[] = [],
    options: Data = {},
  ): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, {
      ...options,
      parent: this,
      pack: this.pack,
    });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, {
      ...options,
      parent: this,
      pack: this.pack,
    });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, {
      ...options,
      parent: this,
      pack: this.pack,
    });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<ClientDocument | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<ClientDocument | undefined> {
    checkFlagScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const deletion = deletionOf(textOf(path.pop()));
    return this.update({ [path.join(".")]: deletion });
  }
}
