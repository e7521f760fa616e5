/** Contrast, labels and clipping of Old School's windows, in both themes and both languages. */
import { expect } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { d20, test } from "../support/oldschool-world.ts";

for (const [theme, lang] of [
  ["light", "ru"],
  ["dark", "en"],
] as const) {
  test(`Old School is readable in the ${theme} theme`, async ({ world }) => {
    const hero = await world.mage({
      system: { damage: 1, karma: 2, awarded: 2 },
      items: { dagger: {}, "feats/furious": {} },
    });
    const warrior = await world.warrior({ at: [3, 3] });
    const ogre = await world.place({ key: "ogre", at: [3, 2] });
    await world.place({ key: "goblin", at: [6, 2] });
    await world.attack(world.gm, ogre, "Maul", warrior, [d20(12), [1, 6], [2, 6]]);
    await world.gm.closeWindows();
    const user = await world.join({ user: "gm2", lang });
    const { page } = user;
    const looks = await looksChecker(user, theme);
    const check = (name: string) => looks(`oldschool-${name}`);
    await user.openTab("chat");

    for (const [name, placed] of Object.entries({ ogre, hero })) {
      await user.closeWindows();
      const sheet = await world.sheet(user, placed);
      for (const tab of await sheet.locator(".fk-tabs a").all()) {
        await tab.click();
        await check(`${name}-${await tab.getAttribute("data-tab")}`);
      }
      await sheet.locator("a[data-tab=main]").click();
      expect(await sheet.locator(".tab.active").evaluate((tab) => tab.scrollHeight - tab.clientHeight)).toBe(0);
      await sheet.locator("[data-action=toggleMode]").click();
      await expect(sheet.locator("[data-pick-image]")).toBeVisible();
      await check(`${name}-edit`);
      await sheet.locator("[data-action=toggleMode]").click();
    }
    await (await world.sheet(user, hero, "magic")).locator(".os-spellbook a").nth(1).click();
    await expect(page.locator(".fk-item-sheet")).toBeVisible();
    await check("spell");
    await page.locator(".fk-item-sheet [data-action=toggleMode]").click();
    await expect(page.locator(".fk-item-sheet [data-pick-image]")).toBeVisible();
    await check("spell-edit");
    await user.closeWindows();

    await user.pressTool("oldschoolHazard");
    await expect(page.locator(".fk.application")).toBeVisible();
    await check("hazard");
    await user.closeWindows();
    await user.pressTool("createHero");
    await page.locator(".fk-creation [data-action=random]").click();
    await expect(page.locator("[data-action=finish]")).toBeEnabled();
    for (const step of await page.locator(".fk-creation [data-key]").all()) {
      await step.click();
      await expect(step).toHaveAttribute("aria-current", "step");
      await check(`creation-${await step.getAttribute("data-key")}`);
    }
    await page.locator(".fk-creation [data-action=restart]").click();
    await user.closeWindows();

    await world.startFight();
    await world.round(user).locator("[data-action=engage]").click();
    await world.row(user, hero).locator("[data-action=declare]").click();
    await page.locator('[data-pick="choice.cast.frost-dart"]').click();
    await expect(page.locator("[data-pick^=target]").first()).toBeVisible();
    await check("declare");
    await world.pick(user, null);
    await world.reveal();
    await world.step("next", [d20(2)]);
    await check("order");
    await page.context().close();
  });
}
