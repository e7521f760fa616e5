import * as z from "zod/mini";
import { activeGame, contentLanguage } from "./games.ts";
import { Refusal } from "./rules/phrase.ts";
import type { Table, TableRow } from "./rules/table.ts";
import { type Formula, readFormula } from "./rules/typed.ts";
import { SYSTEM_ID } from "./system.ts";
import { inertMarkup } from "./platform/markup.ts";

const tableFlags = z.object({ entry: z.string() });
const rowFlags = z.object({ key: z.optional(z.string()), data: z.optional(z.record(z.string(), z.unknown())) });

/** Actions read the world without waiting, so the packs' tables are kept at hand. */
let packed: RollTable[] = [];

/** Loads the tables of this world's game that this user may read. */
export async function loadTables(): Promise<void> {
  const isOwn = (id: string): boolean =>
    id.startsWith(`${SYSTEM_ID}.${activeGame()?.key}-`) && id.endsWith(`-${contentLanguage()}`);
  const packs = game.packs.filter(
    (pack) => pack.documentName === "RollTable" && pack.visible && isOwn(pack.collection),
  );
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  packed = documents.flat().filter((each) => each instanceof RollTable);
}

function ownFlags(document: { flags: object }): unknown {
  return foundry.utils.getProperty(document.flags, SYSTEM_ID);
}

function plainTextOf(html: string): string {
  const spaced = html.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").replace(/<\/(p|li|div)>|<br\s*\/?>/g, " $&");
  return (inertMarkup(spaced).textContent ?? "").replace(/\s+/g, " ").trim();
}

function rowOf(result: TableResult): TableRow {
  const [from = 0, to = from] = result.range.flat();
  const { key = "", data = {} } = z.safeParse(rowFlags, ownFlags(result)).data ?? {};
  return { from, to, key, name: result.name, text: plainTextOf(result.description ?? ""), data };
}

function diceOf({ name, formula = "" }: RollTable, rows: TableRow[]): Formula {
  // Foundry leaves the formula blank for one die that spans the rows.
  const written = formula || `d${Math.max(0, ...rows.map(({ to }) => to))}`;
  try {
    const read = readFormula(written);
    if (read.dice.length > 0) return read;
  } catch {
    // Refused below, by the table's name.
  }
  throw new Refusal("tableFormula", { name, formula });
}

/** One of this game's tables, by its pack's subject and its key. A copy in the world stands in for the pack's. */
export function tableOf(subject: string, key: string): Table {
  const entry = `${activeGame()?.key}/${subject}/${key}`;
  const isWanted = (table: RollTable): boolean => z.safeParse(tableFlags, ownFlags(table)).data?.entry === entry;
  const original = packed.find(isWanted);
  const table = original && (game.tables.find(isWanted) ?? original);
  if (!table) throw new Refusal("noTable", { key });
  const rows = table.results.map(rowOf).toSorted((a, b) => a.from - b.from);
  return { name: table.name, img: table.img, ...diceOf(table, rows), rows };
}
