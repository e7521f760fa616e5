import { expect } from "@playwright/test";
import { faces, fill, injuries, nextRound, prepareHazard, startFight } from "../support/health-page.ts";
import { cards, lastCard, offer, shoot, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const statuses = async (world, who) => (await world.state(who)).statuses;

test("fatigue is rolled for, shows under the vitals, and fells at the third level", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.hero({ owner: "player2" });
  const sheet = await world.sheet(player2, hero, "actions");
  const pips = sheet.locator(".fk-status .fk-pip");
  await expect(pips).toHaveCount(0);
  await prepareHazard(gm, "fatigue", [hero]);
  await shoot(gm, "hazard-form");
  await world.click(gm, submit(gm));
  await world.click(player2, offer(lastCard(player2), "roll"), faces("2/6 3/6"));
  await world.click(player2, sheet.locator('[data-kind="savage.fatigue"]'), faces("4/6 3/6"));
  await expect(pips.and(sheet.locator("[aria-pressed=true]"))).toHaveCount(2);
  await shoot(player2, "fatigue-ru");
  await pips.last().click();
  await expect.poll(() => statuses(world, hero)).toEqual(["incapacitated"]);
});

test("terror panics an Extra and sends a hero to the fright table, unless a reroll saves them", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await prepareHazard(gm, "fear", [hero, boar], { penalty: "much" });
  await submit(gm).click();
  await expect(gm.page.locator(".fk-dialog")).toContainText("“much” is not a number.");
  await fill(gm.page, { penalty: "-2" });
  await world.click(gm, submit(gm), faces("3/4"));
  expect(await statuses(world, boar)).toEqual(["panicked", "shaken"]);

  await world.click(player, offer(lastCard(player), "roll"), faces("3/4 5/6"));
  await world.click(player, offer(lastCard(player), "roll"), faces("11/20"));
  expect(await injuries(world, hero)).toEqual(["Minor phobia"]);
  await shoot(player2, "fear-ru");
  await world.click(player, offer(cards(player).first(), "reroll"), faces("3/4 6/6 1/6"));
  expect([await world.state(hero), await injuries(world, hero)]).toEqual([UNHURT, []]);
});

test("a heart attack kills when its rounds run out", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  await world.place({ key: "boar", at: [1, 0] });
  await startFight(world);
  await prepareHazard(gm, "fear", [hero], { penalty: "1" });
  await world.click(gm, submit(gm));
  await world.click(player, offer(lastCard(player), "roll"), faces("2/4 2/6"));
  await world.click(player, offer(lastCard(player), "roll"), faces("20/20 2/6 3/6 1/6 1/6"));
  await nextRound(world);
  await nextRound(world);
  expect(await statuses(world, hero)).toEqual(["heartAttack"]);
  await nextRound(world);
  expect(await statuses(world, hero)).toEqual(["dead", "incapacitated"]);
});

test("fire doubles on the flammable, catches, spreads each round and is put out", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const hen = await world.place({ key: "hen", at: [1, 0] });
  await startFight(world);
  await prepareHazard(gm, "fire", [hero, hen]);
  // The last die is the dying hen's, whose 1 leaves it dead.
  await world.click(gm, submit(gm), faces("3/10 6/6 4/6 1/6"));
  expect(await statuses(world, hero)).toEqual(["burning"]);
  expect(await world.state(hen)).toEqual({ wounds: 1, statuses: ["burning", "dead", "incapacitated", "shaken"] });
  await shoot(gm, "fire");

  expect(await nextRound(world, faces("2/10 6/6"))).toBe(0);
  expect(await nextRound(world, faces("2/10 3/10 1/6"))).toBe(0);
  await expect(lastCard(player)).toContainText("2d10");
  await player.closeWindows();
  await world.click(player, (await world.sheet(player, hero)).locator('[data-kind="savage.dousing"]'));
  expect(await statuses(world, hero)).toEqual(["shaken"]);
});

test("a fall into water is halved, soaked and undone", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  await prepareHazard(gm, "fall", [hero], { height: "10", water: true });
  await world.click(gm, submit(gm), faces("6/6 1/6 4/6"));
  await expect(totals(lastCard(player))).toHaveText(["13"]);
  await world.click(player, offer(lastCard(player), "soak"), faces("4/6 1/6"));
  await expect(verdicts(lastCard(player)).last()).toHaveText("Shaken and 1 wound");
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect([await world.state(hero), await world.count(hero, "dried-head")]).toEqual([UNHURT, 2]);
});
