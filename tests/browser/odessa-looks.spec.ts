/** Contrast, labels and clipping of Odessa's windows, in Russian, which runs longer. */
import { expect } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { test } from "../support/odessa-world.ts";

for (const theme of ["light", "dark"] as const) {
  test(`Odessa's windows are readable in the ${theme} theme, and show nothing of Zhita`, async ({ world }) => {
    const user = await world.join({ user: "gm2", lang: "ru" });
    const { page } = user;
    const looks = await looksChecker(user, theme);
    const check = async (name: string) => {
      await looks(`odessa-${name}`);
      const shown = await page.locator(".fk.application").allTextContents();
      expect(shown.join(" "), name).not.toMatch(
        /FK\.|undefined|яйц|голову|Знахарство|Трансцендент|\bhens?\b|\beggs?\b/,
      );
    };
    const movements = theme === "light" ? (["red", "white"] as const) : (["green", "black"] as const);
    const placed = {
      [movements[0]]: await world.hero(movements[0], {
        system: { wounds: 1, coloured: 1, experience: 5 },
        items: { lewis: { carry: "twoHands", loaded: 20 } },
      }),
      [movements[1]]: await world.hero(movements[1], { at: [1, 0] }),
      creature: await world.place({ key: theme === "light" ? "chekist" : "demon", at: [3, 3] }),
      vehicle: await world.place({ key: "tachanka", at: [6, 3] }),
    };
    for (const [name, each] of Object.entries(placed)) {
      await user.closeWindows();
      const sheet = await world.sheet(user, each);
      const whole = name !== movements[1];
      for (const tab of (await sheet.locator(".fk-tabs a").all()).slice(0, whole ? 4 : 1)) {
        await tab.click();
        await check(`${name}-${await tab.getAttribute("data-tab")}`);
      }
      await sheet.locator("a[data-tab=main]").click();
      await sheet.locator("[data-action=toggleMode]").click();
      await expect(sheet.locator("[data-pick-image]")).toBeVisible();
      if (whole) await check(`${name}-edit`);
      await sheet.locator("[data-action=toggleMode]").click();
    }

    await user.closeWindows();
    const sheet = await world.sheet(user, placed[movements[0]], "gear");
    await sheet.locator("[data-do=odessaShop]").click();
    await expect(page.locator(".fk-market")).toBeVisible();
    await check("shop");
    await user.closeWindows();
    await user.pressTool("odessaChips");
    await expect(page.locator(".fk-chips-window")).toBeVisible();
    await check("chips");
    await user.closeWindows();

    await user.pressTool("createHero");
    await page.locator(".fk-creation [data-action=random]").click();
    await expect(page.locator("[data-budget=attributes] strong")).toHaveText("0");
    const steps = await page.locator(".fk-creation [data-key]").all();
    for (const step of steps.filter((_, index) => index % 2 === Number(theme === "dark"))) {
      await step.click();
      await expect(step).toHaveAttribute("aria-current", "step");
      await check(`creation-${await step.getAttribute("data-key")}`);
    }
    await page.context().close();
  });
}
