import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Page, chromium } from "@playwright/test";
import { startTable } from "../../table/server/start.ts";
import { BROWSER_ARGS, findBrowser } from "../find-browser.mjs";
import { DIST, filesIn } from "../paths.ts";
import { OPENINGS, leaks } from "./leaks.ts";
import { copySystem } from "./system-copy.ts";

/** `key` names a function of `page/measures.ts`. Each is run at both sizes, and reported at the one `shown`. */
const MEASURES = [
  { key: "prepare", name: "Prepare a 50-item hero", goal: 1, sizes: [50, 500], shown: 0 },
  { key: "redraw", name: "Redraw its sheet after a wound", goal: 16, sizes: [50, 500], shown: 0 },
  { key: "clickToCard", name: "Click to card, 100 cards in the log", goal: 100, sizes: [100, 1000], shown: 0 },
  { key: "blast", name: "Settle a blast on 30 tokens", goal: 300, sizes: [10, 100, 30], shown: 2 },
  { key: "search", name: "Search in the compendium browser", goal: 16, sizes: [0], shown: 0 },
];

const rounded = (value: number): number => Number(value.toPrecision(value < 100 ? 2 : 3));

async function times(page: Page, only: string[]): Promise<Record<string, object>> {
  const rows: Record<string, object> = {};
  for (const { key, name, goal, sizes, shown } of MEASURES) {
    if (only.length > 0 && !only.includes(key)) continue;
    const results: number[][] = [];
    for (const size of sizes) results.push(await page.evaluate<number[]>(`bench.${key}(${size})`));
    const [system = 0, baseline = 0] = results[shown] ?? [];
    const [small = 0, large] = results.map(([ms]) => ms);
    const growth = large && { "ten times the size": `${rounded(large / small)}×` };
    rows[name] = { ms: rounded(system), baseline: rounded(baseline), goal, ...growth };
  }
  return rows;
}

function scriptSizes(): Record<string, object> {
  const kB = ({ length }: Buffer): number => Math.round(length / 1000);
  const rows = filesIn(join(DIST, "scripts")).map((file): [string, object] => {
    const script = readFileSync(join(DIST, "scripts", file));
    return [file.replace(/-[\w-]{8}\.mjs$/, ""), { kB: kB(script), gzipped: kB(gzipSync(script)) }];
  });
  return Object.fromEntries(rows);
}

const scratch = mkdtempSync(join(tmpdir(), "four-kingdoms-bench-"));
const system = join(scratch, "four-kingdoms");
await copySystem(system);
const table = await startTable({ system, world: join(scratch, "world"), generation: 14, port: 0 });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.on("pageerror", (error) => console.error(error));
  await page.goto(`${table.url}/?user=gm`);
  await page.waitForSelector("body[data-ready]");
  await Promise.all([page.waitForEvent("load"), page.evaluate('game.settings.set("four-kingdoms", "game", "zhita")')]);
  await page.waitForSelector("body[data-ready] [data-tool=rulesJournal]");
  console.log(`Medians on the practice table: Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table(scriptSizes());
  const only = process.argv.slice(2);
  console.table(await times(page, only));
  if (only.length === 0 || only.includes("leaks")) {
    console.log(`Opening and closing the sheet ${OPENINGS} times:`);
    console.table(await leaks(page));
  }
} finally {
  await browser.close();
  await table.close();
  rmSync(scratch, { recursive: true, force: true });
}
