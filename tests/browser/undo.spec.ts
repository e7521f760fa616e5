/** Cards that are taken back, moved or redone out of order. */
import { expect } from "@playwright/test";
import { test as amake, d100, deed, trait } from "../support/amake-world.ts";
import { d20, test as oldschool } from "../support/oldschool-world.ts";
import { cards, lastCard, offer, stat, submit, tool } from "../support/system-page.ts";

oldschool("a block costs the shield nothing once the blow misses or goes to another", async ({ world }) => {
  const { gm, player } = world;
  const heroes = [await world.warrior({ name: "First" }), await world.warrior({ name: "Second", at: [2, 3] })];
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  const wear = () =>
    gm.page.evaluate(
      (all) =>
        all.map(
          ({ actor }) => fromUuidSync(actor).items.find(({ system }) => system.key === "wooden-shield").system.wear,
        ),
      heroes,
    );
  const adjust = async (value: string) => {
    await tool(lastCard(gm), "adjust").click();
    await gm.page.locator(".fk-extra[data-scope=roll] [data-part=value]").first().fill(value);
    await world.click(gm, submit(gm));
  };
  // 10 + 5 against AC 14, for 2 + 3.
  await world.attack(gm, ogre, "Maul", heroes[0], [d20(10), [1, 6], [1, 6]]);
  await world.click(player, offer(lastCard(player), "block"));
  expect(await wear()).toEqual([1, 0]);
  await adjust("-2");
  expect(await wear()).toEqual([0, 0]);
  await adjust("-1");
  expect(await wear()).toEqual([1, 0]);

  await world.target(gm, heroes[1]);
  await world.click(gm, tool(lastCard(gm), "retarget"));
  expect(await wear()).toEqual([0, 0]);
  await world.click(player, offer(lastCard(player), "block"));
  expect(await wear()).toEqual([0, 1]);
});

oldschool("Step back puts a drawn weapon away, and what it displaced back in hand", async ({ world }) => {
  const hero = await world.warrior({ items: { shortbow: {} } });
  const inHand = () =>
    world.gm.page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .items.contents.flatMap(({ system }) => (system.hands > 0 ? system.key : []))
          .sort((a, b) => a.localeCompare(b)),
      hero.actor,
    );
  await world.startFight();
  await world.declare(world.player, hero, "draw.shortbow");
  await world.reveal();
  await world.step("next");
  expect(await inHand()).toEqual(["shortbow"]);
  await world.step("back");
  expect(await inHand()).toEqual(["longsword", "wooden-shield"]);
});

amake(
  "undoing an injury before its first aid leaves no damage, and a redone Background keeps its raise",
  async ({ world }) => {
    const { gm, player } = world;
    const vera = await world.hero();
    const sheet = await world.sheet(player, vera);
    const health = async () => (await world.state(vera)).health;
    await gm.page.evaluate((uuid) => game.system.api.dealDamage(uuid, "9").then(() => undefined), vera.token);
    // The dice add up to 6.
    await world.click(player, deed(sheet, "firstAid", "First aid"), d100(15));
    expect(await health()).toBe(57);
    for (const index of [0, 1]) {
      await world.click(gm, tool(cards(gm).nth(index), "undo"));
      expect(await health()).toBe(60);
    }

    await gm.pressTool("amakeEpisode");
    await gm.page.locator("[data-path=amount]").fill("50");
    await world.click(gm, submit(gm));
    await sheet.locator("a[data-tab=merits]").click();
    await sheet.locator("[data-action=learn]").click();
    const lessons = player.page.locator(".fk-lessons");
    const wealth = () =>
      player.page.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .items.filter(({ system }) => system.key === "wealth")
            .map(({ id, system }) => [id, system.points]),
        vera.actor,
      );
    await world.click(player, lessons.locator("[data-pick=wealth]"));
    const [[id]] = await wealth();
    await world.click(player, lessons.locator(`[data-pick="${id}:15"]`));
    await world.click(gm, tool(cards(gm).nth(3), "undo"));
    expect(await wealth()).toEqual([]);
    await world.click(gm, tool(cards(gm).nth(3), "apply"));
    expect(await wealth()).toEqual([[id, 15]]);
  },
);

amake(
  "Willpower spent ahead serves one roll even while that is held, and comes back with the clock",
  async ({ world }) => {
    const { gm, player } = world;
    const vera = await world.hero({ system: { damage: 25 } });
    const sheet = await world.sheet(player, vera);
    const shift = stat(sheet, "shift");
    await world.click(player, deed(sheet, "will", "Ignore penalties"));
    await expect(shift).toHaveText("0");
    await player.setVisibility("gm");
    await world.click(player, trait(sheet, "alertness"), d100(30));
    await expect(shift).toHaveText("−20");
    await world.click(gm, tool(lastCard(gm), "undo"));
    await expect(shift).toHaveText("0");

    await world.setHouse("quickTicks", 9);
    await gm.pressTool("fourKingdomsTurns");
    await gm.page.locator("[data-action=join]").click();
    await submit(gm).click();
    const clock = gm.page.locator(".fk-timeline");
    await world.click(gm, deed(clock, "manoeuvre", "Wait"));
    await expect(shift).toHaveText("−20");
    await world.click(gm, tool(lastCard(gm), "undo"));
    await expect(shift).toHaveText("0");
    await world.setHouse("quickTicks", 1);
  },
);
