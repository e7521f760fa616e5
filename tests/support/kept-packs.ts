/** Opening every pack's database takes seconds, so the tests read those of one build once for each generation. */
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readPacks } from "../../table/server/packs.ts";
import { DIST, ROOT } from "../../tools/paths.ts";

export const keptPacks: typeof readPacks = async (system, packs, core) => {
  if (system !== DIST) return readPacks(system, packs, core);
  const built = statSync(join(DIST, "system.json")).mtimeMs;
  const file = join(ROOT, "build", `packs-as-read-by-${core}.json`);
  const kept = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : null;
  if (kept?.built === built) return new Map(kept.packs);
  const read = await readPacks(system, packs, core);
  // Another worker may be reading it, and a rename is atomic.
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify({ built, packs: [...read] }));
  renameSync(`${file}.${process.pid}`, file);
  return read;
};
