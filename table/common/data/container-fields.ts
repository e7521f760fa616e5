/** Fields that hold other fields. */
import { type Data, dataOf, entriesOf, isList, isObject, isPlainObject } from "../utils/objects.ts";
import { readChanges } from "../utils/operators.ts";
import { type CleanOptions, DataField, DataModelValidationFailure } from "./field.ts";
import type { FieldOptions, ValidateOptions } from "./field.ts";
import { ObjectField } from "./value-fields.ts";

export type DataSchema = Record<string, DataField>;
type Failure = DataModelValidationFailure | undefined;

export function combine(failures: Failure[]): Failure {
  if (!failures.some(Boolean)) return undefined;
  const problems = failures.flatMap((failure) => failure?.problems ?? []);
  return problems.length > 0 ? new DataModelValidationFailure(problems) : undefined;
}

function mapValues(data: Data, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(entriesOf(data).map(([key, value]) => [key, transform(value)]));
}

export class SchemaField extends ObjectField {
  readonly fields: DataSchema = {};
  /** Listed once, as every write goes through them several times. */
  _members: readonly { name: string; field: DataField }[] = [];

  constructor(fields: DataSchema, options: FieldOptions = {}) {
    super(options);
    this.extendFields(fields);
  }

  extendFields(fields: DataSchema): void {
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
    this._members = this.entries().map(([name, field]) => ({ name, field }));
  }

  *[Symbol.iterator](): Generator<DataField> {
    yield* this.values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  override childField(key: string): DataField | undefined {
    return this.get(key);
  }

  /** As in Foundry, this does not see into `system`: ask the system model's schema. */
  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?.childField(key), this);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    const data = dataOf(value);
    const inner = options.source ? options : { source: data };
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const { name, field } of this._members) {
      const given = data[name];
      const cleaned = field.clean(given, inner);
      if (cleaned !== given || given === undefined) data[name] = cleaned;
    }
    return data;
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const change of readChanges(dataOf(value)))
      if (isObject(change.value)) this.get(change.key)?.migrateSource(source, change.value);
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    if (!isPlainObject(value)) throw new Error("must be an object");
    const inner = options.source ? options : { ...options, source: value };
    return combine(
      this._members.map(({ name, field }) => {
        const failure = field.validate(value[name], inner);
        if (!failure || !options.onFallback) return failure;
        const initial = field.clean(undefined, inner);
        if (field.validate(initial, { source: inner.source })) return failure;
        value[name] = initial;
        options.onFallback(failure.message);
        return undefined;
      }),
    );
  }

  override initialize(value: unknown, model?: object, options?: Data): unknown {
    if (!isObject(value)) return value;
    const prepared: Data = {};
    for (const { name, field } of this._members) {
      const inner = field.initialize(value[name], model, options);
      if (typeof inner !== "function") prepared[name] = inner;
      else Object.defineProperty(prepared, name, { get: () => Reflect.apply(inner, null, []) as unknown });
    }
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(value[name])]));
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => unknown) | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, validateKey: undefined };
  }

  override childField(): DataField {
    return this.element;
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    const data = dataOf(value);
    for (const [key, inner] of entriesOf(data)) {
      if (this.validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(inner, options);
    }
    return data;
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const change of readChanges(dataOf(value))) this.element.migrateSource(source, change.value);
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    if (!isPlainObject(value)) throw new Error("must be an object");
    return combine(Object.values(value).map((inner) => this.element.validate(inner, options)));
  }

  override initialize(value: unknown, model?: object, options?: Data): unknown {
    return isObject(value) ? mapValues(value, (inner) => this.element.initialize(inner, model, options)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? mapValues(value, (inner) => this.element.toObject(inner)) : value;
  }
}

export class ArrayField extends DataField {
  declare empty: boolean;
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, empty: true, min: 0, max: Infinity };
  }

  override childField(): DataField {
    return this.element;
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, which `"list.0.x"` expands to, becomes the whole new array. */
  protected override _cast(value: unknown): unknown {
    if (value instanceof Set) return Array.from<unknown>(value);
    if (!isPlainObject(value)) return isList(value) ? value : [value];
    const list: unknown[] = [];
    for (const [key, inner] of entriesOf(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = inner;
    return list;
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    return isList(value) ? [...value].map((inner) => this.element.clean(inner, options)) : value;
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isList(value)) for (const inner of value) this.element.migrateSource(source, inner);
  }

  protected override _validateType(value: unknown, options: ValidateOptions): Failure {
    if (!isList(value)) throw new Error("must be an array");
    if (value.length < Math.max(this.min, this.empty ? 0 : 1)) throw new Error("has too few elements");
    if (value.length > this.max) throw new Error("has too many elements");
    return combine(value.map((inner) => this.element.validate(inner, options)));
  }

  override initialize(value: unknown, model?: object, options?: Data): unknown {
    return isList(value) ? value.map((inner) => this.element.initialize(inner, model, options)) : value;
  }

  override toObject(value: unknown): unknown {
    if (!isList(value) && !(value instanceof Set)) return value;
    return Array.from<unknown, unknown>(value, (inner) => this.element.toObject(inner));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object, options?: Data): unknown {
    const list = super.initialize(value, model, options);
    return isList(list) ? new Set(list) : list;
  }
}
