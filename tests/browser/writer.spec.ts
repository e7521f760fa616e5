/** Changes reach the right document once, whoever asks and whichever GM is there. */
import { expect } from "@playwright/test";
import { SHAKES, WOUNDS } from "../support/faces.ts";
import { loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("with no GM online a player recovers from Shaken by themselves", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  await world.gmLeaves();
  const sheet = await world.sheet(player, hero);
  await sheet.locator("[data-condition=shaken]").click();
  await expect.poll(() => player.page.evaluate(() => game.actors.contents[0].system.shakenBy.length)).toBe(1);
  await world.click(player, sheet.locator(".fk-recover button").first(), [
    [3, 4],
    [4, 6],
  ]);
  await expect.poll(() => world.state(hero)).toEqual(UNHURT);
});

test("when the tab that is the writer closes, the GM's other tab takes over", async ({ world }) => {
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const role = () => world.gm.page.evaluate(() => game.user.getFlag("four-kingdoms", "writer"));
  const first = await role();
  const newest = await world.join({ user: "gm" });
  await expect.poll(role).not.toBe(first);
  await newest.page.context().close();
  await world.attack(world.player, hero, "Spear", [boar], WOUNDS);
  expect((await world.state(boar)).wounds).toBe(1);
});

test("of two hits at once, the second finds what the first has left", async ({ world }) => {
  const { player, player2 } = world;
  const boar = await world.place({ key: "boar", at: [1, 0], system: { wildCard: true } });
  const buttons = [];
  for (const [user, owner] of [
    [player, "player"],
    [player2, "player2"],
  ] as const) {
    const sheet = await world.sheet(user, await world.hero({ owner }));
    await world.target(user, boar);
    await loadDice(user.page, SHAKES);
    buttons.push(sheet.locator(".fk-attack > .fk-roll").first());
  }
  await Promise.all(buttons.map((button) => button.click()));
  // Each would only shake it, but the second finds it Shaken already.
  await expect.poll(() => world.state(boar)).toEqual({ wounds: 1, statuses: ["shaken"] });
});

test("a GM who drops out between two victims loses and doubles nothing", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boars = [];
  for (const row of [0, 1]) boars.push(await world.place({ key: "boar", at: [1, row], system: { wildCard: true } }));
  await gm.page.evaluate((uuid) => void (fromUuidSync(uuid).update = () => new Promise(() => {})), boars[1].actor);
  await world.target(player, ...boars);
  await loadDice(player.page, WOUNDS);
  await (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first().click();
  await expect.poll(async () => (await world.state(boars[0])).wounds).toBe(1);
  expect((await world.state(boars[1])).wounds).toBe(0);

  await world.gmLeaves();
  await world.gmReturns();
  await world.settled();
  for (const boar of boars) expect(await world.state(boar)).toEqual({ wounds: 1, statuses: ["shaken"] });
});
