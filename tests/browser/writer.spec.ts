/** Changes reach the right document once, whoever asks and whichever GM is there. */
import { expect } from "@playwright/test";
import { GORES_ONCE, HIT, MISS, SHAKES, WOUNDS } from "../support/faces.ts";
import { cards, lastCard, offer, submit, verdicts } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("only the third of three copies is hurt, even with the GM on another scene", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boars = [];
  for (const row of [0, 1, 2]) boars.push(await world.place({ key: "boar", at: [1, row] }));
  await gm.page.evaluate(() => Scene.create({ name: "Elsewhere" }).then(() => undefined));
  const scenes = await gm.openTab("scenes");
  await scenes.locator('[data-name="Elsewhere"] .entry-name').click();
  await expect(gm.token(hero.name)).toHaveCount(0);

  await world.attack(player, hero, "Spear", [boars[2]], WOUNDS);
  const states = await Promise.all(boars.map((boar) => world.state(boar)));
  expect(states).toEqual([UNHURT, UNHURT, { wounds: 1, statuses: ["incapacitated", "shaken"] }]);
  expect(await gm.page.evaluate(() => game.actors.getName("Boar").system.wounds)).toBe(0);
  await scenes.locator(".entry-name").first().click();
  await expect(gm.token(hero.name)).toHaveCount(1);
  await gm.page.evaluate(() =>
    game.scenes
      .getName("Elsewhere")
      .delete()
      .then(() => undefined),
  );
});

test("with no GM online a player rolls and pays, and the rest waits for the GM", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(world.gm, boar, "Tusks", [hero], GORES_ONCE);
  await world.gmLeaves();

  await world.attack(player, hero, "Spear", [boar], MISS);
  await world.click(player, offer(lastCard(player), "reroll"), SHAKES);
  await expect(lastCard(player)).toContainText("No GM is online");
  await expect(player.notifications.first()).toContainText("No GM is online");
  await world.click(player, offer(cards(player).first(), "soak"), [
    [5, 6],
    [1, 6],
  ]);
  await expect(cards(player).first()).toContainText("No GM is online");
  expect(await world.count(hero, "dried-head")).toBe(1);
  expect(await world.state(boar)).toEqual(UNHURT);

  await world.gmReturns();
  await world.settled();
  expect(await world.state(boar)).toEqual({ wounds: 0, statuses: ["shaken"] });
  expect(await world.state(hero)).toEqual(UNHURT);
  expect(await world.count(hero, "dried-head")).toBe(0);
  await expect(verdicts(cards(player).first()).last()).toHaveText("All wounds soaked");
  await expect(player.page.locator("#chat")).not.toContainText("No GM is online");
});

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

for (const second of ["gm2", "gm"] as const) {
  test(`with a second tab as ${second}: one wound and one prompt, and the first tab's work goes on without it`, async ({
    world,
  }) => {
    const { gm, player } = world;
    const other = await world.join({ user: second });
    const hero = await world.hero();
    const boar = await world.place({ key: "boar", at: [1, 0], system: { wildCard: true } });
    await world.attack(player, hero, "Spear", [boar], WOUNDS);
    expect((await world.state(boar)).wounds).toBe(1);

    await gm.pressTool("fourKingdomsTurns");
    await gm.page.locator("#fk-turns [data-action=join]").click();
    await submit(gm).click();
    await gm.page.locator("#fk-turns [data-step=nextSide]").click();
    await gm.page.locator("#fk-turns [aria-current][data-side=enemies] [data-step=take]").click();
    await expect(gm.page.locator("#fk-turns [data-state=acting]")).toHaveCount(1);
    await world.settled();
    await expect(cards(player)).toHaveCount(2);

    // The writer is the active GM's newest tab.
    const leaving = second === "gm" ? other : gm;
    await leaving.page.context().close();
    await world.attack(player, hero, "Spear", [boar], WOUNDS);
    expect((await world.state(boar)).wounds).toBe(2);
    await other.page.context().close();
  });
}

test("two hits at once both land", async ({ world }) => {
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

test("a card or request edited by a player changes nothing that the rules would not", async ({ world }) => {
  const { player, player2 } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, hero, "Spear", [boar], [...HIT, [1, 8], [1, 6]]);
  const ask = (user, answer) =>
    user.page.evaluate(async (given) => {
      const payload = JSON.stringify({ card: game.messages.contents[0].id, answer: given, dice: [] });
      await ChatMessage.create({ type: "request", system: { operation: "answer", payload } });
    }, answer);

  await player.page.evaluate(async () => {
    const [card] = game.messages.contents;
    const { record } = card.system;
    record.targets[0].defence.victim.guard.toughness = -20;
    record.corrections = [{ target: record.targets[0].party.uuid, key: "wounds", value: 3 }];
    await card.update({ "system.json": JSON.stringify(record) });
  });
  await ask(player, { type: "adjust", adjustments: { switches: {}, extras: [] } });
  await ask(player, { type: "correct", target: boar.actor, values: [{ key: "wounds", value: 3 }] });
  await ask(player2, { type: "choose", offer: "reroll:1:trait" });
  await player.page.evaluate(() => ChatMessage.create({ type: "action", system: { json: "{" } }).then(() => undefined));
  await world.settled();

  expect(await world.state(boar)).toEqual(UNHURT);
  expect(await world.count(hero, "dried-head")).toBe(2);
  await expect(player.notifications).toContainText(["You may not do that"]);
  await expect(player2.notifications).toContainText(["не под вашим управлением"]);
  await expect(verdicts(cards(player).first())).toHaveText(["Hit", "Unharmed"]);
  await expect(lastCard(player)).toContainText("cannot be read");
});

test("a GM's later change to an edited card does not vouch for it", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, hero, "Spear", [boar], [...HIT, [1, 8], [1, 6]]);
  await player.page.evaluate(async () => {
    const [card] = game.messages.contents;
    const { record } = card.system;
    record.targets[0].defence.victim.guard.toughness = -20;
    await card.update({ "system.json": JSON.stringify(record) });
  });
  await world.settled();
  await gm.page.evaluate(() => game.messages.contents[0].update({ flavor: "Seen" }).then(() => undefined));
  await world.settled();

  await expect(verdicts(lastCard(player))).toHaveText(["Hit", "Unharmed"]);
  expect(await world.state(boar)).toEqual(UNHURT);
});
