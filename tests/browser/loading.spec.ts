/** Foundry does not wait for the script of the world's game, so it can arrive late, or never. */
import { expect } from "@playwright/test";
import { cards, lastCard, stat, tool } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import { untilReady } from "../support/table.ts";
import { test } from "../support/zhita-world.ts";
import { openStored, readFixture } from "../worlds/stored.ts";

const SCRIPT = "**/scripts/zhita-*.mjs";

const scriptsOf = ({ page }: TablePage) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => /scripts\/([a-z]+)-/.exec(name)?.[1] ?? []),
  );

test("what is asked before the game's script arrives is done after it", async ({ world }) => {
  const hero = await world.place({ key: "ila-tavi", owner: "player" });
  const sheet = await world.sheet(world.player, hero);
  const parry = await stat(sheet, "parry").innerText();
  await sheet.locator('.fk-attributes [data-subject="spirit"]').click();
  await expect(cards(world.player)).toHaveCount(1);
  await world.settled();

  const { gm } = world;
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await gm.page.route(SCRIPT, (route) => held.then(() => route.continue()));
  await gm.page.reload({ waitUntil: "commit" });
  await gm.page.waitForFunction(() => globalThis.game?.ready, null, { polling: 20 });
  expect(await gm.page.evaluate(() => CONFIG.statusEffects.some(({ id }) => id === "shaken"))).toBe(true);
  await gm.page.evaluate((uuid) => {
    const actor = fromUuidSync(uuid);
    globalThis.early = Promise.all([
      actor.sheet.render({ force: true }),
      game.system.api.rollTrait(actor, "vigor"),
      actor.update({ "system.wounds": 1 }),
    ]);
  }, hero.actor);
  await sheet.locator('.fk-attributes [data-subject="agility"]').click();
  await expect(cards(world.player)).toHaveCount(2);
  await expect(gm.page.locator("[data-tool=fourKingdomsParty]")).toHaveCount(0);

  await expect(gm.page.locator("#notifications")).toContainText("still loading");

  arrive();
  await gm.page.evaluate(() => globalThis.early.then(() => undefined));
  await gm.page.unroute(SCRIPT);
  await world.settled();
  await expect(cards(gm)).toContainText(["Spirit", "Agility", "Vigor"]);
  await expect(stat(gm.page.locator(".fk.application"), "parry")).toHaveText(parry);
  const woundings = await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.health.woundings, hero.actor);
  expect(woundings, "the early wound was counted by its chapter").toBe(1);
  await expect(gm.page.locator("[data-tool=fourKingdomsParty]")).toBeVisible();
  expect((await scriptsOf(gm)).toSorted()).toEqual(["core", "rolldown", "savage", "start", "zhita"]);
});

test("a script that does not arrive is named, and a reload mends it", async ({ world }) => {
  const hero = await world.place({ key: "ila-tavi", owner: "player2" });
  await world.gm.page.evaluate((uuid) => game.system.api.rollTrait(uuid, "vigor").then(() => undefined), hero.actor);
  const { page } = world.player2;
  await page.route("**/scripts/core-*.mjs", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.reload();
  const words = /Правила игры «.+» не загрузились/;
  await expect(page.locator("#notifications")).toContainText(words);
  await expect(page.locator("#chat")).toContainText(words);
  const wounds = await page.evaluate(async (uuid) => {
    await fromUuidSync(uuid).update({ "system.wounds": 1 });
    return fromUuidSync(uuid).system.wounds;
  }, hero.actor);
  expect(wounds, "an actor is not changed without its rules").toBe(0);
  expect(world.table.errors.splice(0)).toEqual([expect.stringContaining("503")]);
  await page.reload();
  await untilReady(page);
  await expect(lastCard(world.player2)).toContainText("Выносливость");
});

test("after a change of game, the old game's cards are read and undone, and its sheets open", async ({ browser }) => {
  const table = await openStored(readFixture(1, "amake"), { system: "dist", generation: 13 });
  try {
    const gm = new TablePage(await table.join(browser));
    const { page } = gm;
    const titles = () => cards(gm).locator(".fk-card-title").allInnerTexts();
    await expect(lastCard(gm)).toBeVisible();
    const before = await titles();
    expect(before).not.toEqual([]);
    await Promise.all([
      page.waitForEvent("load"),
      page.evaluate(() => game.settings.set("four-kingdoms", "game", "zhita")),
    ]);
    await untilReady(page);
    await expect.poll(titles).toEqual(before);

    const undone = () =>
      page.evaluate(() => game.messages.filter(({ system }) => system.record?.status === "undone").length);
    const was = await undone();
    await tool(cards(gm), "undo").last().click();
    await expect.poll(undone).toBeGreaterThan(was);
    await page.evaluate(() =>
      game.actors
        .find(({ type }) => type === "amakeHero")
        .sheet.render({ force: true })
        .then(() => undefined),
    );
    await expect(page.locator(".fk-amake.application a[data-tab=mind]")).toBeVisible();
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
  }
});
