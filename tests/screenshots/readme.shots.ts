/** Takes the README's pictures: a player's first blow in each starter adventure. CI does not run this. */
import { writeFileSync } from "node:fs";
import { type Page, expect, test } from "@playwright/test";
import { GAMES, beginAdventure, strikeFirstBlow } from "../support/adventure-page.ts";
import { lastCard, verdicts } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import { openTable } from "../support/table.ts";

const THEMES = { zhita: "light", odessa: "dark", oldschool: "light", amake: "dark" } as const;

/** Playwright itself writes only PNG and JPEG, which are larger. */
async function saveWebp(page: Page, path: string) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 70 });
  writeFileSync(path, data, "base64");
}

/** Leaves the sheet beside the chat, and the fighters in the middle of the map that is left. */
async function arrange(page: Page) {
  await page.setViewportSize({ width: 1680, height: 800 });
  await page.mouse.move(0, 0);
  await page.evaluate(async () => {
    for (const app of Array.from(foundry.applications.instances.values()))
      if (app.hasFrame && !app.document) await app.close({ animate: false });
    const { sheet } = game.user.character;
    const chat = document.querySelector("#sidebar").getBoundingClientRect().left;
    const left = chat - sheet.position.width - 8;
    sheet.setPosition({ left, top: 44 });
    const fighters = [game.user.character.getActiveTokens()[0], ...game.user.targets].map(({ center }) => center);
    const x = fighters.reduce((sum, each) => sum + each.x, 0) / fighters.length;
    const [from, to] = [left, chat].map((edge) => canvas.canvasCoordinatesFromClient({ x: edge / 2, y: 0 }).x);
    const { sceneY, sceneHeight } = canvas.dimensions;
    canvas.pan({ x: x + to - from, y: sceneY + sceneHeight * 0.56 });
    await document.fonts.ready;
  });
}

for (const lang of ["en", "ru"])
  for (const key of GAMES)
    test(`${key} in ${lang}`, async ({ browser }) => {
      const table = await openTable({ system: "dist", generation: 14 });
      const gm = new TablePage(await table.join(browser, { lang }));
      await beginAdventure(gm, key);
      await gm.page.evaluate(async () => {
        // Players see their odds only against creatures that they know.
        for (const { actor } of canvas.scene.tokens)
          if ("known" in actor.system) await actor.update({ "system.known": true });
        for (const message of game.messages.contents) await message.delete();
      });
      const player = new TablePage(await table.join(browser, { user: "player", lang }));
      const { page } = player;
      await player.setTheme(THEMES[key]);
      await player.openTab("chat");
      await strikeFirstBlow(gm, player, key);
      await expect(verdicts(lastCard(player)).first()).toBeVisible();
      await arrange(page);
      await saveWebp(page, `docs/images/${key}-${lang}.webp`);
      expect(table.errors).toEqual([]);
      await table.close();
    });
