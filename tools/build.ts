import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as sass from "sass";
import * as z from "zod";
import { adventureFile } from "../src/core/adventures/adventure.ts";
import { LANGUAGES, SYSTEM_ID } from "../src/core/system.ts";
import { buildTable } from "../table/build.ts";
import { type Art, artInCode, svgOf } from "./art.ts";
import { bundleCommand, bundleRules, bundleSystem } from "./bundles.ts";
import { adventureOf } from "./content/adventures.ts";
import { compile, contentOf } from "./content/packs.ts";
import { readSources } from "./content/sources.ts";
import { languageFile } from "./languages.ts";
import { DIST, ROOT, readText, writeJson, writeText } from "./paths.ts";
import { RELEASE, ZIP_NAME, zipSystem } from "./zip.ts";

const BUNDLED_PACKAGES = { morphdom: "LICENSE", zod: "LICENSE" };

function copyLicence(name: string, file: string): void {
  cpSync(join(ROOT, "node_modules", name, file), join(DIST, "licenses", `${name.replace(/^@.*\//, "")}.txt`));
}

function buildStyles(): void {
  const { css } = sass.compile(join(ROOT, "styles/main.scss"), { charset: false });
  writeText(join(DIST, "system.css"), `${css}\n`);
  for (const [, file = "", font] of css.matchAll(/fonts\/(([a-z-]+?)-(?:latin|cyrillic)-[\w-]+\.woff2)/g)) {
    cpSync(join(ROOT, `node_modules/@fontsource/${font}/files`, file), join(DIST, "fonts", file));
    copyLicence(`@fontsource/${font}`, "LICENSE");
  }
}

/** Where content and code name the same picture, the content's colour wins. */
function drawArt(inContent: Art[]): void {
  for (const art of [...artInCode(), ...inContent])
    writeText(join(DIST, art.shape, `${art.file ?? art.name}.svg`), svgOf(art));
}

async function buildContent(): Promise<void> {
  const { version } = z.object({ version: z.string() }).parse(JSON.parse(readText(ROOT, "package.json")));
  const manifest = z
    .looseObject({ compatibility: z.object({ minimum: z.string() }) })
    .parse(JSON.parse(readText(ROOT, "system.json")));
  const stats = { coreVersion: manifest.compatibility.minimum, systemId: SYSTEM_ID, systemVersion: version };
  const games = readSources();
  const { packs, packFolders, art } = contentOf(games, stats);
  for (const game of games)
    for (const language of LANGUAGES)
      writeJson(join(DIST, adventureFile(game.key, language)), adventureOf(game, language));
  for (const pack of packs) await compile(pack, DIST, join(ROOT, "build/packing"));
  rmSync(join(ROOT, "build/packing"), { recursive: true, force: true });
  drawArt(art);
  writeJson(join(DIST, "system.json"), {
    ...manifest,
    version,
    packs: packs.map((pack) => pack.manifest),
    packFolders,
  });
}

rmSync(DIST, { recursive: true, force: true });
await buildContent();
for (const language of LANGUAGES) writeJson(join(DIST, "lang", `${language}.json`), languageFile(language));
buildStyles();
for (const name of ["assets", "templates", "LICENSE", "README.md", "CREDITS.md"])
  cpSync(join(ROOT, name), join(DIST, name), { recursive: true });
for (const [name, file] of Object.entries(BUNDLED_PACKAGES)) copyLicence(name, file);
await bundleSystem();
await bundleRules();
zipSystem(DIST, RELEASE);
await buildTable();
await bundleCommand();
console.log(`Built dist/ and release/${ZIP_NAME}`);
