/** With `CARDS=DIR`, the browser tests leave every card that they settle in that folder, for `npm run cards` to pick from. */
import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";

/** Runs in a page before anything else. */
function reportCards() {
  const waiting = setInterval(() => {
    if (!globalThis.game?.ready) return;
    clearInterval(waiting);
    const report = ({ type, system }) => {
      if (type === "action" && system.stage === "settled" && !system.refusal)
        void globalThis.keepCard(game.settings.get("four-kingdoms", "game"), system.json);
    };
    for (const hook of ["createChatMessage", "updateChatMessage"]) Hooks.on(hook, report);
  }, 20);
}

export async function recordCards(page: Page) {
  const folder = process.env.CARDS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.exposeFunction("keepCard", (game: string, json: string) =>
    appendFileSync(join(folder, `${game}.${process.pid}.jsonl`), `${json}\n`),
  );
  await page.addInitScript(reportCards);
}
