/** Every cast that the Foundry types force, each with its reason. The linter allows none elsewhere. */
import type { Adventure } from "../adventures/adventure.ts";
import type { ActionRecord } from "../rules/record.ts";
import { SYSTEM_ID } from "../system.ts";
import { requireInWorld } from "./lookup.ts";

import Mixin = foundry.applications.api.HandlebarsApplicationMixin;
import fields = foundry.data.fields;
import sheets = foundry.applications.sheets;

export type Parts = Record<string, Mixin.HandlebarsTemplatePart>;
export type Data = Record<string, unknown>;

declare class ActorSheetShape extends sheets.ActorSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
}

declare class ItemSheetShape extends sheets.ItemSheetV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
}

declare class WindowShape extends foundry.applications.api.ApplicationV2 {
  static PARTS: Parts;
  get parts(): Record<string, HTMLElement>;
}

// Extending the mixin over a document sheet exceeds the compiler's depth limit. The run-time classes are the same.
export const ActorSheetBase = Mixin(sheets.ActorSheetV2) as unknown as typeof ActorSheetShape;
export const ItemSheetBase = Mixin(sheets.ItemSheetV2) as unknown as typeof ItemSheetShape;
export const WindowBase = Mixin(foundry.applications.api.ApplicationV2) as unknown as typeof WindowShape;

/** The base classes type what `_renderHTML` returns as unknown; under the Handlebars mixin it is an element per part. */
export function renderedParts(result: unknown): Record<string, HTMLElement> {
  return result as Record<string, HTMLElement>;
}

export type ModelClass<Model = object> = (abstract new (...args: never[]) => Model) & {
  defineSchema(): fields.DataSchema;
};

export interface BareModel<Parent> {
  parent: Parent;
  prepareDerivedData(): void;
  _preUpdate(changes: object, options: object, user: User): Promise<boolean | void>;
}

/** A data model before it has any fields. The types would ask for its whole schema up front. */
export function emptyModel<Parent>(): ModelClass<BareModel<Parent>> {
  abstract class Empty extends foundry.abstract.TypeDataModel<fields.DataSchema, Actor> {
    static override defineSchema(): fields.DataSchema {
      return {};
    }
  }
  return Empty as unknown as ModelClass<BareModel<Parent>>;
}

/** Extends a data model by more fields and types them from their schema, which the types cannot do down a class chain. */
export function withFields<Model extends object, Schema extends fields.DataSchema>(
  base: ModelClass<Model>,
  schema: () => Schema,
): ModelClass<Model & fields.SchemaField.InitializedData<Schema>> {
  abstract class Extended extends (base as ModelClass) {
    static override defineSchema(): fields.DataSchema {
      return { ...super.defineSchema(), ...schema() };
    }
  }
  return Extended as unknown as ModelClass<Model & fields.SchemaField.InitializedData<Schema>>;
}

/** Subtypes come from the list of games at run time, so the types do not know their names. */
export function registerModel(
  document: "Actor" | "Item" | "ChatMessage" | "Combat",
  type: string,
  model: object,
): void {
  (CONFIG[document].dataModels as Data)[type] = model;
}

/** Has the model of one subtype reshape its data before reading it. The types do not know the model's class. */
export function migrateModelData(
  document: "Actor" | "Item" | "ChatMessage" | "Combat",
  type: string,
  migrate: (system: Data) => void,
): void {
  const Model = (CONFIG[document].dataModels as Data)[type] as (new () => object) & {
    migrateData(source: Data, ...rest: unknown[]): Data;
  };
  class MigratedModel extends Model {
    static override migrateData(source: Data, ...rest: unknown[]): Data {
      migrate(source);
      return super.migrateData(source, ...rest);
    }
  }
  registerModel(document, type, MigratedModel);
}

interface Loose<Stored> {
  create(data: Data, options: Data): Promise<Stored | undefined>;
  update(changes: Data): Promise<unknown>;
  updateSource(changes: Data): unknown;
}

/** The types refuse dotted paths, and subtypes they do not know, in the data of the next seven calls. */
export async function updateDocument(document: foundry.abstract.Document.Any, changes: Data): Promise<void> {
  requireInWorld(document);
  await (document as unknown as Loose<never>).update(changes);
}

export function updateSource(document: foundry.abstract.Document.Any, changes: Data): void {
  (document as unknown as Loose<never>).updateSource(changes);
}

export function createMessage(data: Data & { _id: string }): Promise<ChatMessage | undefined> {
  return (ChatMessage.implementation as unknown as Loose<ChatMessage>).create(data, { keepId: true });
}

export function createActor(data: Data & { _id: string }): Promise<Actor | undefined> {
  return (Actor.implementation as unknown as Loose<Actor>).create(data, { keepId: true });
}

export function createScene(data: Data & { _id: string }): Promise<Scene | undefined> {
  return (Scene.implementation as unknown as Loose<Scene>).create(data, { keepId: true });
}

export function createJournal(data: Data & { _id: string }): Promise<JournalEntry | undefined> {
  return (JournalEntry.implementation as unknown as Loose<JournalEntry>).create(data, { keepId: true });
}

export async function createItem(parent: Actor | null, data: Data): Promise<Item | undefined> {
  requireInWorld(parent);
  return (Item.implementation as unknown as Loose<Item>).create(data, { parent, keepId: "_id" in data });
}

/** For many at once, which arrive together or not at all. */
export async function createItems(parent: Actor, data: unknown): Promise<void> {
  await (
    Item.implementation as unknown as { createDocuments(data: unknown, options: Data): Promise<unknown> }
  ).createDocuments(data, { parent, keepId: true });
}

/** The part of an update that replaces an object instead of merging into it. The v13 types lack v14's operator. */
export function replacing(key: string, value: Data): Data {
  if (game.release.generation < 14) return { [`==${key}`]: value };
  const data = foundry.data as unknown as { operators: { ForcedReplacement: { create(value: Data): unknown } } };
  return { [key]: data.operators.ForcedReplacement.create(value) };
}

/**
 * Saves documents of one collection past the `pre` hooks, changed or not, and gives the ids of those saved.
 * The types lose the class of a document.
 */
export async function rewriteDocuments(updates: [foundry.abstract.Document.Any, Data][]): Promise<unknown[]> {
  const [[first] = []] = updates;
  if (!first) return [];
  const kind = first.constructor as unknown as { updateDocuments(updates: Data[], options: Data): Promise<Data[]> };
  const saved = await kind.updateDocuments(
    updates.map(([{ id }, changes]) => ({ ...changes, _id: id })),
    { parent: first.parent, pack: first.pack, diff: false, noHook: true, render: false },
  );
  return saved.map(({ id }) => id);
}

/** The v13 types do not describe a v14 region, and refuse loose data for a token. */
export async function createOnScene(
  scene: Scene,
  name: "Region" | "MeasuredTemplate" | "Token",
  data: Data & { _id: string },
): Promise<void> {
  const parent = scene as unknown as {
    createEmbeddedDocuments(name: string, data: Data[], options: Data): Promise<unknown>;
  };
  await parent.createEmbeddedDocuments(name, [data], { keepId: true });
}

/** An item that is stored nowhere, made from data of a subtype that the types do not know. */
export function draftItem(data: Data): Item {
  return new (Item.implementation as unknown as new (data: Data) => Item)(foundry.utils.deepClone(data));
}

/** The types leave `createDocuments` out of what a subclass may override. */
export function combatWithDefaults<Base extends typeof Combat<Combat.SubType>>(base: Base, defaults: () => Data): Base {
  const Creatable = base as unknown as (new () => object) & { createDocuments(data: Data[], options?: Data): unknown };
  class TypedCombat extends Creatable {
    // The tracker creates one with no data at all.
    static override createDocuments(data: (Data | undefined)[] = [], options?: Data): unknown {
      const typed = data.map((each) => (each?.type ? each : { ...each, ...defaults() }));
      return super.createDocuments(typed, options);
    }
  }
  return TypedCombat as unknown as Base;
}

/** The types tie `createDialog` to subtypes that they do not know. */
export function limitCreateDialog(document: "Actor" | "Item", types: string[]): void {
  const config = CONFIG[document] as unknown as {
    documentClass: (new () => object) & { createDialog(data?: Data, options?: Data, dialog?: Data): unknown };
  };
  config.documentClass = class FourKingdomsDocument extends config.documentClass {
    static override createDialog(data?: Data, options?: Data, dialog?: Data): unknown {
      return super.createDialog(data, options, { types, ...dialog });
    }
  };
}

/** The v13 types do not list `core.messageMode`, which replaces `core.rollMode` in v14. */
export function coreSetting(key: "rollMode" | "messageMode"): unknown {
  return (game.settings as unknown as { get(scope: string, key: string): unknown }).get("core", key);
}

interface LooseSettings {
  settings: Map<string, unknown>;
  register(scope: string, key: string, data: Data): void;
  get(scope: string, key: string): unknown;
}

/** A game names its house rules at run time, so the types do not know the keys of the next two calls. */
export function registerSetting(key: string, data: Data): void {
  (game.settings as unknown as LooseSettings).register(SYSTEM_ID, key, data);
}

/** Undefined in a world of another game, where it is not registered. */
export function settingValue(key: string): unknown {
  const settings = game.settings as unknown as LooseSettings;
  return settings.settings.has(`${SYSTEM_ID}.${key}`) ? settings.get(SYSTEM_ID, key) : undefined;
}

export interface PackDirectory {
  _preparePackContext(pack: { collection: string }): { hidden: unknown };
}

/** The v13 types have only a stub of the compendium directory; the method is in the v14 types. */
export function extendPackDirectory(extend: (base: new () => PackDirectory) => new () => PackDirectory): void {
  const ui = CONFIG.ui as unknown as { compendium: new () => PackDirectory };
  ui.compendium = extend(ui.compendium);
}

interface DiceSoNice {
  isEnabled?(): boolean;
  showForRoll(roll: Roll, user: User, synchronize: boolean, whisper: User[] | null, blind: boolean): Promise<unknown>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** An optional module adds `game.dice3d`. */
export function diceSoNice(): DiceSoNice | undefined {
  return (game as unknown as { dice3d?: DiceSoNice }).dice3d;
}

/** `api` is a convention among packages, and no part of Foundry's own `System`. */
export function publishApi(api: object): void {
  (game.system as unknown as { api: object }).api = api;
}

/** A card's record is stored as JSON. The writer reads a player's copy afresh before it acts on it. */
export function storedRecord(json: string): ActionRecord {
  return JSON.parse(json) as ActionRecord;
}

/** The build has checked it. */
export function fetchedAdventure(json: unknown): Adventure {
  return json as Adventure;
}

/** Sheets are registered by subtype names that the types do not know. */
export function registerSheet(document: "Actor" | "Item", sheet: object, types: string[]): void {
  const config = foundry.applications.apps.DocumentSheetConfig as unknown as {
    registerSheet(documentClass: object, scope: string, sheet: object, options: Data): void;
  };
  config.registerSheet(document === "Actor" ? Actor : Item, SYSTEM_ID, sheet, {
    types,
    makeDefault: true,
    label: "FK.title",
  });
}
