import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

export const WOLF_ID = "wolf000000000001";

/** Builds the fixture system in a new temporary folder, which the caller removes. */
export async function buildFixture({ manifest = {}, coreVersion = "13.351" } = {}): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "table-fixture-"));
  cpSync(fileURLToPath(new URL("fixture", import.meta.url)), folder, { recursive: true });
  const path = join(folder, "system.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...manifest }));

  const id = "fang000000000001";
  const fang = { _id: id, _key: `!actors.items!${WOLF_ID}.${id}`, name: "Fang", type: "gear", _stats: { coreVersion } };
  const wolf = {
    _id: WOLF_ID,
    _key: `!actors!${WOLF_ID}`,
    name: "Wolf",
    type: "hero",
    system: { rank: 2 },
    items: [fang],
  };
  mkdirSync(join(folder, "sources"));
  writeFileSync(join(folder, "sources", "wolf.json"), JSON.stringify(wolf));
  await compilePack(join(folder, "sources"), join(folder, "packs", "foes"));
  return folder;
}
