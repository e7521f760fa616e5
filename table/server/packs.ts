/** Reads a system's LevelDB packs into memory. */
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { INDEX_FIELDS, type PackMetadata } from "../common/protocol.ts";
import { isNewerVersion, isValidId } from "../common/utils/helpers.ts";
import { type Data, dataOf, getProperty, recordsOf, textOf } from "../common/utils/objects.ts";

export interface Pack {
  documents: Data[];
  folders: Data[];
}

export function indexOf({ documents }: Pack): Data[] {
  return documents.map((source) => Object.fromEntries(INDEX_FIELDS.map((key) => [key, source[key]])));
}

export function matches(source: Data, query: Data): boolean {
  return Object.entries(query).every(([path, wanted]) => {
    if (!path.endsWith("__in")) return getProperty(source, path) === wanted;
    return Array.isArray(wanted) && wanted.includes(getProperty(source, path.slice(0, -"__in".length)));
  });
}

/** Foundry migrates an entry up to its own version, and fails on one from a newer version. */
function checkEntry(source: Data, pack: string, core: string): void {
  const where = `The entry ${textOf(source._key)} of the pack ${pack}`;
  const stamp = textOf(getProperty(source, "_stats.coreVersion"));
  if (!isValidId(source._id)) throw new Error(`${where} has no valid _id.`);
  if (stamp && isNewerVersion(stamp, core)) throw new Error(`${where} is from Foundry ${stamp}, newer than ${core}.`);
  delete source._key;
  for (const child of Object.values(source).flatMap(recordsOf)) if ("_key" in child) checkEntry(child, pack, core);
}

async function readPack(database: string, scratch: string, name: string, core: string): Promise<Pack> {
  // Opening a database rewrites its files, so the system's own are never opened.
  await cp(database, scratch, { recursive: true });
  const entries: Data[] = [];
  const transformEntry = (entry: unknown): Promise<false> => {
    entries.push(dataOf(entry));
    return Promise.resolve(false);
  };
  await extractPack(scratch, `${scratch}-unused`, { transformEntry });
  const pack: Pack = { documents: [], folders: [] };
  for (const entry of entries) {
    pack[textOf(entry._key).startsWith("!folders!") ? "folders" : "documents"].push(entry);
    checkEntry(entry, name, core);
  }
  return pack;
}

export async function readPacks(system: string, packs: PackMetadata[], core: string): Promise<Map<string, Pack>> {
  const scratch = await mkdtemp(join(tmpdir(), "table-packs-"));
  const loaded = new Map<string, Pack>();
  try {
    for (const { id, name, path } of packs) {
      const database = join(system, path);
      const compiled = existsSync(join(database, "CURRENT"));
      if (!compiled) console.warn(`The pack ${name} is not compiled, so it is empty.`);
      loaded.set(
        id,
        compiled ? await readPack(database, join(scratch, name), name, core) : { documents: [], folders: [] },
      );
    }
    return loaded;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
