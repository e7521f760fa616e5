/** Fields that hold models or point at documents. */
import { unsupported } from "../strict.ts";
import { randomID } from "../utils/helpers.ts";
import { type Data, dataOf, deepClone, isList, isPlainObject, recordsOf, textOf } from "../utils/objects.ts";
import { Collection } from "../utils/collection.ts";
import { combine, SchemaField } from "./container-fields.ts";
import { type CleanOptions, DataField, type DataModelValidationFailure } from "./field.ts";
import type { FieldOptions, ValidateOptions } from "./field.ts";
import { DataModel } from "./model.ts";
import type { HierarchicalField, UpdateOptions, UpdatePlan } from "./update.ts";
import { DocumentIdField, ObjectField } from "./value-fields.ts";

type Failure = DataModelValidationFailure | undefined;

/** What differs between the server, which runs no system code, and a page. */
export interface DocumentHost {
  documentClass(documentName: string): typeof DataModel;
  systemModel(documentName: string, type: string): typeof DataModel | undefined;
  subtypes(documentName: string): string[];
  /** The document that `holder` points at: one of the world, or a folder of its own pack. */
  linkedDocument(documentName: string, id: string, holder?: object): object | null;
  embeddedCollection(parent: object, name: string): unknown;
  userId(): string | null;
}

let installed: DocumentHost | undefined;

export function setDocumentHost(host: DocumentHost): void {
  installed = host;
}

export function documentHost(): DocumentHost {
  return installed ?? unsupported("Using documents before a world is open");
}

function modelOptions(parent: object | undefined): Data {
  return { parent: parent instanceof DataModel ? parent : null, validated: true };
}

export class EmbeddedDataField extends SchemaField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: FieldOptions = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    const failure = super._validateType(value, options);
    if (!failure) this.model.validateJoint(dataOf(value));
    return failure;
  }

  override initialize(value: unknown, parent?: object): unknown {
    return isPlainObject(value) ? new this.model(value, modelOptions(parent)) : value;
  }
}

/** A document's `system`: the model registered for its subtype, or else free data. */
export class TypeDataField extends ObjectField {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  modelFor(source: Data | undefined): typeof DataModel | undefined {
    return source && documentHost().systemModel(this.documentName, textOf(source.type) || "base");
  }

  override childField(key: string, source?: Data): DataField | undefined {
    return this.modelFor(source)?.schema.get(key);
  }

  protected override _cleanType(value: unknown, { source }: CleanOptions): unknown {
    return this.modelFor(source)?.cleanData(dataOf(value)) ?? value;
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) this.modelFor(source)?.migrateDataSafe(value);
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    return super._validateType(value, options) ?? this.modelFor(options.source)?.failureOf(dataOf(value), options);
  }

  override initialize(value: unknown, parent?: object): unknown {
    const model = this.modelFor(parent instanceof DataModel ? parent._source : undefined);
    return model ? new model(dataOf(value), modelOptions(parent)) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }
}

export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;
  readonly model: { documentName: string };

  constructor(model: { documentName: string }, options: FieldOptions = {}) {
    super(options);
    this.model = model;
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  /** A function here becomes a getter on the model. */
  override initialize(value: unknown, holder?: object): unknown {
    return this.idOnly ? value : () => documentHost().linkedDocument(this.model.documentName, textOf(value), holder);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value._source._id : value;
  }
}

export class EmbeddedCollectionField extends DataField implements HierarchicalField {
  readonly documentName: string;

  constructor(documentName: string) {
    super({ required: true, readonly: true, initial: [] });
    this.documentName = documentName;
  }

  get model(): typeof DataModel {
    return documentHost().documentClass(this.documentName);
  }

  protected override _cleanType(value: unknown): unknown {
    if (!isList(value) && !(value instanceof Collection)) return value;
    return Array.from<unknown, Data>(value, (element) => {
      const source = element instanceof DataModel ? element.toObject() : dataOf(element);
      source._id ??= randomID();
      return this.model.cleanData(this.model.migrateDataSafe(source));
    });
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    if (!isList(value)) throw new Error("must be an array");
    const sources = recordsOf(value);
    if (new Set(sources.map(({ _id }) => _id)).size < sources.length) throw new Error("holds an id twice");
    return options.dropInvalidEmbedded ? undefined : combine(sources.map((source) => this.model.failureOf(source)));
  }

  planElement(source: Data, changes: Data, options: UpdateOptions): UpdatePlan {
    return this.model.planUpdate(source, changes, options);
  }

  override initialize(_value: unknown, parent: object = {}): unknown {
    return documentHost().embeddedCollection(parent, this.name ?? "");
  }

  override toObject(value: unknown): unknown {
    if (value instanceof Collection) return value.map((model: unknown) => this.model.schema.toObject(model));
    return isList(value) ? value.map((one) => (one instanceof DataModel ? one.toObject() : deepClone(one))) : value;
  }
}
