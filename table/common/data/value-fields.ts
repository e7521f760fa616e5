/** Fields that hold one value. */
import { Color, isValidId } from "../utils/helpers.ts";
import { type Data, deepClone, isList, isObject, isPlainObject } from "../utils/objects.ts";
import { splitUuid } from "../utils/uuid.ts";
import { type CleanOptions, DataField, type FieldOptions } from "./field.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data);

function checkChoice(choices: Choices | undefined, value: string | number): void {
  const listed = typeof choices === "function" ? choices() : choices;
  if (!listed || (isList(listed) ? listed.includes(value) : Object.hasOwn(listed, value))) return;
  throw new Error(`${value} is not a valid choice`);
}

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): FieldOptions {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): unknown {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    const base = this.min ?? 0;
    if (this.step) number = Number((base + Math.round((number - base) / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < (this.min ?? value) || value > (this.max ?? value)) throw new Error("is out of range");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.choices) return;
    this.required = options.required ?? true;
    this.blank = options.blank === true;
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  override clean(value?: unknown, options: CleanOptions = {}): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  protected override _cast(value: unknown): unknown {
    return String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    checkChoice(this.choices, value);
    this._validateText(value);
  }

  protected _validateText(_text: string): void {
    // Any text will do, unless a subclass asks for a format.
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

const OPTIONAL_TEXT = { nullable: true, blank: false, initial: null };

export class ColorField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT };
  }

  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? new Color(value) : value;
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends StringField {
  declare categories: string[];
  declare base64: boolean;
  declare wildcard: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one of `categories`.");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, categories: [], base64: false, wildcard: false };
  }

  protected override _validateText(text: string): void {
    if ((this.base64 && text.startsWith("data:")) || (this.wildcard && text.includes("*"))) return;
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    if (this.categories.some((category) => EXTENSIONS[category]?.includes(extension))) return;
    throw new Error("does not have a valid file extension");
  }
}

export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true, readonly: true };
  }

  protected override _cast(value: unknown): unknown {
    return isObject(value) && "documentName" in value ? value._id : String(value);
  }

  protected override _validateText(text: string): void {
    if (!isValidId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true, type: undefined, embedded: undefined };
  }

  protected override _validateText(text: string): void {
    const steps = splitUuid(text)?.steps;
    if (!steps?.every(({ id }) => isValidId(id))) throw new Error(`"${text}" is not a valid UUID`);
    if (this.type && steps.at(-1)?.documentName !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== steps.length > 1) {
      throw new Error(`must ${this.embedded ? "" : "not "}be the UUID of an embedded document`);
    }
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    if (isObject(value) && typeof value.toObject === "function") return Reflect.apply(value.toObject, value, []);
    return isPlainObject(value) ? value : {};
  }

  protected override _validateType(value: unknown, _options: CleanOptions): ReturnType<DataField["validate"]> {
    if (!isPlainObject(value)) throw new Error("must be an object");
    return undefined;
  }

  override initialize(value: unknown, _model?: object, _options?: Data): unknown {
    return deepClone(value);
  }
}
