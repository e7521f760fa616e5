/** The members of `foundry.data.fields`. */
export { ArrayField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { EmbeddedDataField, ForeignDocumentField } from "./document-fields.ts";
export { DataField } from "./field.ts";
export {
  AnyField,
  BooleanField,
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  ObjectField,
  StringField,
} from "./value-fields.ts";
