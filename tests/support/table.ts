/** Starts a practice table for a browser test, and lets users join it. */
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { buildTableIfStale } from "../../table/build.ts";
import { DEPRECATION_PREFIX, type Generation } from "../../table/common/strict.ts";
import { startTable } from "../../table/server/start.ts";
import { recordCards } from "./card-recorder.ts";
import { keptPacks } from "./kept-packs.ts";

export interface OpenOptions {
  /** The folder of a built system. */
  system: string;
  generation: Generation;
  /** A stored world to start from. It is copied, and so stays as it is. */
  world?: string;
  /** Errors that match are left out of `errors`. */
  tolerate?: RegExp[];
}

export interface JoinOptions {
  user?: "gm" | "gm2" | "player" | "player2";
  lang?: string;
}

export interface Table {
  url: string;
  /** The temporary folder that the world is stored in. */
  world: string;
  /** Uncaught errors, `console.error`, deprecation warnings and failed requests of every page. `splice(0)` takes them. */
  errors: string[];
  /** Opens a tab in a browser context of its own, and waits until the game is ready. */
  join(browser: Browser, options?: JoinOptions): Promise<Page>;
  /** Stops the server, starts it on the stored world, and loads the open pages again. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

const VIEWPORT = { width: 1366, height: 768 };

function watch(page: Page, report: (problem: string) => void): void {
  page.on("pageerror", (error) => report(error.stack ?? error.message));
  page.on("console", (message) => {
    // The browser's own line about a failed request names no address; the listeners below do.
    if (message.text().startsWith("Failed to load resource")) return;
    if (message.type() === "error" || message.text().startsWith(DEPRECATION_PREFIX)) report(message.text());
  });
  page.on("response", (response) => {
    if (response.status() >= 400) report(`${response.status()} ${response.url()}`);
  });
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText;
    // Leaving a page or replacing a picture aborts its requests.
    if (reason !== "net::ERR_ABORTED") report(`${reason} ${request.url()}`);
  });
}

/** Waits for a page that is loading, as after a setting that reloads it. */
export async function untilReady(page: Page): Promise<void> {
  const body = await page.waitForSelector("body[data-ready], body[data-failure]", {
    state: "attached",
    timeout: 60_000,
  });
  const failure = await body.getAttribute("data-failure");
  if (failure !== null) throw new Error(`The table did not start: ${failure}`);
  // The system's map tools appear when its game's script has arrived, which can be later.
  await page.waitForFunction(
    () =>
      game.system.id !== "four-kingdoms" ||
      !game.settings.get("four-kingdoms", "game") ||
      ui.controls.controls.tokens.tools.rulesJournal,
    null,
    { polling: 20 },
  );
}

/** Runs in a page before anything else. */
function countRequests() {
  globalThis.requestsSent = 0;
  globalThis.WebSocket = class extends WebSocket {
    send(data) {
      globalThis.requestsSent += 1;
      super.send(data);
    }
  };
}

/** The table writes a file for every change, which is much quicker in memory. */
const SCRATCH = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

let built: Promise<void> | undefined;

export async function openTable({ system, generation, world: stored, tolerate = [] }: OpenOptions): Promise<Table> {
  await (built ??= buildTableIfStale());
  const world = mkdtempSync(join(SCRATCH, "table-world-"));
  if (stored) cpSync(stored, world, { recursive: true });
  const options = { system: resolve(system), world, generation, packReader: keptPacks };
  let server = await startTable({ ...options, port: 0 });
  const { url } = server;
  const errors: string[] = [];
  const pages = new Map<Page, string>();

  return {
    url,
    world,
    errors,
    async join(browser, { user = "gm", lang = "en" } = {}) {
      const page = await (await browser.newContext({ viewport: VIEWPORT })).newPage();
      const address = `${url}/?user=${user}&lang=${lang}`;
      pages.set(page, address);
      await page.addInitScript(countRequests);
      if (user === "gm") await recordCards(page);
      watch(page, (problem) => {
        if (!tolerate.some((pattern) => pattern.test(problem))) errors.push(`[${user}] ${problem}`);
      });
      await page.goto(address);
      await untilReady(page);
      return page;
    },
    async restart() {
      const open = [...pages].filter(([page]) => !page.isClosed());
      for (const [page] of open) await page.goto("about:blank");
      await server.close();
      server = await startTable({ ...options, port: Number(new URL(url).port) });
      for (const [page, address] of open) {
        await page.goto(address);
        await untilReady(page);
      }
    },
    async close() {
      for (const page of pages.keys()) await page.context().close();
      await server.close();
      rmSync(world, { recursive: true, force: true });
    },
  };
}
