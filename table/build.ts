/** Builds the practice table's page. Run it with `npx tsx table/build.ts`. */
import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { clientFolder, packageRoot } from "./package-root.ts";

export async function buildTable(): Promise<void> {
  // Every test worker imports this file, and seldom has to build.
  const { build } = await import("vite");
  // Built aside and swapped in, so that a running table never serves half a page.
  const staging = `${clientFolder()}-${process.pid}`;
  await build({
    configFile: false,
    root: join(packageRoot(), "table", "client"),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: staging,
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      sourcemap: true,
      chunkSizeWarningLimit: 2000,
      // Sheets and rolls are stored by the name of their class.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  rmSync(clientFolder(), { recursive: true, force: true });
  renameSync(staging, clientFolder());
}

export async function buildTableIfStale(): Promise<void> {
  const page = join(clientFolder(), "index.html");
  const builtAt = existsSync(page) ? statSync(page).mtimeMs : 0;
  const sources = join(packageRoot(), "table");
  const files = readdirSync(sources, { recursive: true, encoding: "utf8" });
  if (files.some((file) => statSync(join(sources, file)).mtimeMs > builtAt)) await buildTable();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildTable();
