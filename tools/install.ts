import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { SYSTEM_ID } from "../src/core/system.ts";
import { readText } from "./paths.ts";
import { systemFiles } from "./system-files.ts";

const manifestSchema = z.object({ id: z.string(), version: z.string().catch("0") });

/** Undefined for a file that is missing or broken. */
function readJson<Schema extends z.ZodType>(schema: Schema, ...path: string[]): z.infer<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(readText(...path).trim()));
  } catch {
    return undefined;
  }
}

function usualFolders(): string[] {
  if (process.platform === "win32")
    return [join(process.env.LOCALAPPDATA ?? join(homedir(), "AppData/Local"), "FoundryVTT")];
  if (process.platform === "darwin") return [join(homedir(), "Library/Application Support/FoundryVTT")];
  return [process.env.XDG_DATA_HOME || join(homedir(), ".local/share"), homedir()].map((at) => join(at, "FoundryVTT"));
}

/** A user who has moved their data has the new place noted in the usual one. */
function findUserData(): string {
  const options = z.object({ dataPath: z.string().min(1) });
  const folders = usualFolders().map((at) => resolve(at, readJson(options, at, "Config/options.json")?.dataPath ?? ""));
  const found = folders.find((folder) => existsSync(join(folder, "Data")));
  if (found) return found;
  throw new Error(
    `Foundry's user data is not at ${folders.join(" or ")}. Name its folder: npx four-kingdoms install DIR`,
  );
}

function namedUserData(given: string): string {
  if (given.trim() === "") throw new Error("The name of Foundry's user data folder is blank.");
  const folder = resolve(given);
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(data) === "Data" && existsSync(join(data, "systems")) && !existsSync(join(folder, "Data")))
    throw new Error(`${folder} is inside Foundry's user data. Name the folder that holds Data: ${dirname(data)}`);
  return folder;
}

/** The version that is installed, if any. Throws unless what stands there is a copy of this system, and no newer. */
function replaceable(target: string, version: string): string | undefined {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found || (found.isDirectory() && readdirSync(target).length === 0)) return undefined;
  const refusal = (reason: string): Error =>
    new Error(`${target} ${reason}, so it was left alone. Move it away, and install again.`);
  if (found.isSymbolicLink()) throw refusal("is a link");
  const installed = readJson(manifestSchema, target, "system.json");
  if (installed?.id !== SYSTEM_ID) throw refusal("is not the Four Kingdoms system");
  if (existsSync(join(target, ".git")) || existsSync(join(target, "package.json")))
    throw refusal("holds source code, which may be somebody's work");
  const release = (text: string): string => text.replace(/[-+].*/, "");
  if (release(installed.version).localeCompare(release(version), "en", { numeric: true }) > 0)
    throw refusal(`is version ${installed.version}, newer than this ${version}`);
  return installed.version;
}

export interface Installed {
  target: string;
  version: string;
  replaced: string | undefined;
}

/** Copies the built system into Foundry's user data folder. Whenever it fails, the older copy is whole. */
export function install(system: string, userData: string | undefined): Installed {
  const version = readJson(manifestSchema, system, "system.json")?.version;
  if (!version) throw new Error("The system is not built yet. Run: npm run build");
  const systems = join(userData === undefined ? findUserData() : namedUserData(userData), "Data/systems");
  const target = join(systems, SYSTEM_ID);
  // On the same disk as the target, so that a rename is all or nothing; a level down, so that Foundry sees no system.
  const staging = join(systems, `.${SYSTEM_ID}-install`);
  const [incoming, outgoing] = [join(staging, "new"), join(staging, "old")];
  const tidy = (): void => {
    if (existsSync(outgoing) && !existsSync(target)) renameSync(outgoing, target);
    rmSync(staging, { recursive: true, force: true });
  };

  mkdirSync(systems, { recursive: true });
  // An earlier run may have been killed between its two renames.
  tidy();
  const replaced = replaceable(target, version);
  try {
    for (const file of systemFiles(system)) cpSync(join(system, file), join(incoming, file));
    if (existsSync(target)) renameSync(target, outgoing);
    renameSync(incoming, target);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Error(`Could not install, and nothing was changed: ${cause}\nIf Foundry is running, stop it first.`, {
      cause: error,
    });
  } finally {
    tidy();
  }
  return { target, version, replaced };
}
