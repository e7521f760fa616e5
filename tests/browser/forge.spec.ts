/** The forge window, and the ways to it. */
import { expect } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { lastCard, shoot, tool } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const RICH = { egg: { quantity: 60 } };

const forgeOf = (user) => user.page.locator(".fk-forge");
const pick = (forge, id) => forge.locator(`button[data-pick="${id}"]`);
const row = (forge, key) => forge.locator(`[data-row=${key}] td`);
const names = ({ page }, { actor }) => page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), actor);

async function openForge(world, user, hero) {
  await (await world.sheet(user, hero, "gear")).locator("[data-do=forge]").click();
  return forgeOf(user);
}

test("a player picks words, sees each figure traced, buys the item and has it undone", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.hero({ owner: "player2", items: RICH });
  const forge = await openForge(world, player2, hero);
  await forge.locator("[data-path=terrain]").selectOption("forest");
  await expect(forge.locator("[data-deal=buy]")).toBeDisabled();
  for (const key of ["copperArms", "long", "sharp", "pole", "boneArms"]) await pick(forge, key).click();

  await expect(forge.locator("input")).toHaveValue("острый длинный костяной дрын");
  await expect(row(forge, "complexity")).toHaveText(["5", "5", "6"]);
  await expect(row(forge, "price")).toHaveText(["12", "12", "20"]);
  await expect(forge.locator("[data-figure]")).toHaveText([
    "Сила+d8 острый: d4 · длинный: +2 ступени",
    "2 основа: 1 · дрын: +1",
    "3/6/12 основа: 3",
    "3 курицы основа: 1 · длинный: +1 · дрын: +1",
  ]);
  await shoot(player2, "forge-ru");

  await world.click(player2, forge.locator("[data-deal=buy]"));
  expect(await world.count(hero, "egg")).toBe(48);
  expect(await names(gm, hero)).toContain("Острый длинный костяной дрын");
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect(await world.count(hero, "egg")).toBe(60);
  expect(await names(gm, hero)).not.toContain("Острый длинный костяной дрын");
});

for (const theme of ["light", "dark"] as const) {
  test(`the forge is readable in the ${theme} theme`, async ({ world }) => {
    const hero = await world.hero();
    const user = await world.join({ user: "gm2", lang: theme === "dark" ? "ru" : "en" });
    const check = await looksChecker(user, theme);
    const forge = await openForge(world, user, hero);
    await forge.locator("input").fill("огромная медная броня для головы безопасная для рук шипастая");
    await expect(row(forge, "complexity")).toHaveText(["6", "6", "7"]);
    await check("forge-armour");
    await forge.locator("input").fill("точный тяжолый стрелятель");
    await expect(pick(forge, "mend")).toBeVisible();
    await check("forge-typo");
    await user.page.context().close();
  });
}
