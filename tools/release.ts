/** Makes a built system a GitHub release's two files: `tsx tools/release.ts REPOSITORY_URL TAG [BUILT] [INTO]`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { DIST, readText, writeText } from "./paths.ts";
import { RELEASE, ZIP_NAME, zipSystem } from "./zip.ts";

function release(repository = "", tag = "", built = DIST, into = RELEASE): void {
  const url = repository.replace(/(\.git)?\/?$/, "");
  if (!/^https:\/\/[\w.-]+(:\d+)?\/[\w.-]+\/[\w.-]+$/.test(url))
    throw new Error(`The repository must read like https://github.com/owner/name, but is "${repository}".`);
  if (!existsSync(join(built, "system.json"))) throw new Error("The system is not built yet. Run: npm run build");
  const manifest = z.looseObject({ version: z.string() }).parse(JSON.parse(readText(built, "system.json")));
  if (tag !== `v${manifest.version}`)
    throw new Error(`The tag must be v${manifest.version}, after the version in package.json, but is "${tag}".`);

  const urls = {
    url,
    // Foundry looks here for updates, so it must always be the newest release's.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${encodeURIComponent(tag)}/${ZIP_NAME}`,
    bugs: `${url}/issues`,
    changelog: `${url}/releases`,
  };
  const filled = `${JSON.stringify({ ...manifest, ...urls }, null, 2)}\n`;
  zipSystem(built, into, filled);
  writeText(join(into, "system.json"), filled);
  console.log(`Foundry will install it from ${urls.manifest}`);
}

try {
  release(...process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
