import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT, filesIn, readText } from "../paths.ts";
import { BaseEntries, isGameFolder } from "./base-entries.ts";
import { amakeTypes } from "./amake.ts";
import { type Bilingual, type Entry, type EntryType, checked, entryFile, gameFile } from "./entry.ts";
import { odessaTypes } from "./odessa.ts";
import { oldschoolTypes } from "./oldschool.ts";
import { type RulePage, readRulePages } from "./rule-pages.ts";
import { type TableEntry, tableFile } from "./tables.ts";
import { zhitaTypes } from "./zhita.ts";

const ENTRY_TYPES: Record<string, Record<string, EntryType>> = {
  zhita: zhitaTypes,
  oldschool: oldschoolTypes,
  odessa: odessaTypes,
  amake: amakeTypes,
};

export interface Subject {
  name: string;
  type: "Actor" | "Item" | "RollTable";
  label: Bilingual;
  players: boolean;
  files: { path: string; folder: Bilingual | undefined; entries: Entry[]; tables: TableEntry[] }[];
}

export interface GameSources {
  key: string;
  label: Bilingual;
  types: Record<string, EntryType>;
  subjects: Subject[];
  rules: RulePage[];
}

function readGame(root: string, key: string): GameSources {
  const { label, base, packs } = checked(gameFile, parse(readText(root, key, "packs.yaml")), `${key}/packs.yaml`);
  const shared = new BaseEntries(root);
  const subjects = Object.entries(packs).map(([name, pack]): Subject => {
    const files = filesIn(join(root, key, name), ".yaml").map((file) => {
      const path = `${key}/${name}/${file}`;
      const source: unknown = parse(readText(root, path), { merge: true });
      if (pack.type === "RollTable")
        return { path, folder: undefined, entries: [], ...checked(tableFile, source, path) };
      const { folder, entries } = checked(entryFile, shared.spelledOut(source, key, path), path);
      return { path, folder, entries, tables: [] };
    });
    const keys = files.flatMap((file) => [...file.entries, ...file.tables].map((entry) => entry.key));
    const repeated = keys.find((each, index) => keys.indexOf(each) !== index);
    if (repeated) throw new Error(`${key}/${name} has two entries with the key "${repeated}"`);
    return { ...pack, name, files };
  });
  return { key, label, types: ENTRY_TYPES[key] ?? {}, rules: readRulePages(root, key, base), subjects };
}

/** Every game's YAML entries, with their outer shape checked. */
export function readSources(root = join(ROOT, "packs")): GameSources[] {
  return readdirSync(root)
    .filter((folder) => isGameFolder(root, folder))
    .toSorted()
    .map((key) => readGame(root, key));
}
