import { unsupported } from "../strict.ts";
import { messageOf } from "../utils/helpers.ts";
import { type Data, deepClone } from "../utils/objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  readonly?: boolean;
  gmOnly?: boolean;
  label?: string;
  hint?: string;
  validationError?: string;
  validate?: (value: unknown, options: ValidateOptions) => unknown;
  [option: string]: unknown;
}

export interface CleanOptions {
  /** The source of the model being cleaned; a document's `type` in it selects the system model. */
  source?: Data;
}

export interface ValidateOptions extends CleanOptions {
  /** Given for stored data: an invalid value returns to its initial one, and this is told why. */
  onFallback?: (problem: string) => void;
  /** Leave embedded documents to their collection, which sets bad ones aside. */
  dropInvalidEmbedded?: boolean;
}

export class DataModelValidationFailure {
  readonly problems: string[];

  constructor(problems: string[]) {
    this.problems = problems;
  }

  get message(): string {
    return this.problems.join("\n");
  }

  toString(): string {
    return this.message;
  }
}

type Renderer = (field: DataField, ...config: never[]) => HTMLElement | HTMLCollection;

/** Fields are shared with the server, so the page supplies the functions that draw them. */
export const fieldRenderers: { input?: Renderer; formGroup?: Renderer } = {};

export class DataField {
  // Options become properties in the constructor, so no field class may initialise them.
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  readonly options: FieldOptions;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    if ("persisted" in options) unsupported('The field option "persisted", which v13 ignores,');
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  static get _defaults(): FieldOptions {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `child` a part of this field. Foundry lets a field instance belong to one parent only. */
  protected adopt<Child extends DataField>(child: Child, name: string): Child {
    if (!(child instanceof DataField)) throw new Error(`"${name}" is not an instance of DataField.`);
    if (child.parent) throw new Error(`The field "${name}" already belongs to another parent and may not be reused.`);
    child.name = name;
    child.parent = this;
    return child;
  }

  /** The field one step down a data path, given this field's value and the source that holds it. */
  childField(_key: string, _source?: Data): DataField | undefined {
    return undefined;
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  /** What a required field without an initial value starts as. */
  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value?: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value !== null && value !== undefined) return this._cleanType(this._cast(value), options);
    const initial = this.getInitialValue(options.source);
    return initial === null || initial === undefined ? initial : this._cleanType(this._cast(initial), options);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  /** Runs the `migrateData` of models inside `value`, which may be only a part of an update. */
  migrateSource(_source: Data, _value: unknown): void {
    // Only fields that hold other fields can hold a model.
  }

  validate(value: unknown, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const result = this._validateType(value, options);
      if (result instanceof DataModelValidationFailure) return result;
      if (result === false || this.options.validate?.call(this, value, options) === false) {
        throw new Error(this.validationError);
      }
      return undefined;
    } catch (error) {
      return new DataModelValidationFailure([`${this.fieldPath}: ${messageOf(error)}`]);
    }
  }

  protected _validateType(_value: unknown, _options: ValidateOptions): DataModelValidationFailure | boolean | void {
    return true;
  }

  initialize(value: unknown, _model?: object, _options?: Data): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  toInput(...config: never[]): HTMLElement | HTMLCollection {
    return (fieldRenderers.input ?? unsupported("DataField#toInput"))(this, ...config);
  }

  toFormGroup(...config: never[]): HTMLElement | HTMLCollection {
    return (fieldRenderers.formGroup ?? unsupported("DataField#toFormGroup"))(this, ...config);
  }
}
