/** Eggs and heads on the world clock, the ascent, and buying. */
import { expect } from "@playwright/test";
import { HOUR, fromMidnight, pass, setTime } from "../support/clock.ts";
import { cards, lastCard, offer, shoot, submit, tool, verdicts } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const DAY = 24 * HOUR;
const read = (world, { actor }, path) =>
  world.gm.page.evaluate(([uuid, at]) => foundry.utils.getProperty(fromUuidSync(uuid).system, at), [actor, path]);

test.beforeEach(({ world }) => fromMidnight(world));

test("ten days pass with two hens and a rooster", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero();
  const friend = await world.hero({ owner: "player2", name: "Мира", at: [1, 0] });
  const keep = (key, name, { actor }, column) => world.place({ key, name, at: [column, 2], system: { keeper: actor } });
  await keep("hen", "Speckle", hero, 0);
  const second = await keep("hen", "Dot", hero, 1);
  await keep("rooster", "Crest", friend, 2);

  for (let day = 0; day < 3; day++) await pass(world, "day");
  expect(await world.count(hero, "egg")).toBe(14);
  await expect(verdicts(lastCard(player))).toHaveText("Eggs laid: 2");

  const sheet = await world.sheet(player, hero, "gear");
  await sheet.locator(".fk-batch", { hasText: "×8" }).locator("[data-action=give]").click();
  await player.page.locator("[data-path=to]").selectOption(friend.token);
  await world.click(player, submit(player));
  const gift = cards(gm).filter({ hasText: "→" });
  await expect(sheet.locator(".fk-batch-when")).toHaveText([/day 8,/, /day 9,/, /day 10,/, /day 11,/]);

  await pass(world, "week");
  await expect(gm.page.locator(".fk-clock-face")).toHaveText("Day 11 00:00");
  await expect(sheet.locator(".fk-supply[data-supply=egg] strong")).toHaveText("14");
  await expect(cards(player).filter({ hasText: "Eggs laid: 14" })).toContainText("Eggs spoiled: 13");
  await expect(cards(player2).filter({ hasText: "Мира: день 11" })).toContainText("Испортилось яиц: 9");
  await shoot(gm, "clock");
  await shoot(player, "larder");

  await world.click(gm, tool(gift, "undo"));
  await expect(gift).toHaveAttribute("data-status", "undone");
  await setTime(world, DAY);
  await pass(world, "week");
  expect([await world.count(hero, "egg"), await world.count(friend, "egg")]).toEqual([14, 0]);
  await expect(gm.page.locator(".fk-clock")).toContainText("turned back");

  await setTime(world, 10 * DAY);
  await world.update(second.actor, { "system.wounds": 1 });
  await pass(world, "day");
  await expect(verdicts(lastCard(player))).toHaveText(["Eggs laid: 1", "Eggs spoiled: 2"]);

  await setTime(world, 0);
  await gm.page.locator(".fk-clock [data-action=forget]").click();
  await expect(gm.page.locator(".fk-clock")).not.toContainText("turned back");
  await pass(world, "day");
  await expect(verdicts(lastCard(player))).toHaveText("Eggs laid: 1");
});

test("the clock is caught up when the writer's tab has closed", async ({ world }) => {
  const hero = await world.hero();
  const writer = await world.join({ user: "gm" });
  await writer.page.waitForFunction(() => game.user.getFlag("four-kingdoms", "writer"));
  await world.settled();
  await writer.page.context().close();
  await pass(world, "week");
  expect(await world.count(hero, "egg")).toBe(0);
});

test("a kill, a harvest and two ascents in a day", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.target(player, boar);
  let sheet = await world.sheet(player, hero, "actions");
  const harvest = sheet.locator("[data-do=provisionsHarvest]");
  await harvest.click();
  await expect(player.notifications.last()).toContainText("still alive");

  const blow = [
    [6, 8],
    [1, 6],
    [7, 8],
    [5, 6],
  ] as const;
  await world.attack(player, hero, "Spear", [boar], blow);
  sheet = await world.sheet(player, hero, "actions");
  await world.click(player, harvest);
  await expect(lastCard(player)).toContainText("Fit for an ascent until day 1, 01:00");
  await harvest.click();
  await expect(player.notifications.last()).toContainText("taken already");

  const ascend = sheet.locator('[data-kind="zhita.ascent"]');
  const three = [
    [3, 4],
    [1, 6],
  ] as const;
  await world.click(player, ascend, three);
  expect(await read(world, hero, "transcendence")).toBe(4);
  await expect(ascend).toHaveCount(0);

  const owl = await world.place({ key: "owl", at: [0, 1], system: { wounds: 1 } });
  await pass(world, "hour");
  await world.target(player, owl);
  await world.click(player, harvest);
  await world.click(player, ascend, three);
  await expect(lastCard(player).locator(".fk-warning")).toHaveText([/one eye/, /an hour ago/, /risen once/]);
  await world.click(player, offer(lastCard(player), "reroll"), [
    [1, 4],
    [5, 6],
  ]);
  expect(await read(world, hero, "transcendence")).toBe(5);
  expect([await read(world, hero, "wounds"), await read(world, hero, "health.unmendable")]).toEqual([1, 1]);
  await shoot(player, "ascent");

  await world.click(gm, tool(lastCard(gm), "undo"));
  expect([await read(world, hero, "transcendence"), await read(world, hero, "wounds")]).toEqual([4, 0]);
  expect([await world.count(hero, "fresh-head"), await world.count(hero, "dried-head")]).toEqual([1, 2]);

  await world.update(hero.actor, { "system.transcendence": 8 });
  await world.click(player, ascend, three);
  await world.click(player, offer(lastCard(player), "drop:strength"));
  expect(await read(world, hero, "attributes.strength")).toBe(6);
});

test("a wounded skull spoils a head for the ascent, and wounded eyes for everything", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  const harvest = (await world.sheet(player, hero, "actions")).locator("[data-do=provisionsHarvest]");
  const aimAtBoarWith = async (condition) => {
    const system = { wounds: 1, holdings: [{ condition, source: "blow", liftedBy: [] }] };
    const boar = await world.place({ key: "boar", system });
    await expect.poll(async () => (await world.state(boar)).statuses).toEqual([condition, "incapacitated"]);
    await world.settled();
    await world.target(player, boar);
  };
  await aimAtBoarWith("headWound");
  await world.click(player, harvest);
  await expect(lastCard(player)).toContainText("the skull was wounded");
  await aimAtBoarWith("eyeWound");
  await harvest.click();
  await expect(player.notifications.last()).toContainText("wounded in the eyes");
  expect(await world.count(hero, "fresh-head")).toBe(1);
});

test("heads dry one an hour, and one left fresh goes off in a day", async ({ world }) => {
  const { player2 } = world;
  const hero = await world.hero({ owner: "player2", items: { "fresh-head": { quantity: 3 } } });
  const heads = async () => [await world.count(hero, "fresh-head"), await world.count(hero, "dried-head")];
  const sheet = await world.sheet(player2, hero, "actions");
  await world.click(player2, sheet.locator("[data-do=provisionsDry]"));
  await world.click(player2, sheet.locator("[data-do=provisionsDry]"));
  await expect(lastCard(player2)).toContainText("Высохнет: день 1, 02:00");
  expect(await heads()).toEqual([1, 2]);
  await world.sheet(player2, hero, "gear");
  await shoot(player2, "drying-ru");

  await pass(world, "hour");
  expect(await heads()).toEqual([1, 3]);
  await pass(world, "day");
  expect(await heads()).toEqual([0, 4]);
  await expect(verdicts(lastCard(player2))).toHaveText(["Протухло голов: 1", "Высушено голов: 1"]);
});

test("weightless things weigh a hen each without a container", async ({ world }) => {
  const hero = await world.place({ key: "ila-tavi", owner: "player" });
  expect(await read(world, hero, "derived.burden.carried.total")).toBe(3);
  const sackless = await world.place({ key: "ila-tavi", owner: "player", items: { sack: { quantity: 0 } } });
  expect(await read(world, sackless, "derived.burden.carried.total")).toBe(10);
  await expect((await world.sheet(world.player, sackless, "gear")).locator(".fk-loose")).toContainText("Eggs ×8");
});

test("buying takes the oldest eggs, at the terrain's prices, and can be undone", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.place({ key: "ila-tavi", owner: "player2" });
  await pass(world, "day");
  let sheet = await world.sheet(player2, hero);
  for (let egg = 0; egg < 5; egg++) await sheet.locator('[data-supply=egg][data-by="1"]').click();
  await expect(sheet.locator(".fk-supply[data-supply=egg] strong")).toHaveText("13");
  sheet = await world.sheet(player2, hero, "gear");
  await sheet.locator("[data-do=provisionsShop]").click();
  const shop = player2.page.locator(".fk-shop");
  const row = (name) => shop.locator(".fk-item").filter({ has: player2.page.getByText(new RegExp(`^${name} `)) });
  await expect(shop.locator("[data-pair]")).toHaveCount(0);
  await expect(row("Musket").locator("button")).toBeDisabled();

  await shop.locator("[data-path=terrain]").selectOption("coast");
  await world.click(player2, row("Sack").locator("[data-pair]"));
  await shoot(player2, "shop-ru");
  expect(await world.count(hero, "sack")).toBe(3);
  await expect(sheet.locator(".fk-batch strong")).toHaveText(["×2", "×5"]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(sheet.locator(".fk-batch strong")).toHaveText(["×8", "×5"]);
  await expect(sheet.locator(".fk-item", { hasText: "Sack" })).toHaveCount(1);

  const kept = () =>
    player2.page.evaluate(
      (uuid) => game.actors.filter((each) => each.isOwner && each.system.keeper === uuid).length,
      hero.actor,
    );
  await world.click(player2, row("Курица").locator("button"));
  await expect.poll(kept).toBe(1);
  expect(await world.count(hero, "egg")).toBe(9);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(kept).toBe(0);
});
