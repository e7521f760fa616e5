import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import * as z from "zod";
import { DIST, ROOT, readText, writeJson } from "../paths.ts";

const subtypes = z.record(z.string(), z.unknown());
const manifestSchema = z.looseObject({
  esmodules: z.array(z.string()),
  documentTypes: z.looseObject({ Actor: subtypes, Item: subtypes }),
});

/** The built system, with the benchmark's module and the baseline's subtypes added. */
export async function copySystem(folder: string): Promise<void> {
  cpSync(DIST, folder, { recursive: true });
  cpSync(join(ROOT, "tools/bench/page/list.hbs"), join(folder, "templates/list.hbs"));
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry: "tools/bench/page/main.ts", formats: ["es"], fileName: () => "bench.mjs" },
    },
  });
  const manifest = manifestSchema.parse(JSON.parse(readText(DIST, "system.json")));
  manifest.esmodules.push("bench.mjs");
  manifest.documentTypes.Actor.bare = {};
  manifest.documentTypes.Item.bare = {};
  writeJson(join(folder, "system.json"), manifest);
}
