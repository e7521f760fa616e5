import { DOCUMENT_OWNERSHIP_LEVELS, JOURNAL_PAGE_FORMATS } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import * as fields from "../data/fields.ts";
import { choice, common, listed, name, number, ownership } from "./schema-parts.ts";

export function journalEntrySchema(): DataSchema {
  return { ...common(), ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
}

/** Of Foundry's four kinds of page the table has text alone. */
export function journalPageSchema(): DataSchema {
  return {
    ...common(),
    name: name(),
    type: new fields.StringField({ required: true, choices: ["text"], initial: "text" }),
    title: new fields.SchemaField({
      show: new fields.BooleanField({ initial: true }),
      level: number(1, { min: 1, max: 6, integer: true }),
    }),
    text: new fields.SchemaField({
      content: new fields.HTMLField({ required: false, initial: undefined }),
      markdown: new fields.StringField({ required: false, initial: undefined }),
      format: choice(JOURNAL_PAGE_FORMATS, JOURNAL_PAGE_FORMATS.HTML),
    }),
    sort: number(0, { integer: true }),
    ownership: ownership({ initial: { default: DOCUMENT_OWNERSHIP_LEVELS.INHERIT } }),
  };
}
