import { messageOf } from "../utils/helpers.ts";
import { assignDeep, type Data, dataOf, deepClone, expandObject, getType, isEmpty } from "../utils/objects.ts";
import { isPlainObject, overwrite } from "../utils/objects.ts";
import { type DataSchema, SchemaField } from "./container-fields.ts";
import { DataModelValidationFailure, type ValidateOptions } from "./field.ts";
import { isHierarchical, planUpdate, type UpdateOptions, type UpdatePlan } from "./update.ts";

export interface ModelOptions {
  parent?: DataModel | null;
  /** False is for stored data: invalid values return to their initial ones and are reported. */
  strict?: boolean;
  dropInvalidEmbedded?: boolean;
  /** The parent has just validated this source. */
  validated?: boolean;
  [option: string]: unknown;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

type Members = SchemaField["_members"];

const orders = new WeakMap<Members, Members>();

/** Embedded documents come last, as they may read their parent's data. */
function embeddedLast(members: Members): Members {
  const known = orders.get(members);
  if (known) return known;
  const order = members.toSorted((a, b) => Number(isHierarchical(a.field)) - Number(isHierarchical(b.field)));
  orders.set(members, order);
  return order;
}

/** A plain assignment, as `Reflect.set` is several times slower. */
function assign(model: object, name: string, value: unknown): void {
  try {
    (model as Data)[name] = value;
  } catch (error) {
    if (Reflect.set(model, name, value)) throw error;
    throw new TypeError(`${model.constructor.name} has both a field and a read-only property named "${name}".`, {
      cause: error,
    });
  }
}

/**
 * As in Foundry, the constructor initialises the data, and so runs before the fields and private members of any
 * subclass exist. Subclasses `declare` their properties and set them up in `_configure`.
 */
export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data | DataModel = {}, { parent = null, strict = true, validated, ...options }: ModelOptions = {}) {
    if (parent !== null && !(parent instanceof DataModel)) throw new Error("A model's parent must be a DataModel.");
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: this._initializeSource(data, options) });
    this._configure(options);
    if (!validated) this.validate({ fallback: !strict, dropInvalidEmbedded: options.dropInvalidEmbedded ?? !strict });
    this._initialize(options);
  }

  static defineSchema(): DataSchema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const known = schemas.get(this);
    if (known) return known;
    const schema = new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  /** The instance's own class; TypeScript types `constructor` as a bare Function. */
  protected get modelClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.modelClass.schema;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  /** Foundry uses the argument in some places and the result in others, so they must be the same object. */
  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its argument.`);
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return dataOf(this.schema.clean(source));
  }

  static validateJoint(_source: Data): void {
    // A subclass throws here when fields that are valid apart do not fit together.
  }

  static failureOf(source: Data, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    const failure = this.schema.validate(source, { ...options, source });
    if (failure) return failure;
    try {
      this.validateJoint(source);
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure([messageOf(error)]);
    }
  }

  static assertValid(source: Data, options: ValidateOptions = {}): void {
    const failure = this.failureOf(source, options);
    if (failure) throw new DataModelValidationError(`${this.name} validation errors:\n${failure.message}`);
  }

  /** Expands and migrates `changes` in place, then plans the update. Throws if the result would be invalid. */
  static planUpdate(source: Data, changes: Data, options: UpdateOptions = {}): UpdatePlan {
    const expanded = expandObject(changes);
    // The stored type selects the system model whose `migrateData` sees the partial data.
    const borrowsType = this.schema.has("system") && expanded.type === undefined;
    if (borrowsType) expanded.type = source.type;
    this.migrateDataSafe(expanded);
    if (borrowsType) delete expanded.type;
    overwrite(changes, expanded);
    const plan = planUpdate(this.schema, source, expanded, options);
    const dropInvalidEmbedded = !Object.keys(plan.next).some((key) => isHierarchical(this.schema.get(key)));
    this.assertValid({ ...source, ...plan.next }, { dropInvalidEmbedded });
    return plan;
  }

  static fromSource(source: Data, options: ModelOptions = {}): DataModel {
    return new this(source, { strict: false, ...options });
  }

  protected _initializeSource(data: Data | DataModel, _options: ModelOptions): Data {
    const source = data instanceof DataModel ? data.toObject() : data;
    if (!isPlainObject(source)) throw new Error(`${this.constructor.name} was given ${getType(source)} as its data.`);
    return this.modelClass.cleanData(this.modelClass.migrateDataSafe(source));
  }

  protected _configure(_options: ModelOptions): void {
    // Nothing to set up in a bare model.
  }

  protected _initialize(options: ModelOptions = {}): void {
    const source = this._source;
    for (const { name, field } of embeddedLast(this.schema._members)) {
      const value = field.initialize(source[name], this, options);
      if (typeof value === "function") {
        Object.defineProperty(this, name, { get: () => Reflect.apply(value, null, []) as unknown, configurable: true });
      } else if (field.readonly) {
        Object.defineProperty(this, name, { value, configurable: true, enumerable: name === "_id" });
      } else assign(this, name, value);
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, fallback = false, dropInvalidEmbedded = false }: ValidateRequest = {}): boolean {
    const report = (problem: string): void => console.error(`Stored ${this.constructor.name} is invalid: ${problem}`);
    if (changes) this.modelClass.planUpdate(this._source, changes);
    else this.modelClass.assertValid(this._source, { onFallback: fallback ? report : undefined, dropInvalidEmbedded });
    return true;
  }

  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const { next, diff } = this.modelClass.planUpdate(this._source, changes, options);
    if (options.dryRun || isEmpty(diff)) return diff;
    assignDeep(this._source, next);
    this._initialize();
    return diff;
  }

  clone(changes: Data = {}, options: ModelOptions = {}): DataModel | Promise<DataModel | undefined> {
    const source = this.toObject();
    Object.assign(source, this.modelClass.planUpdate(source, deepClone(changes)).next);
    return new this.modelClass(source, { parent: this.parent, ...options });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : dataOf(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

interface ValidateRequest {
  changes?: Data;
  fallback?: boolean;
  dropInvalidEmbedded?: boolean;
}
