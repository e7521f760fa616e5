import { DEFAULT_ICONS } from "../constants.ts";
import type { DataSchema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/document-fields.ts";
import * as fields from "../data/fields.ts";
import { isList } from "../utils/objects.ts";
import { common, image, listed, number } from "./schema-parts.ts";

export function rollTableSchema(): DataSchema {
  return {
    ...common(),
    ...listed(),
    img: image(DEFAULT_ICONS.RollTable),
    description: new fields.HTMLField(),
    results: new EmbeddedCollectionField("TableResult"),
    formula: new fields.StringField(),
    replacement: new fields.BooleanField({ initial: true }),
    displayRoll: new fields.BooleanField({ initial: true }),
  };
}

export function tableResultSchema(): DataSchema {
  return {
    ...common(),
    type: new fields.StringField({ required: true, choices: ["text", "document"], initial: "text" }),
    name: new fields.StringField({ required: true, blank: true, initial: "" }),
    img: image(),
    description: new fields.HTMLField(),
    documentUuid: new fields.DocumentUUIDField(),
    weight: number(1, { integer: true, positive: true }),
    range: new fields.ArrayField(number(0, { integer: true }), {
      validate: (range) => isList(range) && range.length === 2 && Number(range[0]) <= Number(range[1]),
      validationError: "must be two whole numbers, the lower first",
    }),
    drawn: new fields.BooleanField(),
  };
}
