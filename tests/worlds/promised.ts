/** What the worlds of a format may hold, beyond what its four stored ones happen to: every field, and every picture. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, filesIn, readText, writeText } from "../../tools/paths.ts";

const DIST = join(ROOT, "dist");

/** A kind of field and its limits, by document, subtype and path. */
type Fields = Record<string, Record<string, Field>>;
type Field = { kind: string; min?: number; max?: number; integer?: true; nullable?: true; choices?: string[] };

/** Runs in a page. */
export function modelFields(): Fields {
  const kinds = ["ArrayField", "SchemaField", "NumberField", "BooleanField", "StringField"];
  const described = (field, path) => {
    const kind = kinds.find((name) => field instanceof foundry.data.fields[name]);
    if (!kind) throw new Error(`${path} is of an unknown kind`);
    if (kind === "ArrayField") return described(field.element, `${path}[]`);
    if (kind === "SchemaField")
      return Object.entries(field.fields).flatMap(([key, each]) => described(each, path ? `${path}.${key}` : key));
    const { min, max, choices } = field;
    const [integer, nullable] = [field.integer || undefined, field.nullable || undefined];
    return [[path, { kind: kind.replace("Field", ""), min, max, integer, nullable, choices }]];
  };
  const models = ["Actor", "Item", "ChatMessage", "Combat"].flatMap((name) =>
    Object.entries<{ schema: object }>(CONFIG[name].dataModels).map(([type, { schema }]) => [
      `${name}.${type}`,
      Object.fromEntries(described(schema, "")),
    ]),
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(models)));
}

function holdsAllOf(now: Field | undefined, was: Field): boolean {
  if (now?.kind !== was.kind || (now.integer && !was.integer) || (was.nullable && !now.nullable)) return false;
  if ((now.min ?? -Infinity) > (was.min ?? -Infinity) || (now.max ?? Infinity) < (was.max ?? Infinity)) return false;
  return !now.choices || (was.choices?.every((choice) => now.choices?.includes(choice)) ?? false);
}

/** The fields that could not hold all that they could before. */
export function narrowed(now: Fields, before: Fields): string[] {
  return Object.entries(before).flatMap(([model, fields]) =>
    Object.entries(fields).flatMap(([path, was]) => (holdsAllOf(now[model]?.[path], was) ? [] : `${model}: ${path}`)),
  );
}

const fileOf = (format: number, name: string) => join(ROOT, `tests/worlds/format-${format}`, name);

function linesOf(format: number, name: string): string[] {
  return existsSync(fileOf(format, name)) ? readText(fileOf(format, name)).trim().split("\n") : [];
}

export const promisedFields = (format: number): Fields =>
  Object.fromEntries(linesOf(format, "fields.jsonl").map((line) => JSON.parse(line)));

/** Actors, items, tokens, scenes and cards name these by their paths. */
export const promisedPictures = (format: number) => linesOf(format, "pictures.txt");

export const builtPictures = () => filesIn(DIST, ".svg");

/** Adds to what the format has promised. The caller has made sure that no field is narrowed. */
export function writePromises(format: number, fields: Fields) {
  const pictures = [...new Set([...promisedPictures(format), ...builtPictures()])].toSorted();
  const models = Object.entries(fields).map((entry) => JSON.stringify(entry));
  writeText(fileOf(format, "pictures.txt"), `${pictures.join("\n")}\n`);
  writeText(fileOf(format, "fields.jsonl"), `${models.join("\n")}\n`);
}
