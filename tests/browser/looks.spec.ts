/** Contrast, labels and clipping of each window, in both themes and in Russian, which runs longer. */
import { expect } from "@playwright/test";
import { GORES_TWICE } from "../support/faces.ts";
import { looksChecker } from "../support/looks.ts";
import { test } from "../support/zhita-world.ts";

for (const theme of ["light", "dark"] as const) {
  test(`windows and cards are readable in the ${theme} theme`, async ({ world }) => {
    const user = await world.join({ user: "gm2", lang: "ru" });
    const { page } = user;
    const check = await looksChecker(user, theme);

    const hero = await world.hero({ system: { wounds: 1 }, items: { pistol: {}, "copper-mail": { carry: "worn" } } });
    const boar = await world.place({ key: "boar", at: [1, 0] });
    await world.attack(world.gm, boar, "Tusks", [hero], GORES_TWICE);
    await user.openTab("chat");
    await user.toggleStatus(user.token(hero.name), "shaken");
    await world.target(user, boar);
    for (const [name, placed] of Object.entries({
      creature: await world.place({ key: "whale-tail", at: [3, 3] }),
      hero,
    })) {
      await user.closeWindows();
      const sheet = await world.sheet(user, placed);
      for (const tab of await sheet.locator(".fk-tabs a").all()) {
        await tab.click();
        await check(`${name}-${await tab.getAttribute("data-tab")}`);
      }
      await sheet.locator("a[data-tab=main]").click();
      await sheet.locator("[data-action=toggleMode]").click();
      await expect(sheet.locator("[data-pick-image]")).toBeVisible();
      await check(`${name}-edit`);
      await sheet.locator("[data-action=toggleMode]").click();
    }
    await world.dialog((await world.sheet(user, hero)).locator(".fk-attack > .fk-roll").first());
    await expect(page.locator(".fk-roll-dialog")).toBeVisible();
    await check("dialog");
    await page.locator(".fk-footer [data-action=cancel]").click();

    await (await world.sheet(user, hero, "gear")).locator(".fk-item", { hasText: "Pistol" }).locator("a").click();
    await expect(page.locator(".fk-item-sheet")).toBeVisible();
    await check("item");
    await page.locator(".fk-item-sheet [data-action=toggleMode]").click();
    await expect(page.locator(".fk-item-sheet [data-pick-image]")).toBeVisible();
    await check("item-edit");

    await user.closeWindows();
    for (const button of await page.locator("#scene-controls [data-tool]").all()) {
      await button.click();
      await expect(page.locator(".fk.application, .journal-sheet")).toBeVisible();
      await check(`tool-${await button.getAttribute("data-tool")}`);
      await user.closeWindows();
    }
    await user.pressTool("createHero");
    await page.locator(".fk-creation [data-action=random]").click();
    await expect(page.locator("[data-budget=attributes] strong")).toHaveText("0");
    for (const step of await page.locator(".fk-creation [data-key]").all()) {
      await step.click();
      await expect(step).toHaveAttribute("aria-current", "step");
      await check(`creation-${await step.getAttribute("data-key")}`);
    }
    await page.context().close();
  });
}
