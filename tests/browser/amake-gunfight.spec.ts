/** From an empty world to a gunfight on the tick clock, all by clicking. */
import { expect, test } from "@playwright/test";
import { d100, deed } from "../support/amake-world.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, verdicts } from "../support/system-page.ts";
import { TablePage, freeDice, loadDice } from "../support/table-page.ts";
import { openTable, untilReady } from "../support/table.ts";

const WORDS = {
  en: {
    hero: "Vera Lanskaya",
    gunman: "Gunman",
    pistol: "Light Pistol",
    revolver: "Heavy Revolver",
    tick: "Tick",
    hit: "Hit",
    dies: "Dies",
  },
  ru: {
    hero: "Вера Ланская",
    gunman: "Бандит",
    pistol: "Лёгкий пистолет",
    revolver: "Тяжёлый револьвер",
    tick: "Тик",
    hit: "Попадание",
    dies: "Погибает",
  },
};

for (const [generation, lang] of [
  [13, "en"],
  [13, "ru"],
  [14, "en"],
  [14, "ru"],
] as const) {
  test(`a gunfight, on v${generation} in ${lang}`, async ({ browser }) => {
    const words = WORDS[lang];
    const table = await openTable({ system: "dist", generation });
    const gm = new TablePage(await table.join(browser, { lang }));
    await gm.page.locator(".fk-welcome [name=heroes]").uncheck();
    await shoot(gm, `amake-welcome-${lang}`);
    await Promise.all([gm.page.waitForEvent("load"), gm.page.locator("[data-game=amake]").click()]);
    await untilReady(gm.page);
    await gm.dragFromPack(`amake-heroes-${lang}`, words.hero, [12, 3]);
    await gm.closeWindows();
    await gm.dragFromPack(`amake-bestiary-${lang}`, words.gunman, [16, 3]);
    await gm.closeWindows();
    await gm.assignCharacter(words.hero, "player");
    await gm.openTab("chat");
    const player = new TablePage(await table.join(browser, { user: "player", lang }));
    const foe = (user: TablePage) => user.page.locator(`.map-token[data-name^="${words.gunman}"]`);
    const clock = (user: TablePage) => user.page.locator(".fk-timeline");
    const ticks = (...numbers: number[]) =>
      expect(clock(player).locator(".fk-lane-tick")).toHaveText(numbers.map((each) => `${words.tick} ${each}`));

    await test.step("Initiative 37 acts on tick 0, and 25 on tick 2", async () => {
      await gm.pressTool("fourKingdomsTurns");
      await clock(gm).locator("[data-action=join]").click();
      await submit(gm).click();
      await ticks(0, 2);
      await expect(clock(player).locator(".fk-lane[aria-current]")).toContainText(words.hero);
    });

    await test.step("she draws and fires, 3 + 3 ticks, and 35 hits for 35", async () => {
      await player.target(foe(player));
      await loadDice(player.page, d100(35));
      await deed(clock(player), "attack", words.pistol).click();
      await expect(verdicts(lastCard(player)).first()).toHaveText(words.hit);
      await expect(lastCard(player).locator(".fk-readings dd")).toHaveText(["3", "5", "8", "35"]);
      await expect(lastCard(player).locator("summary strong")).toHaveText(["?", "80"]);
      await expect(lastCard(gm).locator("summary strong")).toHaveText(["20", "80"]);
      await ticks(2, 6);
    });

    await test.step("at Health 25 he shoots at 30 against Defence 30, and takes 4 + 1 ticks", async () => {
      await gm.target(gm.token(words.hero));
      await expect(deed(clock(gm), "attack", words.revolver)).toContainText("2%");
      await loadDice(gm.page, d100(30));
      await deed(clock(gm), "attack", words.revolver).click();
      await ticks(6, 7);
      await expect(lastCard(player).locator("summary")).toHaveCount(0);
      await shoot(gm, `amake-gunfight-gm-${lang}`);
    });

    await test.step("she pays Willpower, and flips a 72 that her wound would have missed with", async () => {
      const sheet = await player.openSheet(player.token(words.hero));
      await expect(stat(sheet, "maxHealth")).toHaveText("30");
      await expect(stat(sheet, "defence")).toHaveText("20");
      await deed(sheet, "attack", words.pistol).click({ modifiers: ["Shift"] });
      await player.page.locator("[data-path=will]").selectOption("determine");
      await loadDice(player.page, d100(72));
      await submit(player).click();
      await expect(offer(lastCard(player), "flip")).toContainText("27");
      await expect(stat(sheet, "maxWillpower")).toHaveText("5");
      await shoot(player, `amake-gunfight-player-${lang}`);
      await offer(lastCard(player), "flip").click();
      await expect(verdicts(lastCard(player)).last()).toHaveText(words.dies);
      await expect.poll(() => gm.statuses(foe(gm))).toEqual(["amakeDead"]);
      await expect(sheet.locator(".fk-rounds")).toHaveText("6/8");
    });

    await test.step("undo gives back the life, the round, the Willpower and the ticks", async () => {
      await tool(cards(gm).last(), "undo").click();
      await expect.poll(() => gm.statuses(foe(gm))).toEqual([]);
      await expect(player.page.locator(".fk-case .fk-rounds")).toHaveText("7/8");
      await expect(stat(player.page.locator(".fk-case"), "maxWillpower")).toHaveText("6");
      await ticks(6, 7);
    });

    await test.step("Foundry's own Next Turn waits a tick, and its tracker follows the clock", async () => {
      await gm.combat("nextTurn");
      await ticks(7, 7);
      await expect
        .poll(() => gm.page.evaluate(() => game.combat.turns.map(({ initiative }) => initiative)))
        .toEqual([7, 7]);
    });

    expect([await freeDice(gm.page), await freeDice(player.page), table.errors]).toEqual([0, 0, []]);
    await table.close();
  });
}
