import * as z from "zod";
import type { Language } from "../../src/core/system.ts";
import { type Color, hasIcon } from "../art.ts";

export const bilingual = z.strictObject({ en: z.string().trim().min(1), ru: z.string().trim().min(1) });
export type Bilingual = z.infer<typeof bilingual>;

const key = z.string().regex(/^[a-z][a-z0-9-]*$/);
const data = z.record(z.string(), z.unknown());

const item = z.strictObject({
  key,
  type: z.string(),
  icon: z.string().refine(hasIcon, "is not in the game-icons set"),
  origin: z.enum(["book", "base", "house"]),
  name: bilingual,
  description: bilingual,
  /** Checked against the schema of its `type`. */
  system: data.default({}),
});

/** A copy of another entry, named as `subject/key`, with some of its `system` changed. */
const reference = z.strictObject({ use: z.string(), system: data.default({}) });

export const entry = item.extend({ items: z.array(z.union([reference, item])).default([]) });
export type ItemEntry = z.infer<typeof item>;
export type Entry = z.infer<typeof entry>;

export const entryFile = z.strictObject({ folder: bilingual.optional(), entries: z.array(entry) });

export const gameFile = z.strictObject({
  label: bilingual,
  /** The folder whose rules pages this game shares. */
  base: key.optional(),
  packs: z.record(
    key,
    z.strictObject({ type: z.enum(["Actor", "Item", "RollTable"]), label: bilingual, players: z.boolean() }),
  ),
});

/** How a game's entries of one subtype are checked and drawn. */
export interface EntryType {
  schema: z.ZodType<object>;
  color(system: Record<string, unknown>): Color;
  /** The keys of other entries of this subtype that an entry relies on. */
  references?(system: Record<string, unknown>): string[];
  /** For an actor. */
  token?(system: Record<string, unknown>): object;
}

/** Replaces each `{ en, ru }` pair inside an entry's data with one language's text. */
export function inLanguage(value: unknown, language: Language): unknown {
  if (Array.isArray(value)) return value.map((each) => inLanguage(each, language));
  const pair = bilingual.safeParse(value);
  if (pair.success) return pair.data[language];
  const object = data.safeParse(value);
  if (!object.success) return value;
  return Object.fromEntries(Object.entries(object.data).map(([name, each]) => [name, inLanguage(each, language)]));
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(`${where}:\n${z.prettifyError(result.error)}`);
  return result.data;
}
