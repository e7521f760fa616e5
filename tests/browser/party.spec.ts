/** The party window and the compendium browser, in full on Zhita. */
import { expect } from "@playwright/test";
import {
  browseFrom,
  control,
  figure,
  find,
  foundNames,
  foundRow,
  member,
  openBrowser,
  openParty,
  shared,
} from "../support/browser-page.ts";
import { fromMidnight } from "../support/clock.ts";
import { lastCard, shoot, submit, tool, verdicts } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

test("the browser finds names in either language, and keeps closed packs and hidden homebrew from players", async ({
  world,
}) => {
  const { gm, player2 } = world;
  await gm.page.evaluate(async () => {
    const bow = (await game.packs.get("four-kingdoms.zhita-gear-en").getDocuments()).find(
      ({ name }) => name === "Blowgun",
    );
    await Item.createDocuments([
      { type: "zhitaArms", name: "<b>Boar</b> Sticker", ownership: { default: 2 } },
      { type: "zhitaArms", name: "Boar Bane" },
      { ...game.items.fromCompendium(bow), name: "Shepherd's Friend" },
    ]);
    const boar = (await game.packs.get("four-kingdoms.zhita-bestiary-en").getDocuments()).find(
      ({ name }) => name === "Boar",
    );
    const imported = game.actors.fromCompendium(boar);
    await Actor.createDocuments([imported, { ...imported, name: "Boar King", ownership: { default: 1 } }]);
  });
  await world.settled();
  await player2.page.evaluate(() => {
    const { prototype } = game.packs.contents[0].constructor;
    globalThis.loads = [];
    globalThis.unspied = { getDocument: prototype.getDocument, getDocuments: prototype.getDocuments };
    for (const [name, method] of Object.entries(globalThis.unspied))
      prototype[name] = function (...args) {
        globalThis.loads.push(this.collection);
        return method.apply(this, args);
      };
  });
  const seen = await openBrowser(player2);
  await find(seen, "КОПЬЕ");
  await expect(foundNames(seen).first()).toHaveText("Spear");
  await find(seen, "boar");
  await expect(foundNames(seen)).toHaveText(["<b>Boar</b> Sticker"]);
  await expect(seen.getByRole("status")).toHaveText("1 запись");
  await expect(control(seen, "kind").locator("[value=zhitaCreature], [value=zhitaAbility]")).toHaveCount(0);
  await find(seen, "духовая");
  await expect(foundNames(seen).first()).toHaveText("Shepherd's Friend");
  await expect(foundRow(seen, "Blowgun")).toHaveCount(0);
  const loads = await player2.page.evaluate(() => {
    Object.assign(game.packs.contents[0].constructor.prototype, globalThis.unspied);
    return globalThis.loads;
  });
  expect(loads, "it reads indexes only").toEqual([]);

  const browser = await openBrowser(gm);
  await find(browser, "boar");
  await expect(foundNames(browser)).toHaveText(["Boar", "Boar Bane", "Boar King", "<b>Boar</b> Sticker"]);
  await gm.drag(foundRow(browser, "Boar").locator("img"), [18, 4]);
  await expect(gm.page.locator(".map-token")).toHaveCount(1);
});

test("a sheet's add button opens the browser, which filters by rank, price and what the hero can take", async ({
  world,
}) => {
  const { player } = world;
  const hero = await world.hero({ items: { egg: { quantity: 3 } } });
  const sheet = await world.sheet(player, hero, "features");
  const browser = await browseFrom(sheet.locator("[data-do=featureAdd][data-kind=edge]"));
  await find(browser, "bra");
  await expect(foundRow(browser, "Brave")).toContainText("not met: Spirit d6");
  await shoot(player, "browser-edges");
  await control(browser, "withinReach").check();
  await expect(foundNames(browser)).toHaveText(["Brawler", "Brawny"]);
  await foundRow(browser, "Brawny").locator("[data-action=add]").click();
  await expect(foundNames(browser)).toHaveText(["Brawler"]);
  await control(browser, "withinReach").uncheck();
  await find(browser, "block");
  await control(browser, "rank").selectOption("veteran");
  await expect(foundNames(browser)).toHaveText(["Improved Block"]);

  await sheet.locator("a[data-tab=gear]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await browseFrom(sheet.locator("[data-type=zhitaArms]"));
  await expect(control(browser, "kind")).toHaveValue("zhitaArms");
  await expect(browser.locator(".fk-found")).toHaveCount(20);
  await browser.locator("[data-action=more]").click();
  await expect(foundNames(browser).nth(20)).toBeFocused();
  await control(browser, "price").fill("a lot");
  await expect(browser.getByRole("alert")).toHaveText("“a lot” is not a number.");
  await find(browser, "pistol");
  await control(browser, "price").fill("1,5");
  await expect(browser.getByRole("status")).toHaveText("0 entries");
  await expect(browser.getByRole("alert")).toHaveCount(0);
  await control(browser, "price").fill("1 000");
  await expect(foundRow(browser, "Pistol")).toContainText("and you have 3");
  await player.drag(foundRow(browser, "Pistol").locator("img"), sheet);
  await expect.poll(() => world.count(hero, "pistol")).toBe(1);
});

test("players share gear and the GM stocks it, each by a card that can be undone", async ({ world }) => {
  const { gm, player, player2 } = world;
  await fromMidnight(world);
  const giver = await world.hero({ items: { egg: { quantity: 5 } } });
  const taker = await world.hero({ owner: "player2", name: "Second", at: [1, 0], items: { egg: { quantity: 0 } } });
  const [first, second, party] = [await openParty(player), await openParty(player2), await openParty(gm)];
  await expect(first.locator("[data-action=order], [data-action=pass], [data-action=tool]")).toHaveCount(0);
  await first.locator("[data-action=put]").click();
  await control(player.page.locator(".fk-dialog"), "item").selectOption({ label: "Eggs ×5" });
  await submit(player).click();
  await player.page.getByLabel("How many (up to 5)").fill("4");
  await submit(player).click();
  await expect(shared(second)).toHaveText(["Eggs ×4"]);
  await world.settled();

  await second.locator("[data-action=take]").click();
  await world.click(player2, submit(player2));
  await expect(verdicts(lastCard(player2))).toHaveText("Eggs ×1: Общие вещи → Second");
  await expect(shared(first)).toHaveText(["Eggs ×3"]);
  expect([await world.count(giver, "egg"), await world.count(taker, "egg")]).toEqual([1, 1]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(shared(first)).toHaveText(["Eggs ×4"]);
  expect(await world.count(taker, "egg")).toBe(0);

  await player.dragFromPack("zhita-gear-en", "Pistol", first);
  await expect(player.notifications.last()).toContainText("Only the GM adds new things");
  await gm.dragFromPack("zhita-gear-en", "Pistol", party);
  await expect(shared(first)).toHaveText(["Eggs ×4", "Pistol"]);
  await world.settled();
  await gm.openTab("chat");
  await shoot(gm, "party-gm");
  await shoot(player2, "party-player");
  await world.click(gm, party.getByLabel("Throw away: Pistol"));
  await expect(shared(first)).toHaveText(["Eggs ×4"]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(shared(first)).toHaveText(["Eggs ×4", "Pistol"]);

  await party.locator("[data-step=week]").click();
  await expect(shared(first), "eggs go off there too").toHaveText(["Pistol"]);
  await world.settled();
  await gm.closeWindows();
  await (await gm.openEntry("actors", "Shared gear")).getByText("Open the party window").click();
  await expect(party).toBeVisible();
  await fromMidnight(world);
});

test("the GM rewards the party, rests it and asks it for a roll", async ({ world }) => {
  const { gm } = world;
  await fromMidnight(world);
  const hero = await world.hero({ system: { wounds: 1, "health.fatigue": 2 } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const party = await openParty(gm);
  const row = member(party, hero.name);
  await expect(party.locator(".fk-member")).toHaveCount(1);
  await expect(figure(row, "Wounds")).toHaveText("1 / 3");
  await expect(figure(row, "Dried heads")).toHaveText("2");

  await party.locator("[data-key=award]").click();
  await gm.page.locator("[data-path=supply]").selectOption("driedHead");
  await gm.page.getByLabel("How many each").fill("-1");
  await submit(gm).click();
  await expect(gm.page.locator(".fk-dialog [role=alert]")).toContainText("from 1 to 999");
  await gm.page.getByLabel("How many each").fill("3");
  await world.click(gm, submit(gm));
  await expect(figure(row, "Dried heads")).toHaveText("5");
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(figure(row, "Dried heads")).toHaveText("2");

  await party.locator("[data-key=rest]").click();
  await submit(gm).click();
  await expect(figure(row, "Fatigue")).toHaveText("0 / 3");
  await expect(party.getByRole("status")).toHaveText("Day 1, 08:00");
  await world.settled();
  await world.click(gm, tool(gm.page.locator("#chat .fk-card", { hasText: "Fatigue passes" }), "undo"));
  await expect(figure(row, "Fatigue")).toHaveText("2 / 3");
  await party.locator("[data-key=rest]").click();
  await gm.page.getByLabel("Five days").check();
  await world.writerRolls(
    [
      [5, 6],
      [2, 6],
    ],
    async () => {
      await submit(gm).click();
      await expect(figure(row, "Wounds")).toHaveText("0 / 3");
    },
  );

  await world.target(gm, boar);
  await party.locator("[data-key=fourKingdomsRequest]").click();
  await expect(gm.page.locator("label:has([data-path=who]:checked)")).toHaveText([hero.name]);
  await fromMidnight(world);
});
