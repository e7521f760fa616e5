import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Plugin, build } from "vite";
import { DIST, ROOT, writeText } from "./paths.ts";

async function library(entry: string, fileName: string, outDir = DIST, plugins: Plugin[] = []): Promise<void> {
  await build({
    plugins,
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      lib: { entry, formats: ["es"], fileName: () => fileName },
      // Foundry saves a user's choice of sheet under its class name.
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
}

/** The migration test makes a build of its own, in another folder and with one file swapped. */
export async function bundleSystem(outDir = DIST, plugins: Plugin[] = []): Promise<void> {
  await library("src/main.ts", "system.mjs", outDir, plugins);
}

export async function bundleRules(): Promise<void> {
  await library("src/rules.ts", "rules.mjs");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.declarations.json"], { cwd: ROOT, stdio: "inherit" });
  writeText(join(DIST, "rules.d.mts"), 'export * from "./types/rules.js";\n');
}

/** The `four-kingdoms` command. The packages it imports are the run-time dependencies. */
export async function bundleCommand(): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    build: {
      ssr: "tools/command.ts",
      outDir: "build",
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "command.mjs", codeSplitting: false } },
    },
  });
}
