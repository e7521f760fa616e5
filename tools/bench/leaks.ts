import type { CDPSession, Page } from "@playwright/test";

const WARM_UP = 50;
export const OPENINGS = 200;
const COUNTED = { JSEventListeners: "Listeners", Nodes: "DOM nodes", JSHeapUsedSize: "Heap bytes" };

async function counts(session: CDPSession): Promise<Map<string, number>> {
  // What one collection frees can hold the last reference to more.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  return new Map(metrics.map(({ name, value }) => [name, value]));
}

/** What the page holds before and after a sheet is opened and closed many times. */
export async function leaks(page: Page): Promise<Record<string, { before?: number; after?: number }>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await page.evaluate(`bench.openAndClose(${WARM_UP})`);
  const before = await counts(session);
  await page.evaluate(`bench.openAndClose(${OPENINGS})`);
  const after = await counts(session);
  return Object.fromEntries(
    Object.entries(COUNTED).map(([key, name]) => [name, { before: before.get(key), after: after.get(key) }]),
  );
}
