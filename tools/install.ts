import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { SYSTEM_ID } from "../src/core/system.ts";

function usualUserData(): string {
  if (process.platform === "win32")
    return join(process.env.LOCALAPPDATA ?? join(homedir(), "AppData/Local"), "FoundryVTT");
  if (process.platform === "darwin") return join(homedir(), "Library/Application Support/FoundryVTT");
  return join(process.env.XDG_DATA_HOME ?? join(homedir(), ".local/share"), "FoundryVTT");
}

/** Copies the built system into Foundry's user data folder, and returns where it went. */
export function install(system: string, userData: string | undefined): string {
  const folder = resolve(userData ?? usualUserData());
  if (!existsSync(join(system, "system.json"))) throw new Error("The system is not built yet. Run: npm run build");
  if (userData === undefined && !existsSync(join(folder, "Data"))) {
    throw new Error(`Foundry's user data is not at ${folder}. Name its folder: npx four-kingdoms install DIR`);
  }

  // The new copy is whole before the old one is touched, and neither stands in systems/ under another name.
  const target = join(folder, "Data/systems", SYSTEM_ID);
  const incoming = join(folder, "Data", `.${SYSTEM_ID}-new`);
  const outgoing = join(folder, "Data", `.${SYSTEM_ID}-old`);
  for (const leftover of [incoming, outgoing]) rmSync(leftover, { recursive: true, force: true });
  mkdirSync(join(folder, "Data/systems"), { recursive: true });
  cpSync(system, incoming, { recursive: true });
  if (existsSync(target)) renameSync(target, outgoing);
  renameSync(incoming, target);
  rmSync(outgoing, { recursive: true, force: true });
  return target;
}
