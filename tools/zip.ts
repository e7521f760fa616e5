import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { SYSTEM_ID } from "../src/core/system.ts";
import { ROOT } from "./paths.ts";
import { systemFiles } from "./system-files.ts";

export const RELEASE = join(ROOT, "release");
export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/** With `system.json` at its root, as Foundry installs it. `manifest` stands in for the built one. */
export function zipSystem(built: string, into: string, manifest?: string): void {
  const entries = Object.fromEntries(systemFiles(built).map((file) => [file, readFileSync(join(built, file))]));
  if (manifest) entries["system.json"] = Buffer.from(manifest);
  mkdirSync(into, { recursive: true });
  // A fixed time makes two builds of one commit the same file.
  writeFileSync(join(into, ZIP_NAME), zipSync(entries, { mtime: "2000-01-01" }));
}
