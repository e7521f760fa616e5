/** Where Foundry's own tracker and keys meet the system's turn order. */
import { expect } from "@playwright/test";
import { test } from "../support/amake-world.ts";

test("the tracker's initiative roll leads to the turn window, where Tab is not Foundry's", async ({ world }) => {
  const { gm } = world;
  const hero = await world.hero();
  await gm.page.evaluate((uuid) => fromUuidSync(uuid).toggleCombatant(), hero.token);
  await gm.openTab("combat");
  await gm.page.locator("[data-control=rollInitiative]").click();
  await expect(gm.page.getByText("Nobody rolls for a place in the tracker")).toBeVisible();

  const buttons = gm.page.locator(".fk.application .window-content button");
  await buttons.first().focus();
  await gm.page.keyboard.press("Tab");
  await expect(buttons.first()).not.toBeFocused();
  expect(await gm.page.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([null]);
});
