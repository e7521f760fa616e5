/** From an empty world to a landed hit in each starter adventure, with every click counted. */
import { expect, test } from "@playwright/test";
import {
  FIRST_BLOW,
  HARM,
  beginAdventure,
  brief,
  harmOfFirstBlow,
  strikeFirstBlow,
} from "../support/adventure-page.ts";
import { looksChecker } from "../support/looks.ts";
import { lastCard, shoot, verdicts } from "../support/system-page.ts";
import { TablePage, freeDice } from "../support/table-page.ts";
import { openTable, untilReady } from "../support/table.ts";

/** `clicks` are those of the GM and the player together. A double click is two, and a drag one. */
const EVENINGS = [
  {
    game: "zhita",
    generation: 14,
    lang: "ru",
    title: "Охота на кита",
    tokens: 9,
    seen: 9,
    clicks: 4,
    hit: "Попадание",
  },
  { game: "odessa", generation: 13, lang: "en", title: "A Crate of Serum", tokens: 9, seen: 8, clicks: 4, hit: "Hit" },
  {
    game: "oldschool",
    generation: 14,
    lang: "en",
    title: "The Stolen Bell",
    tokens: 12,
    seen: 9,
    clicks: 13,
    hit: "Hit",
  },
  {
    game: "amake",
    generation: 13,
    lang: "ru",
    title: "Сороковая ночь",
    tokens: 8,
    seen: 8,
    clicks: 4,
    hit: "Попадание",
  },
] as const;

function countPresses() {
  const count = () => sessionStorage.setItem("clicks", String(Number(sessionStorage.getItem("clicks")) + 1));
  // On the document, as Playwright stops at the window a press that it has to try again.
  document.addEventListener("pointerdown", count, { capture: true });
}

/** The count lives in the tab's storage, so that it survives the reload. */
async function clickCounter({ page }: TablePage) {
  await page.addInitScript(countPresses);
  await page.evaluate(countPresses);
  return () => page.evaluate(() => Number(sessionStorage.getItem("clicks")));
}

const mapTokens = (user: TablePage) => user.page.locator(".map-token");

for (const { game: key, generation, lang, title, tokens, seen, clicks, hit } of EVENINGS) {
  test(`${key} goes from an empty world to a landed hit in ${clicks} clicks, on v${generation} in ${lang}`, async ({
    browser,
  }) => {
    const table = await openTable({ system: "dist", generation });
    const gm = new TablePage(await table.join(browser, { lang }));
    const gmClicks = await clickCounter(gm);
    await expect(gm.page.locator(`[data-adventure=${key}]`)).toContainText(title);
    await beginAdventure(gm, key);
    expect(await gmClicks()).toBe(1);
    await expect(brief(gm)).toContainText(title);
    await expect(brief(gm)).not.toContainText(/@\w+\[|FK\./);
    await expect(brief(gm).locator(".broken")).toHaveCount(0);
    await expect(mapTokens(gm)).toHaveCount(tokens);
    await shoot(gm, `adventure-${key}-gm`);

    const player = new TablePage(await table.join(browser, { user: "player", lang }));
    const playerClicks = await clickCounter(player);
    await expect(mapTokens(player)).toHaveCount(seen);
    await expect(player.page.locator("img.map-ground")).toHaveAttribute("src", new RegExp(`maps/${key}\\.svg$`));
    expect(
      await player.page.evaluate(() => ({
        hero: game.user.character.system.key,
        heroes: game.actors.filter(({ type }) => type.endsWith("Hero")).length,
        hexes: canvas.grid.isHexagonal,
        briefs: game.journal.filter(({ visible }) => visible).length,
      })),
    ).toEqual({ hero: FIRST_BLOW[key].hero, heroes: 4, hexes: key === "oldschool", briefs: 0 });
    await shoot(player, `adventure-${key}-player`);

    await strikeFirstBlow(gm, player, key);
    await expect(verdicts(lastCard(player)).first()).toHaveText(hit);
    await expect(lastCard(player).locator(".fk-warning")).toHaveCount(0);
    await expect.poll(() => harmOfFirstBlow(gm, key)).toMatchObject(HARM[key].after);
    expect((await gmClicks()) + (await playerClicks())).toBe(clicks);
    await shoot(player, `adventure-${key}-hit`);
    expect([await freeDice(gm.page), await freeDice(player.page), table.errors]).toEqual([0, 0, []]);
    await table.close();
  });
}

test("loading again finishes what was cut short, duplicates nothing and overwrites no edits", async ({ browser }) => {
  const table = await openTable({ system: "dist", generation: process.env.GENERATION === "13" ? 13 : 14 });
  const gm = new TablePage(await table.join(browser, { lang: "ru" }));
  const { page } = gm;
  for (const theme of ["light", "dark"] as const) await (await looksChecker(gm, theme))("welcome");
  const loadAgain = async () => {
    await gm.closeWindows();
    await (await gm.openTab("settings")).locator("[data-control=configure]").click();
    await page.locator('[data-control="four-kingdoms.welcome"]').click();
    await page.locator("[data-adventure=zhita]").click();
  };
  const world = () =>
    page.evaluate(() =>
      [game.actors, game.items, game.scenes, game.journal, game.users].map((each) =>
        each.map((document) => ({ ...document.toObject(), _stats: null, active: null })),
      ),
    );

  await test.step("a module stops the first load before the whale", async () => {
    await Promise.all([page.waitForEvent("load"), page.locator("[data-game=zhita]").click()]);
    await untilReady(page);
    await page.evaluate(() =>
      Hooks.on("preCreateActor", ({ system }) => system.key !== "whale-tail" || globalThis.mended === true),
    );
    await loadAgain();
    await expect(gm.notifications).toContainText("whale-tail");
    await expect(mapTokens(gm)).toHaveCount(5);
  });

  await test.step("the second adds the rest, around the two heroes that were dealt before", async () => {
    await page.evaluate(() => (globalThis.mended = true));
    await loadAgain();
    await expect(brief(gm)).toBeVisible();
    await expect(mapTokens(gm)).toHaveCount(9);
    expect(await page.evaluate(() => [game.actors.size, game.messages.size, game.journal.size])).toEqual([8, 1, 1]);
  });

  await test.step("the third only returns to the map", async () => {
    await page.evaluate(async () => {
      const scene = game.scenes.active;
      const placed = (key) => scene.tokens.find(({ actor }) => actor.system.key === key);
      const ila = placed("ila-tavi").actor;
      await ila.update({ name: "Ила", "system.skills.notice": 10 });
      await ila.items.find(({ system }) => system.key === "spear").delete();
      await placed("kesh-aria").update({ hidden: true });
      await placed("tumo-hodor").delete();
      await scene.update({ name: "Моё море" });
      await game.journal.contents[0].pages.contents[0].update({ "text.content": "<p>Мои заметки</p>" });
      await game.scenes.find((each) => each !== scene).activate();
    });
    await expect(mapTokens(gm)).toHaveCount(0);
    const edited = await world();
    await loadAgain();
    await expect(brief(gm)).toContainText("Мои заметки");
    await expect(mapTokens(gm)).toHaveCount(8);
    expect(await world()).toEqual(edited);
    await expect(gm.messages).toHaveCount(1);
  });

  expect(table.errors).toEqual([]);
  await table.close();
});
