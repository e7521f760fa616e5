import { expect } from "@playwright/test";
import { faces } from "../support/health-page.ts";
import { test } from "../support/odessa-world.ts";
import { lastCard, offer, shoot, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";

test("chips: a demand, the Red, White and Green uses, and a new game", async ({ world }) => {
  const { gm, player, player2 } = world;
  const red = await world.hero("red", { items: { "edges/scavenger": {} } });
  const white = await world.hero("white", { owner: "player2", at: [1, 0], system: { coloured: 1 } });
  const green = await world.hero("green", { at: [0, 1], system: { coloured: 1 } });
  const raider = await world.place({ key: "raider", at: [5, 1] });
  await gm.pressTool("odessaChips");
  const window = gm.page.locator(".fk-chips-window");
  const pool = window.locator("[data-purse=pool] strong");
  await world.click(gm, window.locator("[data-action=newGame]"));
  await expect(pool).toHaveText("2");
  expect(await world.read(white, "coloured")).toBe(0);
  await world.click(gm, tool(lastCard(gm), "undo"));

  for (const [answer, chips, coloured] of [
    ["refuse", "2", 0],
    ["obey", "1", 1],
  ] as const) {
    await window.locator(".fk-fighter", { hasText: red.name }).locator("[data-action=demand]").click();
    await gm.page.locator("[data-path=words]").fill("<b>Scout</b> ahead");
    await world.click(gm, submit(gm));
    await expect(lastCard(player)).toContainText("<b>Scout</b> ahead");
    await expect(offer(lastCard(player2), answer)).toHaveCount(0);
    await expect(pool).toHaveText("1");
    await world.click(player, offer(lastCard(player), answer));
    await expect(pool).toHaveText(chips);
    expect(await world.read(red, "coloured")).toBe(coloured);
  }
  await shoot(gm, "odessa-demand");
  await gm.closeWindows();

  // White's 2 becomes 4, with the two allies who stand near Red.
  await world.press(player2, white, "main", "Внимание", faces("2/6 1/6"));
  await world.click(player, offer(lastCard(player), "boost"));
  await expect(verdicts(lastCard(player))).toHaveText("Success");
  await expect(totals(lastCard(player))).toHaveText("4");

  // 10 against Toughness 6 is a wound, and Green's 2 soaks it only with Mother Earth's +2.
  await world.target(gm, green);
  await world.press(gm, raider, "main", "Nagant", faces("5/6 5/6 5/6"));
  await world.click(player, offer(lastCard(player), "better"), faces("2/8 1/6"));
  expect([
    await world.read(green, "wounds"),
    await world.read(green, "coloured"),
    await world.read(green, "chips"),
  ]).toEqual([0, 0, 2]);

  await gm.closeWindows();
  for (const { name } of [red, raider]) await gm.toggleStatus(gm.token(name), "shaken");
  await world.press(player2, white, "actions", "Ни шагу назад");
  expect([await world.statuses(red), await world.statuses(raider)]).toEqual([[], ["shaken"]]);
  await world.press(player2, white, "actions", "Пойти на низость");
  await world.press(player, red, "actions", "Scavenger");
  const scavenge = player.page.locator('[data-kind="odessa.onceAGame"]');
  await expect(scavenge).toHaveCount(0);
  expect(await world.read(white, "chips")).toBe(1);

  await gm.pressTool("odessaChips");
  await world.click(gm, window.locator("[data-action=newGame]"));
  await expect(scavenge).toHaveCount(1);
  await window.locator("[data-action=experience]").click();
  await world.click(gm, submit(gm));
  expect([await world.read(white, "chips"), await world.read(white, "experience")]).toEqual([2, 2]);
});

test("society: a misread Origin stays hidden, and hatred and Charisma wait for the reading", async ({ world }) => {
  const { gm, player } = world;
  const red = await world.hero("red");
  const dealer = await world.place({ key: "speculator", at: [4, 0] });
  await world.target(player, dealer);
  const shot = async () => {
    await world.press(player, red, "main", "Mosin", faces("1/8 2/6"));
    return totals(lastCard(player)).first().textContent();
  };

  await world.press(player, red, "actions", "Read an Origin", faces("1/6 1/6 8/9"));
  await expect(verdicts(lastCard(player))).toHaveText("By all signs: Peasant");
  await expect(lastCard(player)).not.toContainText(/Bourgeois|wrong|Smarts/);
  expect(await player.page.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
  await expect(lastCard(gm)).toContainText("The answer is wrong; in truth: Bourgeois");
  await shoot(gm, "odessa-misread");
  expect(await shot()).toBe("2");

  // His disguise holds at 5 against 5, and a chip buys a 7.
  await world.press(player, red, "actions", "Read an Origin", faces("5/6 1/6 5/8"));
  await expect(verdicts(lastCard(player))).toHaveText("Hard to say");
  await world.click(player, offer(lastCard(player), "reroll"), faces("6/6 1/6 1/6"));
  await expect(verdicts(lastCard(player))).toHaveText("By all signs: Bourgeois");
  await world.press(player, red, "main", "Mosin", faces("1/8 2/6 1/8 1/8"));
  await expect(totals(lastCard(player))).toHaveText(["4", "4"]);
});

test("society: a drawback bites once the listener knows, and haggling lowers the next price", async ({ world }) => {
  const { gm, player } = world;
  const red = await world.hero("red", { system: { "skills.persuasion": 8 } });
  const dealer = await world.place({ key: "speculator", at: [4, 0] });
  await world.target(player, dealer);
  const sheet = await world.sheet(player, red);
  await expect(stat(sheet, "charisma")).toHaveText("0");

  await world.press(player, red, "actions", "Haggle", faces("7/8 1/6"));
  await world.click(gm, offer(lastCard(gm), "resist"), faces("3/8"));
  await (await world.sheet(player, red, "gear")).locator("[data-do=odessaShop]").click();
  await world.click(player, player.page.locator("[data-pick=camping-kit]"));
  expect([await world.read(red, "money"), await world.count(red, "camping-kit")]).toEqual([20, 1]);
  await expect(player.page.locator("[data-pick=camping-kit]")).toContainText("costs 40");
  await player.closeWindows();

  await world.target(gm, red);
  await world.press(gm, dealer, "actions", "Read an Origin", faces("4/8"));
  await world.press(player, red, "main", "Persuasion", faces("7/8 1/6"));
  await expect(totals(lastCard(player))).toHaveText("3");
  await expect(stat(sheet, "charisma")).toHaveText("−4");
});

test("a grenade brings shell shock, a head shot hurts more, a run is a die, and a hold hinders", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero("black", { at: [5, 5] });
  const sailor = await world.place({ key: "red-sailor", at: [9, 5] });
  await world.target(gm, hero);
  // A hit; he fails to dive; 7 − 2 shakes him; then his Vigor fails.
  await world.press(gm, sailor, "main", "Grenade", faces("4/6 1/8 2/6 3/6 2/6 2/6 2/6 3/6"));
  const shocked = () => gm.page.evaluate((uuid) => fromUuidSync(uuid).system.has("shell-shocked-minor"), hero.actor);
  expect([await shocked(), await world.count(sailor, "grenade")]).toEqual([true, 1]);
  await world.click(gm, tool(gm.page.locator("#chat .fk-card").first(), "undo"));
  expect([await shocked(), await world.statuses(hero)]).toEqual([false, []]);

  await world.target(player, sailor);
  const dialog = await world.dialog((await world.sheet(player, hero)).locator("[data-mode=doubleTap]"));
  await dialog.locator("[data-path=spot]").selectOption("head");
  await world.click(player, submit(player), faces("7/8 1/6 1/6 1/6"));
  await expect(totals(lastCard(player))).toHaveText(["4", "7"]);

  const bear = await world.place({ key: "great-bear", at: [4, 5] });
  await gm.closeWindows();
  await world.press(gm, bear, "actions", "Grapple", faces("5/8"));
  await world.press(player, hero, "main", "Notice", faces("5/6 1/6"));
  await expect(totals(lastCard(player))).toHaveText("1");
  await world.press(player, hero, "actions", /Break free.*Agility/, faces("7/8 1/6"));
  await world.click(gm, lastCard(gm).locator("[data-answer=choose]", { hasText: "Agility" }), faces("2/6"));
  await world.press(player, hero, "actions", /^\s*Run\s/, faces("6/6"));
  await expect(totals(lastCard(player))).toHaveText("12");
  expect(await world.statuses(hero)).toEqual(["ran"]);
});

test("comrades, a leader, a shaken cart and a gunner on the move change the numbers", async ({ world }) => {
  const { gm, player } = world;
  const line = [
    await world.place({ key: "white-volunteer", at: [8, 2] }),
    await world.place({ key: "white-volunteer", at: [8, 4] }),
  ];
  await world.place({ key: "white-officer", at: [10, 3] });
  // Fighting d8, a fixed bayonet and a comrade; Vigor d6 and Hold the Line!
  expect([
    await world.read(line[0], "derived.parry.total"),
    await world.read(line[0], "derived.toughness.total"),
  ]).toEqual([8, 6]);

  const items = {
    lewis: { carry: "twoHands" },
    mosin: { carry: "carried" },
    "hindrances/sick": {},
    medicine: {},
    "edges/scare-and-strike": {},
  };
  const red = await world.hero("red", { at: [2, 8], system: { "attributes.strength": 10 }, items });
  const cart = await world.place({ key: "bare-tachanka", at: [3, 8] });
  await world.press(player, red, "actions", "Take medicine");
  expect([await world.read(red, "fatigueFelt"), await world.count(red, "medicine")]).toEqual([0, 4]);
  await gm.page.evaluate(() => game.time.advance(6 * 3600).then(() => undefined));
  await expect.poll(() => world.read(red, "fatigueFelt")).toBe(1);

  await world.target(player, cart);
  await world.press(player, red, "main", "Take the reins");
  await world.target(gm, cart);
  // 10 meets Toughness 8 and the armour that the rifle pierces for less than a wound; the driver's 5 − 1 holds it.
  await world.press(gm, line[0], "main", "Mosin", faces("5/6 5/8 5/8 5/6 1/6"));
  await expect(verdicts(lastCard(player))).toHaveText("Keeps it in hand");
  expect(await world.statuses(cart)).toEqual([]);
  await world.press(player, red, "main", "Get down");

  await world.target(player, line[1]);
  await world.press(player, red, "actions", "Intimidate", faces("5/6 1/6"));
  await world.click(gm, offer(lastCard(gm), "resist"), faces("2/6"));
  await world.writerRolls(faces("1/8 2/6"), () => world.click(player, offer(lastCard(player), "strike")));
  await expect(lastCard(player)).toContainText("Scare and Strike");

  for (const user of [gm, player]) await user.closeWindows();
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-action=join]").click();
  await world.click(gm, submit(gm), faces("20/20 1/20"));
  await expect(player.page.locator("#fk-turns [aria-current]")).toHaveAttribute("data-side", "enemies");
  await player.closeWindows();
  await player.drag(player.token(red.name), [3, 11]);
  await expect.poll(() => world.statuses(red)).toEqual(["moved"]);
  await world.press(player, red, "main", "Lewis", faces("3/8 2/6"));
  await expect(lastCard(player)).toContainText("Fired on the move");
});

test("followers come from their leader's Movement, and a sidekick is made by the guide", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero("white", { items: { "edges/followers": {}, "edges/sidekick": {} } });
  const owned = () => player.page.evaluate(() => game.actors.filter((a) => a.isOwner).map((a) => a.system.key));
  const volunteers = async () => (await owned()).filter((key) => key === "white-volunteer").length;
  await world.press(player, hero, "actions", "Gather followers");
  await expect.poll(volunteers).toBe(5);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(volunteers).toBe(0);
  await player.page.locator("[data-do=sidekick]").click();
  await expect(player.page.locator("#fk-creation")).toBeVisible();
});
