/** Fields that several document schemas share. */
import { BASE_DOCUMENT_TYPE, DOCUMENT_OWNERSHIP_LEVELS } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import { documentHost, TypeDataField } from "../data/document-fields.ts";
import type { FieldOptions } from "../data/field.ts";
import * as fields from "../data/fields.ts";
import { isValidId } from "../utils/helpers.ts";
import { dataOf } from "../utils/objects.ts";

export function name(): fields.StringField {
  return new fields.StringField({ required: true, blank: false });
}

export function number(initial: number, options: FieldOptions = {}): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: false, initial, ...options });
}

export function choice(choices: Record<string, number>, initial: number): fields.NumberField {
  return number(initial, { choices: Object.values(choices) });
}

export function image(initial: string | null = null): fields.FilePathField {
  return new fields.FilePathField({ categories: ["IMAGE"], initial });
}

export function link(documentName: string, options: FieldOptions = {}): fields.ForeignDocumentField {
  return new fields.ForeignDocumentField({ documentName }, options);
}

export function idOf(documentName: string): fields.ForeignDocumentField {
  return link(documentName, { idOnly: true });
}

export function author(): fields.ForeignDocumentField {
  return link("User", { gmOnly: true, initial: () => documentHost().userId() });
}

export function flags(): fields.TypedObjectField {
  return new fields.TypedObjectField(new fields.ObjectField(), { validateKey: (key: string) => /^[\w-]+$/.test(key) });
}

export function ownership(options: FieldOptions = {}): fields.ObjectField {
  const levels: unknown[] = Object.values(DOCUMENT_OWNERSHIP_LEVELS);
  return new fields.ObjectField({
    initial: { default: DOCUMENT_OWNERSHIP_LEVELS.NONE },
    gmOnly: true,
    validationError: "is not a mapping of user ids to ownership levels",
    validate: (value) =>
      Object.entries(dataOf(value)).every(
        ([id, level]) => (id === "default" || isValidId(id)) && levels.includes(level),
      ),
    ...options,
  });
}

export function stats(): fields.SchemaField {
  const text = (): fields.StringField => new fields.StringField({ required: true, blank: false, nullable: true });
  return new fields.SchemaField({
    coreVersion: text(),
    systemId: text(),
    systemVersion: text(),
    createdTime: new fields.NumberField({ required: true }),
    modifiedTime: new fields.NumberField({ required: true }),
    lastModifiedBy: idOf("User"),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
  });
}

/** `type` and `system`. Actors and items have no base type to default to. */
export function subtype(documentName: string, hasBase = true): DataSchema {
  const type = new fields.StringField({
    required: true,
    blank: false,
    initial: hasBase ? BASE_DOCUMENT_TYPE : undefined,
    validate(value) {
      if (documentHost().subtypes(documentName).includes(String(value))) return;
      throw new Error(`"${String(value)}" is not a ${documentName} type that the system's manifest declares`);
    },
  });
  return { type, system: new TypeDataField(documentName) };
}

export function common(): DataSchema {
  return { _id: new fields.DocumentIdField(), flags: flags(), _stats: stats() };
}

/** For documents listed in a directory. */
export function listed(): DataSchema {
  return { name: name(), folder: link("Folder"), sort: number(0, { integer: true }), ownership: ownership() };
}
