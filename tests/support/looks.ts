import { expect } from "@playwright/test";
import axe from "axe-core";
import { shoot } from "./system-page.ts";
import type { TablePage } from "./table-page.ts";

/** Sets a theme, and gives a check of the contrast, labels and clipping of every open window and card. */
export async function looksChecker(user: TablePage, theme: "light" | "dark") {
  const { page } = user;
  await user.setTheme(theme);
  await page.addScriptTag({ content: axe.source });
  return async (name: string) => {
    await page.mouse.move(0, 0);
    await shoot(user, `${theme}-${name}`);
    const problems = await page.evaluate(async () => {
      // Windows are faded on purpose while an area is placed.
      const placer = document.querySelector(".fk-placer .fk-dialog");
      const roots = placer
        ? [placer]
        : [...document.querySelectorAll(".fk > .window-content > *, #chat .fk-card, .fk-page")];
      const { violations } = await globalThis.axe.run(roots, { runOnly: ["wcag2a", "wcag2aa"] });
      const clipped = roots
        .flatMap((root) => [root, ...root.querySelectorAll("button, .fk-body, .fk-field")])
        .filter((element) => element.scrollWidth > element.clientWidth + 1 && !element.closest(".fk-item"));
      return [
        ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
        ...clipped.map((element) => `clipped: ${element.textContent.trim().slice(0, 40)}`),
      ];
    });
    expect(problems, name).toEqual([]);
  };
}
