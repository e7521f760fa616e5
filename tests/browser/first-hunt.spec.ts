/** From an empty world to wounds dealt, rerolled, undone and soaked, all by clicking. */
import { expect, test } from "@playwright/test";
import { TablePage, freeDice, loadDice } from "../support/table-page.ts";
import { openTable, untilReady } from "../support/table.ts";
import { lastCard, shoot, stat } from "../support/system-page.ts";

const WORDS = {
  en: {
    game: "Zhita and the Four Kingdoms",
    hero: "Ila Tavi",
    mammoth: "Mammoth",
    boar: "Boar",
    gear: ["Spear", "Medium Shield", "Copper Cuirass"],
    tusks: "Tusks",
    light: "Light overload",
    hit: "Hit",
    raise: "Hit with a raise",
    miss: "Miss",
    parry: "against Parry 5",
    shaken: "Shaken",
    down: "2 wounds: incapacitated",
    waiting: "Waiting for: Ila Tavi",
    oneWound: "Shaken and 1 wound",
    recovered: "No longer Shaken",
    undone: "Undone by the GM.",
  },
  ru: {
    game: "Жита и четыре царства",
    hero: "Ила Тави",
    mammoth: "Мамонт",
    boar: "Кабан",
    gear: ["Копьё", "Средний щит", "Медная кираса"],
    tusks: "Бивни",
    light: "Лёгкая перегрузка",
    hit: "Попадание",
    raise: "Попадание с подъёмом",
    miss: "Промах",
    parry: "против Защиты 5",
    shaken: "Шок",
    down: "2 раны: при смерти",
    waiting: "Ждём решения: Ила Тави",
    oneWound: "Шок и 1 рана",
    recovered: "Шок снят",
    undone: "Отменено ведущим.",
  },
};

for (const generation of [13, 14] as const) {
  for (const lang of ["en", "ru"] as const) {
    test(`the first hunt, on v${generation} in ${lang}`, async ({ browser }) => {
      const words = WORDS[lang];
      const table = await openTable({ system: "dist", generation });
      const gm = new TablePage(await table.join(browser, { user: "gm", lang }));
      const { hero } = words;
      const [firstBoar, secondBoar] = [`${words.boar} (1)`, `${words.boar} (2)`];
      const mammoth = `${words.mammoth} (1)`;

      await test.step("the GM picks Zhita", async () => {
        const welcome = gm.page.locator("#fk-welcome");
        await expect(welcome).toContainText(words.game);
        await expect(welcome.locator(`[name=language][value=${lang}]`)).toBeChecked();
        await shoot(gm, `${lang}-welcome`);
        await Promise.all([gm.page.waitForEvent("load"), welcome.locator("[data-game=zhita]").click()]);
        await untilReady(gm.page);
        const packs = (await gm.openTab("compendium")).locator("[data-pack]:visible");
        await expect(packs).toHaveCount(10);
        await expect(packs.and(gm.page.locator(`[data-pack$="-${lang}"]`))).toHaveCount(10);
      });

      await test.step("creatures land on the map with their printed numbers", async () => {
        const bestiary = `zhita-bestiary-${lang}`;
        await gm.dragFromPack(bestiary, words.mammoth, [4, 12]);
        await gm.dragFromPack(bestiary, words.boar, [1, 7]);
        await expect(gm.token(firstBoar)).toBeVisible();
        await gm.dragFromPack(bestiary, words.boar, [2, 7]);
        await expect(gm.token(secondBoar)).toBeVisible();
        await gm.closeWindows();
        await gm.dragFromDirectory("actors", hero, [2, 9]);
        await expect((await gm.openTab("actors")).locator(`[data-name="${words.boar}"]`)).toHaveCount(1);

        const [big, small] = [await gm.token(mammoth).boundingBox(), await gm.token(firstBoar).boundingBox()];
        expect(Math.round((big?.width ?? 0) / (small?.width ?? 1))).toBe(4);
        await expect(gm.token(mammoth).locator("img").first()).toHaveAttribute("src", /tokens\/mammoth\.svg$/);
        const sheet = await gm.openSheet(gm.token(mammoth));
        await expect(stat(sheet, "parry")).toHaveText("6");
        await expect(stat(sheet, "toughness")).toHaveText("14+2");
        await expect(stat(sheet, "pace")).toHaveText("8");
        await expect(sheet.locator(".fk-band")).toHaveText(["150", "300", "600"]);
        await expect(sheet.locator("[data-subject=strength]")).toContainText("d12+4");
        await shoot(gm, `${lang}-mammoth`);
        await gm.closeWindows();
      });

      const player = new TablePage(await table.join(browser, { user: "player", lang }));
      const sheet = await player.openEntry("actors", hero);
      const heads = sheet.locator(".fk-supply[data-supply=driedHead] strong");
      const spear = sheet.locator(".fk-attack > .fk-roll", { hasText: words.gear[0] });

      await test.step("the player equips their hero", async () => {
        // Fighting d8 and a cloth loincloth; Vigor d6; Strength d8 carries 8 hens.
        await expect(stat(sheet, "parry")).toHaveText("7");
        await expect(stat(sheet, "toughness")).toHaveText("5");
        await expect(stat(sheet, "load")).toHaveText("3");
        for (const name of words.gear)
          await player.dragFromPack(`zhita-gear-${lang}`, name, sheet.locator(".fk-sheet"));
        await player.page.locator('.compendium-window [data-action="close"]').click();
        for (const [index, carry] of ["oneHand", "oneHand", "worn"].entries()) {
          await sheet.locator(".fk-item", { hasText: words.gear[index] }).locator(`[data-carry=${carry}]`).click();
        }
        await expect(stat(sheet, "parry")).toHaveText("8");
        await expect(stat(sheet, "toughness")).toHaveText("5+3");
        await expect(sheet.locator(".fk-armor strong")).toHaveText(["3", "0", "3", "0", "0"]);
        await expect(stat(sheet, "load")).toHaveText("16");
        await expect(sheet.locator(".fk-load-level")).toHaveText(words.light);
        await shoot(player, `${lang}-gear`);
        await sheet.locator("a[data-tab=main]").click();
        await expect(stat(sheet, "pace")).toHaveText("4");
        const overflow = await sheet.locator(".tab.active").evaluate((tab) => tab.scrollHeight - tab.clientHeight);
        expect(overflow, "the first tab needs no scrolling").toBe(0);
      });

      await test.step("one click hits a boar, and that boar alone", async () => {
        await player.target(player.token(secondBoar));
        // A d8 or a d6 reaches Parry 5 with 1 − 4/8 × 4/6.
        await expect(spear.locator(".fk-chance")).toHaveText("67%");
        await spear.hover();
        await expect(player.tooltip).toContainText("67%");
        await shoot(player, `${lang}-odds`);
        // The d8 aces to 10, a raise over Parry 5; the wild die aces to 7. Damage 3 + 2 + 2 is 7 against Toughness 6.
        await loadDice(player.page, [
          [8, 8],
          [2, 8],
          [6, 6],
          [1, 6],
          [3, 8],
          [2, 6],
          [2, 6],
        ]);
        await spear.click();
        await expect.poll(() => gm.statuses(gm.token(secondBoar))).toEqual(["shaken"]);
        expect(await gm.statuses(gm.token(firstBoar))).toEqual([]);
        await gm.openTab("chat");
        for (const user of [player, gm]) {
          await expect(lastCard(user).locator(".fk-faces")).toHaveText(["8+2", "6+1", "3", "2", "2"]);
          await expect(lastCard(user).locator(".fk-total strong")).toHaveText(["10", "7"]);
          await expect(lastCard(user).locator(".fk-verdict strong")).toHaveText([words.raise, words.shaken]);
          await expect(lastCard(user)).toContainText(words.parry);
        }
      });

      await test.step("a head turns a miss into a kill, and the GM undoes it", async () => {
        await player.target(player.token(firstBoar));
        await loadDice(player.page, [
          [2, 8],
          [3, 6],
        ]);
        await spear.click();
        await expect(lastCard(player).locator(".fk-verdict strong")).toHaveText([words.miss]);
        // 6 hits. Damage 7 + (6 + 1) is 14: two raises over Toughness 6.
        await loadDice(player.page, [
          [6, 8],
          [1, 6],
          [7, 8],
          [6, 6],
          [1, 6],
        ]);
        await lastCard(player).locator('[data-value^="reroll"]').click();
        await expect(lastCard(player).locator(".fk-verdict strong")).toHaveText([words.hit, words.down]);
        await expect(heads).toHaveText("1");
        await expect.poll(() => player.statuses(player.token(firstBoar))).toContain("incapacitated");
        await shoot(player, `${lang}-reroll`);

        await expect(lastCard(player).locator("[data-answer=undo]")).toHaveCount(0);
        await lastCard(gm).locator("[data-answer=undo]").click();
        await expect(lastCard(player)).toContainText(words.undone);
        await expect.poll(() => player.statuses(player.token(firstBoar))).toEqual([]);
        expect(await player.statuses(player.token(secondBoar))).toEqual(["shaken"]);
        await expect(heads).toHaveText("2");
      });

      await test.step("the mammoth gores the hero, who soaks and recovers", async () => {
        await gm.pressTool("fourKingdomsTurns");
        const turns = gm.page.locator("#fk-turns");
        await turns.locator("[data-action=join]").click();
        await gm.page.locator(".fk-footer [type=submit]").click();
        await expect(turns.locator("[aria-current]")).toHaveAttribute("data-side", "party");
        await turns.locator("[data-step=nextSide]").click();
        await expect(turns.locator("[aria-current]")).toHaveAttribute("data-side", "enemies");
        await gm.closeWindows();

        await gm.target(gm.token(hero));
        const beast = await gm.openSheet(gm.token(mammoth));
        // An Extra has no wild die: 8 + 1 hits Parry 8. Damage 7 + 5 + 4 is 16: two raises over Toughness 5 + 3.
        await loadDice(gm.page, [
          [8, 8],
          [1, 8],
          [7, 12],
          [5, 8],
        ]);
        await beast.locator(".fk-attack > .fk-roll", { hasText: words.tusks }).click();
        const blow = player.page.locator("#chat .fk-card").nth(2);
        await expect(blow).toContainText(words.waiting);
        await expect(sheet.locator(".fk-vitals .fk-pip[aria-pressed=true]")).toHaveCount(0);
        await shoot(player, `${lang}-soak`);

        await loadDice(player.page, [
          [5, 6],
          [2, 6],
        ]);
        await blow.locator('[data-value^="soak"]').click();
        await expect(gm.page.locator("#chat .fk-card").nth(2)).toContainText(words.oneWound);
        await expect(sheet.locator(".fk-vitals .fk-pip[aria-pressed=true]")).toHaveCount(1);
        await expect(heads).toHaveText("1");
        await expect.poll(() => gm.statuses(gm.token(hero))).toEqual(["shaken"]);

        // Agility keeps the hero off the tusks.
        await loadDice(player.page, [
          [7, 8],
          [2, 6],
        ]);
        await lastCard(player).locator("[data-answer=choose]").click();
        await expect(lastCard(gm).locator(".fk-total strong")).toBeVisible();

        await gm.combat("nextTurn");
        await sheet.locator("[data-action=openTurns]").click();
        await player.page.locator("#fk-turns [data-step=take]").click();
        // Spirit d4 shows 2 and the wild die 5; the wound takes that to 4.
        await loadDice(player.page, [
          [2, 4],
          [5, 6],
        ]);
        await expect(lastCard(player).locator("[data-value=roll]")).toBeVisible();
        await shoot(player, `${lang}-recover`);
        await lastCard(player).locator("[data-value=roll]").click();
        await expect(lastCard(player)).toContainText(words.recovered);
        await expect(lastCard(player).locator(".fk-total strong")).toHaveText("4");
        await expect.poll(() => gm.statuses(gm.token(hero))).toEqual([]);
        await gm.openTab("chat");
        await gm.pressTool("fourKingdomsTurns");
        await shoot(gm, `${lang}-gm`);
        expect([await freeDice(gm.page), await freeDice(player.page)]).toEqual([0, 0]);
      });

      await test.step("a restart leaves everything as it was", async () => {
        const cards = await player.page.locator("#chat .fk-card").allInnerTexts();
        expect(cards).toHaveLength(5);
        await table.restart();
        await expect.poll(() => player.page.locator("#chat .fk-card").allInnerTexts()).toEqual(cards);
        await expect(player.page.locator("#fk-turns [data-state=acting]")).toContainText(hero);
        await expect(player.page.locator("#fk-turns h2")).toContainText("2");
        await expect.poll(() => gm.statuses(gm.token(secondBoar))).toEqual(["shaken"]);
        expect(await gm.statuses(gm.token(firstBoar))).toEqual([]);
        await player.openEntry("actors", hero);
        await expect(stat(sheet, "toughness")).toHaveText("5+3");
        await expect(sheet.locator(".fk-vitals .fk-pip[aria-pressed=true]")).toHaveCount(1);
        await expect(heads).toHaveText("1");
      });

      expect(table.errors).toEqual([]);
      await table.close();
    });
  }
}
