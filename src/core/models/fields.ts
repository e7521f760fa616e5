import fields = foundry.data.fields;

type Required = { required: true; nullable: false };
export type NumberOf = fields.NumberField<Required & { initial: number }>;
export type MaybeNumberOf = fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type TextOf = fields.StringField<Required & { blank: true; initial: string }>;
export type ToggleOf = fields.BooleanField<Required & { initial: boolean }>;
export type ChoiceOf<Choice extends string> = fields.StringField<
  Required & { initial: string },
  Choice,
  Choice,
  Choice
>;

const REQUIRED = { required: true, nullable: false } as const;

export function whole(initial: number, min: number, max: number): NumberOf {
  return new fields.NumberField({ ...REQUIRED, integer: true, initial, min, max });
}

export function decimal(initial: number, max: number): NumberOf {
  return new fields.NumberField({ ...REQUIRED, initial, min: 0, max });
}

/** Blank on the sheet, and null in the data, where the number is left to a formula or does not apply. */
export function optional(min: number, max: number, integer = true): MaybeNumberOf {
  return new fields.NumberField({ required: true, nullable: true, initial: null, integer, min, max });
}

export function plainText(initial = ""): TextOf {
  return new fields.StringField({ ...REQUIRED, blank: true, initial });
}

export function toggle(initial = false): ToggleOf {
  return new fields.BooleanField({ ...REQUIRED, initial });
}

export function choice<Choice extends string>(choices: readonly Choice[], initial: Choice): ChoiceOf<Choice> {
  const options: Required & { initial: string } = { ...REQUIRED, initial };
  return new fields.StringField(Object.assign(options, { blank: initial === "", choices: [...choices] }));
}

export function list<Element extends fields.DataField.Any>(element: Element): fields.ArrayField<Element> {
  return new fields.ArrayField(element);
}

export function group<Schema extends fields.DataSchema>(schema: Schema): fields.SchemaField<Schema> {
  return new fields.SchemaField<Schema>(schema);
}

type Numbers<Key extends string> = Record<Key, number>;
type NumbersOf<Key extends string> = fields.SchemaField<
  fields.DataSchema,
  fields.SchemaField.DefaultOptions,
  Numbers<Key>,
  Numbers<Key>,
  Numbers<Key>
>;

/** A group with the same kind of number under each key. */
export function numbers<Key extends string>(keys: readonly Key[], field: (key: Key) => NumberOf): NumbersOf<Key> {
  const schema: fields.DataSchema = Object.fromEntries(keys.map((key) => [key, field(key)]));
  return new fields.SchemaField(schema);
}
