import { type Page, expect } from "@playwright/test";
import axe from "axe-core";
import { audit } from "./audit.ts";
import { shoot } from "./system-page.ts";
import type { TablePage } from "./table-page.ts";

/** Also stops transitions, in the middle of which a colour would be misread. */
export async function loadAxe(page: Page) {
  if (await page.evaluate(() => "axe" in globalThis)) return;
  await page.addScriptTag({ content: axe.source });
  await page.addStyleTag({ content: "*, ::before, ::after { transition: none !important }" });
}

/** Sets a theme, and gives a check of the contrast, labels and clipping of every open window and card. */
export async function looksChecker(user: TablePage, theme: "light" | "dark") {
  const { page } = user;
  await user.setTheme(theme);
  await loadAxe(page);
  return async (name: string) => {
    await page.mouse.move(0, 0);
    await shoot(user, `${theme}-${name}`);
    expect(await page.evaluate(audit, { themes: [theme], thorough: false }), name).toEqual([]);
  };
}
