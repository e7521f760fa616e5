import * as z from "zod";
import { readFormula } from "../../src/core/rules/typed.ts";
import { bilingual, entry } from "./entry.ts";

const row = z.strictObject({
  /** One total, or the first and the last. */
  range: z.union([z.int().transform((total): [number, number] => [total, total]), z.tuple([z.int(), z.int()])]),
  key: z.string().min(1).optional(),
  name: bilingual,
  description: bilingual.optional(),
  /** For the game's code. */
  data: z.record(z.string(), z.unknown()).optional(),
});

/** What keeps the rows from answering every roll of the formula exactly once. */
function faultIn(formula: string, rows: z.infer<typeof row>[]): string | null {
  let next: number;
  let most: number;
  try {
    const { dice, bonus } = readFormula(formula);
    if (dice.length === 0) return `"${formula}" rolls no dice`;
    next = Math.min(dice.length + bonus, rows[0]?.range[0] ?? Infinity);
    most = dice.reduce((sum, sides) => sum + sides, bonus);
  } catch {
    return `"${formula}" is not a formula of plain dice`;
  }
  for (const [from, to] of rows.map(({ range }) => range)) {
    if (from > next) return `no row covers ${next}`;
    if (from < next) return `two rows cover ${from}`;
    if (to < from) return `the range ${from}–${to} runs backwards`;
    next = to + 1;
  }
  return next > most ? null : `no row covers ${next}`;
}

const table = entry
  .pick({ key: true, icon: true, origin: true, name: true, description: true })
  .extend({ formula: z.string(), rows: z.array(row) })
  .superRefine(({ key, formula, rows }, context) => {
    const fault = faultIn(formula, rows);
    if (fault) context.addIssue({ code: "custom", message: `in the table "${key}", ${fault}` });
  });

export type TableEntry = z.infer<typeof table>;

export const tableFile = z.strictObject({ tables: z.array(table) });
