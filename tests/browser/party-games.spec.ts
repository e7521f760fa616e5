/** What Odessa, Old School and AMAKE each give the party window and the compendium browser. */
import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import {
  browseFrom,
  control,
  figure,
  find,
  foundNames,
  foundRow,
  member,
  openParty,
  shared,
} from "../support/browser-page.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { lastCard, shoot, submit, tool } from "../support/system-page.ts";
import type { Placed, World } from "../support/world.ts";

/** Gives an award from the party window, and takes it back. */
async function awardAndUndo(world: World, hero: Placed, amount: string | null, shown: string) {
  const { gm } = world;
  const party = await openParty(gm);
  await party.locator("[data-key=award]").click();
  if (amount) await gm.page.locator("[data-path=amount]").fill(amount);
  await world.click(gm, submit(gm));
  await expect(member(party, hero.name)).toContainText(shown);
  await shoot(gm, `party-${world.game}`);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(member(party, hero.name)).not.toContainText(shown);
  return party;
}

/** Puts an item into the shared gear by the sheet's own button, and takes it out again. */
async function shareAndTake(world: World, hero: Placed) {
  const { player } = world;
  await player.closeWindows();
  const sheet = await world.sheet(player, hero, "gear");
  await sheet.locator("[data-action=toggleMode]").click();
  await expect(sheet.locator("[data-pick-image]")).toHaveCount(0);
  const row = sheet.locator(".fk-gear .fk-item:not(:has(.fk-quantity))").first();
  const name = await row.locator("[data-action=openItem]").innerText();
  await row.locator("[data-action=give]").click();
  await player.page.locator("[data-path=to]").selectOption({ label: "Shared gear" });
  await submit(player).click();
  const party = await openParty(player);
  await expect(shared(party)).toHaveText([name]);
  await world.settled();
  await world.click(player, party.locator("[data-action=take]"));
  await expect(shared(party)).toHaveCount(0);
}

odessa("Odessa: experience, and gear by its price in roubles", async ({ world }) => {
  const hero = await world.hero("red", { system: { money: 0 } });
  await awardAndUndo(world, hero, "5", "1 advance to spend");
  const sheet = await world.sheet(world.player, hero, "gear");
  await sheet.locator("[data-action=toggleMode]").click();
  const browser = await browseFrom(sheet.locator("[data-type=odessaWeapon]"));
  await find(browser, "льюис");
  await expect(foundNames(browser)).toHaveText([/Lewis/]);
  await expect(browser.locator(".fk-found")).toContainText("and you have 0");
  await shoot(world.player, "browser-odessa");
  await control(browser, "price").fill("10");
  await expect(foundNames(browser)).toHaveCount(0);
  await shareAndTake(world, hero);
});

oldschool("Old School: a level, and spells for those who know Arcane Lore", async ({ world }) => {
  const hero = await world.warrior();
  await awardAndUndo(world, hero, null, "A level to take");
  const sheet = await world.sheet(world.player, hero, "gear");
  await sheet.locator("[data-action=toggleMode]").click();
  const browser = await browseFrom(sheet.locator("[data-type=oldschoolWeapon]"));
  await expect(control(browser, "price")).toHaveCount(0);
  await control(browser, "kind").selectOption("oldschoolSpell");
  await expect(browser.locator(".fk-found").first()).toContainText("needs Arcane");
  await shoot(world.player, "browser-oldschool");
  await control(browser, "withinReach").check();
  await expect(foundNames(browser)).toHaveCount(0);
  await shareAndTake(world, hero);
});

amake("AMAKE: experience, a week's rest, and Merits", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { willpower: 2 } });
  const party = await awardAndUndo(world, hero, "77", "77");
  await party.locator("[data-key=rest]").click();
  await gm.page.getByLabel("Rest a week").check();
  await world.click(gm, submit(gm));
  await expect(figure(member(party, hero.name), "Willpower")).toHaveText("3 / 6");

  const sheet = await world.sheet(player, hero, "merits");
  await sheet.locator("[data-action=toggleMode]").click();
  const browser = await browseFrom(sheet.locator("[data-type=amakeMerit]"));
  await shoot(player, "browser-amake");
  await find(browser, "финт");
  await foundRow(browser, "Feint").locator("[data-action=add]").click();
  await expect(foundRow(browser, "Feint")).toContainText("already taken");
  await shareAndTake(world, hero);
});
