/** Pieces of content schemas that every game uses. */
import * as z from "zod";
import { readFormula } from "../../src/core/rules/typed.ts";
import { bilingual } from "./entry.ts";

const NAME_ON_HOVER = 30;
export const DISPOSITION = { hostile: -1, friendly: 1 };

export const token = { lockRotation: true, displayName: NAME_ON_HOVER };

export const count = z.int().min(0);

export const formula = z.string().refine((text) => {
  try {
    return Boolean(readFormula(text));
  } catch {
    return false;
  }
}, "is not a damage formula");

/** `switchable` are the stats that may have a `when`; on any other the modifier would never apply. */
export function declaredModifiers(stats: readonly string[], switchable: readonly string[]): z.ZodType {
  const modifier = z.strictObject({
    stat: z
      .string()
      .refine((stat) => stats.includes(stat), { error: ({ input }) => `${JSON.stringify(input)} is not a stat` }),
    value: z.int(),
    when: bilingual.optional(),
  });
  return z
    .array(
      modifier
        .refine(({ stat, when }) => !when || switchable.includes(stat), "only a roll's modifier can have a `when`")
        .transform((each) => ({ ...each, when: each.when ?? "" })),
    )
    .default([]);
}
