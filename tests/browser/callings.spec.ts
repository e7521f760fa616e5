/** The classes' own tricks, and the hindrances that come due by the clock. */
import { expect } from "@playwright/test";
import { fromMidnight, pass } from "../support/clock.ts";
import { cards, lastCard, offer, shoot, tool, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const sixes = (...faces) => faces.map((face) => [face, 6] as const);

test.beforeEach(({ world }) => fromMidnight(world));

test("the Ocelot's Die falls silent for the day on a 2", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { "ocelots-die": {} } });
  const ask = (await world.sheet(player, hero, "actions")).locator('[data-kind="zhita.oracle"]');
  await world.click(player, ask, sixes(2));
  await ask.click();
  await expect(player.notifications.last()).toContainText("until tomorrow");
  await pass(world, "day");
  await world.click(player, ask, sixes(6));
  await expect(verdicts(lastCard(player))).toContainText("as true as the die can put it");
});

test("a Pchits's day of work earns the roll's total in eggs", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { "origins/pchits": {} } });
  const trades = (await world.sheet(player, hero, "actions")).locator('[data-kind="zhita.work"]');
  await expect(trades).toHaveCount(10);
  await world.click(player, trades.filter({ hasText: "Boating" }), [[1, 4], ...sixes(3)]);
  expect(await world.count(hero, "egg")).toBe(11);
  await world.click(player, offer(lastCard(player), "reroll"), [[1, 4], ...sixes(6, 1)]);
  expect(await world.count(hero, "egg")).toBe(15);
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect(await world.count(hero, "egg")).toBe(8);
});

test("a Citizen of the World spends every die on acquaintances", async ({ world }) => {
  const { player2 } = world;
  const hero = await world.hero({
    owner: "player2",
    system: { "adjust.charisma": 3 },
    items: { "edges/citizen-of-the-world": {} },
  });
  const sheet = await world.sheet(player2, hero, "actions");
  await world.click(player2, sheet.locator('[data-kind="zhita.acquaintances"]'), sixes(1, 4, 5));
  const card = lastCard(player2);
  await world.click(player2, offer(card, "recall:0"), sixes(6, 6, 1));
  await shoot(player2, "acquaintances-ru");
  await world.click(player2, offer(card, "attitude:1"));
  await world.click(player2, offer(card, "recall:2"), sixes(2, 3));
  await expect(verdicts(card)).toHaveText([/Осом пчиц: рад с вами поболтать/, /Земледелец: ждёт/]);
  await expect(card.locator(".fk-wait, [data-answer=choose]")).toHaveCount(0);
});

test("the clock asks a Habit for Vigor on days without a dose, and Poverty for half the eggs", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { "hindrances/habit-major": {}, "hindrances/poverty": {} } });
  const sheet = await world.sheet(player, hero, "actions");
  const dose = sheet.locator('[data-kind="zhita.dose"]');
  await world.click(player, dose);
  await pass(world, "day");
  await expect(cards(player)).toHaveCount(1);

  await world.click(player, sheet.locator('[data-kind="zhita.withdrawal"]'), sixes(3, 2));
  expect(await world.state(hero)).toEqual({ wounds: 1, statuses: ["withdrawal"] });
  await world.click(player, dose);
  expect(await world.state(hero)).toEqual(UNHURT);

  await pass(world, "week");
  const habit = cards(player).filter({ hasText: "days without a dose: 6" });
  await world.click(player, offer(habit, "due"));
  await expect(lastCard(player)).toContainText("A day without a dose");
  await expect(habit).toContainText("1 of 6");
  await shoot(player, "habit");

  await world.sheet(player, hero);
  for (let egg = 0; egg < 5; egg++) await sheet.locator('[data-supply=egg][data-by="1"]').click();
  await expect(sheet.locator(".fk-supply[data-supply=egg] strong")).toHaveText("5");
  await world.click(player, offer(cards(player).filter({ hasText: "weeks gone by: 1" }), "due"));
  await expect(sheet.locator(".fk-supply[data-supply=egg] strong")).toHaveText("3");
});
