import { expect } from "@playwright/test";
import { fromMidnight, pass } from "../support/clock.ts";
import { faces } from "../support/health-page.ts";
import { looksChecker } from "../support/looks.ts";
import { test } from "../support/odessa-world.ts";
import { cast } from "../support/power-page.ts";
import { cards, lastCard, offer, submit, tool, totals, verdicts } from "../support/system-page.ts";

test("a dead flamer is back after midnight, duller, unless the GM undoes it", async ({ world }) => {
  const { gm } = world;
  await fromMidnight(world);
  const flamer = await world.place({ key: "flamer", system: { wounds: 4 } });
  const raider = await world.place({ key: "raider", at: [1, 0] });
  for (const { name } of [flamer, raider]) await gm.toggleStatus(gm.token(name), "dead");
  const state = async () => [
    await world.statuses(flamer),
    await world.read(flamer, "wounds"),
    await world.read(flamer, "attributes.smarts"),
  ];
  const dead = [["dead", "incapacitated"], 4, 6];
  await pass(world, "hour");
  await expect.poll(state).toEqual(dead);
  await pass(world, "day");
  await expect.poll(state).toEqual([[], 0, 4]);
  expect(await world.statuses(raider)).toEqual(["dead"]);

  await world.click(gm, tool(lastCard(gm), "undo"));
  await pass(world, "day");
  await expect.poll(state).toEqual(dead);
  await world.press(gm, flamer, "main", "Bring back now");
  await expect.poll(state).toEqual([[], 0, 4]);
});

test("a known mark gives a disguise away, and enmity reaches those in a power's area", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero("white", {
    system: { "skills.occultism": 8, chips: 0 },
    items: {
      "holy-amulet": {},
      "powers/burst": {},
      "edges/champion": {},
      "edges/class-hatred": { chosen: "bourgeois" },
      "edges/occultism": {},
    },
  });
  await gm.closeWindows();
  const items = { "hindrances/distinguishing-mark-minor": {} };
  const dealer = await world.place({ key: "speculator", at: [3, 0], items });
  const asp = await world.place({ key: "asp", at: [0, 3] });

  // 5 against 6 fails, and against 6 − 2 it does not.
  await world.target(player, dealer);
  await world.press(player, hero, "actions", "Read an Origin", faces("5/6 1/6 6/8"));
  await expect(verdicts(lastCard(player))).toHaveText("Hard to say");
  await expect(offer(lastCard(player), "switch")).toHaveCount(0);
  await expect(offer(lastCard(gm), "switch")).toContainText("knows of the mark");
  await world.click(gm, offer(lastCard(gm), "switch"));
  await expect(verdicts(lastCard(player))).toHaveText("By all signs: Bourgeois");

  for (const [victim, agility, reason] of [
    [dealer, "1/4", "Class Hatred"],
    [asp, "1/6", "Champion"],
  ] as const) {
    await world.target(player, victim);
    await cast(world, player, hero, "Burst", faces(`5/8 2/6 ${agility} 1/10 3/10`));
    await expect(lastCard(player)).toContainText(reason);
    await expect(totals(lastCard(player)).last()).toHaveText("6");
    expect(await world.statuses(victim)).toEqual(["shaken"]);
  }
});

test("a Beast Master gets an animal, Rich pays as an advance, and a battle wears both sides down", async ({
  world,
}) => {
  const { gm, player2: player } = world;
  const hero = await world.hero("white", {
    owner: "player2",
    system: { experience: 5 },
    items: { "edges/beast-master": {} },
  });
  const pets = () =>
    player.page.evaluate(() => game.actors.filter((each) => each.isOwner).map(({ system }) => system.key));
  let sheet = await world.sheet(player, hero, "actions");
  await sheet.locator('[data-kind="odessa.companion"]').click();
  await player.page.locator(".fk-roll-dialog [data-path=animal]").selectOption("hawk");
  await world.click(player, submit(player));
  expect(await pets()).not.toContain("hawk");
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect.poll(pets).toContain("hawk");
  await expect(sheet).toContainText("Спутник: Hawk");
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(pets).not.toContain("hawk");

  // At 8 against 10, 7 + 2 − 2 is a success; the captain's 9 is a success and a raise.
  const captain = await world.place({ key: "white-officer", at: [4, 0] });
  await world.target(player, captain);
  const dialog = player.page.locator(".fk-roll-dialog");
  await sheet.locator('[data-kind="odessa.battle"]').click();
  await dialog.locator("[data-path=own]").selectOption("8");
  await world.writerRolls(faces("5/8 1/6"), () =>
    world.click(player, submit(player), faces("6/6 1/6 1/6 8/8 1/8 1/6")),
  );
  await expect(cards(gm)).toHaveCount(4);
  await expect(verdicts(cards(gm).nth(1))).toHaveText(["Loses 2; strength 6", "Loses 1; strength 9"]);
  await expect(cards(world.player2).last(), "each reader's own language").toContainText("Боевой дух: при провале");
  await sheet.locator('[data-kind="odessa.battle"]').click();
  await expect(dialog.locator("[data-path=own]")).toHaveValue("6");
  await expect(dialog.locator("[data-path=enemy]")).toHaveValue("9");
  await (
    await looksChecker(player, "dark")
  )("odessa-battle");
  await player.setTheme("light");
  await player.closeWindows();

  sheet = await world.sheet(player, hero, "features");
  await sheet.locator("[data-do=growthSpend]").click();
  await player.page.locator('.fk-advance button[data-pick="edge.rich"]').click();
  await expect.poll(() => world.read(hero, "money")).toBe(1096);
});
