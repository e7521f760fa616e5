import { DOCUMENT_OWNERSHIP_LEVELS, type OwnershipLevel } from "../../common/constants.ts";
import type { DataSchema } from "../../common/data/container-fields.ts";
import { DataModel, type ModelOptions } from "../../common/data/model.ts";
import { type Permitted, TypeDataModel } from "../../common/data/type-data-model.ts";
import { type DocumentName, METADATA, type Metadata } from "../../common/documents/metadata.ts";
import { type Action, mayModify, ownershipLevel } from "../../common/documents/permissions.ts";
import { migrateCore, SCHEMAS } from "../../common/documents/schemas.ts";
import { type Data, getProperty, textOf } from "../../common/utils/objects.ts";
import { game } from "../game/globals.ts";
import type { User } from "./user.ts";

export function checkFlagScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** A document's identity, permissions and life-cycle methods. `ClientDocument` adds preparing and saving. */
export class BaseDocument extends DataModel {
  declare static documentName: DocumentName;
  declare readonly parent: BaseDocument | null;
  declare readonly pack: string | null;
  declare readonly _id: string | null;
  declare flags: Data;
  declare _stats: Data;
  declare system: unknown;

  static get metadata(): Metadata {
    return METADATA[this.documentName];
  }

  static get collectionName(): string {
    return this.metadata.collection;
  }

  static get hasTypeData(): boolean {
    return this.metadata.hasTypeData;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static override defineSchema(): DataSchema {
    return SCHEMAS[this.documentName]();
  }

  static override migrateData(source: Data): Data {
    migrateCore(this.documentName, source);
    return super.migrateData(source);
  }

  protected override _configure({ pack }: ModelOptions): void {
    Object.defineProperty(this, "pack", { value: textOf(pack) || (this.parent?.pack ?? null) });
  }

  get documentName(): DocumentName {
    // Every subclass of this one inherits the static name.
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** Null before the document is saved, as in Foundry; the table's own code meets only saved ones. */
  get id(): string {
    return this._id as string;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User = game.user): number {
    return this.pack ? (game.packs.get(this.pack)?.getUserLevel(user) ?? 0) : ownershipLevel(this, user._source);
  }

  testUserPermission(user: User, permission: OwnershipLevel | number, { exact = false } = {}): boolean {
    const level = user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : DOCUMENT_OWNERSHIP_LEVELS[permission];
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return mayModify(this, user._source, action, changes);
  }

  get permission(): number {
    return game.user.isGM ? DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  // The `_pre` methods run on the requesting client and cancel by returning false; the `_on` ones run on every client.

  async _preCreate(data: Data, options: Data, user: User): Permitted {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Permitted {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Permitted {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.typeModel?._onDelete(options, userId);
  }

  // The rest are empty, for subclasses to override.

  static async _preCreateOperation(_documents: BaseDocument[], _operation: Data, _user: User): Permitted {}

  static async _preUpdateOperation(_documents: BaseDocument[], _operation: Data, _user: User): Permitted {}

  static async _preDeleteOperation(_documents: BaseDocument[], _operation: Data, _user: User): Permitted {}

  static async _onCreateOperation(_documents: BaseDocument[], _operation: Data, _user: User): Promise<void> {}

  static async _onUpdateOperation(_documents: BaseDocument[], _operation: Data, _user: User): Promise<void> {}

  static async _onDeleteOperation(_documents: BaseDocument[], _operation: Data, _user: User): Promise<void> {}

  _preCreateDescendantDocuments(..._event: unknown[]): void {}

  _preUpdateDescendantDocuments(..._event: unknown[]): void {}

  _preDeleteDescendantDocuments(..._event: unknown[]): void {}

  _onCreateDescendantDocuments(..._event: unknown[]): void {}

  _onUpdateDescendantDocuments(..._event: unknown[]): void {}

  _onDeleteDescendantDocuments(..._event: unknown[]): void {}
}
