import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { startTable } from "../../table/server/start.ts";
import { BROWSER_ARGS, findBrowser } from "../find-browser.mjs";
import { DIST, ROOT } from "../paths.ts";

const scratch = mkdtempSync(join(tmpdir(), "four-kingdoms-bench-"));
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  build: {
    outDir: scratch,
    emptyOutDir: false,
    lib: { entry: "tools/bench/measure.ts", name: "bench", formats: ["iife"], fileName: () => "bench.js" },
  },
});
const table = await startTable({ system: DIST, world: join(scratch, "world"), generation: 14, port: 0 });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${table.url}/?user=gm`);
  await Promise.all([page.waitForEvent("load"), page.locator("[data-game=zhita]").click()]);
  await page.waitForSelector("body[data-ready]");
  await page.addScriptTag({ path: join(scratch, "bench.js") });
  const times = await page.evaluate<Record<string, number>>("bench.measure()");
  console.log(`Medians on the practice table: Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, { ms: Number(ms.toFixed(1)) }])));
} finally {
  await browser.close();
  await table.close();
  rmSync(scratch, { recursive: true, force: true });
}
