import { type Modifier, modifier } from "./modifiers.ts";
import { type Tone, note, verdict } from "./outcome.ts";
import { say } from "./phrase.ts";
import type { ActionRecord } from "./record.ts";
import { type Step, joined, step, summedRoll } from "./steps.ts";
import type { Formula } from "./typed.ts";

export interface TableRow {
  from: number;
  to: number;
  /** What code knows it by. Blank for a row that only has words, such as one a GM added. */
  key: string;
  name: string;
  /** Plain text. */
  text: string;
  /** Whatever its game keeps with it. A GM can edit that, so it is parsed before use. */
  data: Record<string, unknown>;
}

/** A roll table as plain data, which a card can freeze. */
export interface Table extends Formula {
  name: string;
  img: string | null;
  rows: TableRow[];
}

/** A total past either end reads the row at that end. Null in a gap, which a GM's edits can leave. */
export function rowAt({ rows }: Table, total: number): TableRow | null {
  const within = Math.min(
    Math.max(total, Math.min(...rows.map(({ from }) => from))),
    Math.max(...rows.map(({ to }) => to)),
  );
  return rows.find(({ from, to }) => from <= within && within <= to) ?? null;
}

interface Drawing {
  /** Tells it from other rolls on a table in the same card. */
  slot?: string;
  modifiers?: Modifier[];
  tone?: Tone;
}

/** Rolls on a table and shows the row. Both the total and the row are null until the dice are rolled. */
export function tableRoll(
  record: ActionRecord,
  table: Table,
  { slot = "table", modifiers = [], tone = "plain" }: Drawing = {},
): Step & { total: number | null; row: TableRow | null } {
  const own = table.bonus === 0 ? [] : [modifier("tableBonus", table.bonus, { label: table.name })];
  const roll = summedRoll(record, { slot, label: table.name, sides: table.dice, modifiers: [...own, ...modifiers] });
  const { total } = roll;
  if (total === null) return { ...roll, row: null };
  const row = rowAt(table, total);
  const rows = row
    ? [...(row.name ? [verdict(row.name, tone)] : []), ...(row.text ? [note(row.text)] : [])]
    : [note(say("table.noRow", { number: total }))];
  return { ...joined(roll, step({ rows })), total, row };
}
