/** Making heroes and spending their advances, by clicking. */
import { type Locator, expect } from "@playwright/test";
import { fromMidnight, pass } from "../support/clock.ts";
import { shoot, stat, submit } from "../support/system-page.ts";
import type { TablePage } from "../support/table-page.ts";
import { untilReady } from "../support/table.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

async function open(user: TablePage) {
  await user.pressTool("createHero");
  return user.page.locator(".fk-creation");
}

const control = (window: Locator, id: string) => window.locator(`button[data-pick="${id}"]:not([data-way=less])`);

async function pick(window: Locator, ...ids: string[]) {
  for (const id of ids) await control(window, id).click();
}

async function step(wizard: Locator, key: string, ...ids: string[]) {
  await wizard.locator(`[data-key=${key}]`).click();
  await expect(wizard.locator(`[data-key=${key}]`)).toHaveAttribute("aria-current", "step");
  await pick(wizard, ...ids);
}

const left = (wizard: Locator, key: string) => wizard.locator(`[data-budget=${key}] strong`);

async function finish(user: TablePage, wizard: Locator) {
  await step(wizard, "summary");
  await wizard.locator("[data-action=finish]").click();
  await expect(user.page.locator(".fk-hero-sheet")).toBeVisible();
  await user.page.waitForFunction(() => game.user.character);
  return user.page.evaluate(() => {
    const { name, system, items } = game.user.character.toObject();
    return { name, system, items: Object.fromEntries(items.map((item) => [item.system.key, item.system])) };
  });
}

test("a player makes a Cat with a pet, and resumes after a reload", async ({ world }) => {
  const { player } = world;
  const wizard = await open(player);
  await wizard.locator("[data-pick=name]").fill("<b>Oro</b>");
  await shoot(player, "name");
  await step(wizard, "race", "human");
  await step(wizard, "calling", "cat");
  await step(wizard, "attributes", "agility", "agility", "strength", "vigor", "spirit");
  await step(wizard, "skills", "fighting", "fighting", "fighting", "fighting", "intelligentsia");
  await expect(left(wizard, "skills")).toHaveText("9");
  await wizard.locator("[data-pick=field]").fill("Whales");
  await pick(wizard, "addField");
  await expect(left(wizard, "skills")).toHaveText("8");

  await world.settled();
  await player.page.reload();
  await untilReady(player.page);
  await open(player);
  await expect(wizard.locator("[data-counter=fighting]")).toContainText("d10");
  await step(wizard, "advances", "edge.beast-bond", "edge.rich");
  await expect(control(wizard, "edge.improved-frenzy")).toContainText("Seasoned");
  await pick(wizard, "edge.trademark-weapon", "chosen.spear");
  await step(wizard, "shop", "spear", "sack", "animal.boar", "animal.hen");
  await expect(left(wizard, "shop")).toHaveText("14");
  await expect(wizard.locator("[data-number=parry] strong")).toHaveText("7");

  const { name, system, items } = await finish(player, wizard);
  expect(name).toBe("<b>Oro</b>");
  expect(system.customSkills).toEqual([
    { id: expect.stringMatching(/^\w{16}$/), name: "Whales", attribute: "smarts", rating: 4 },
  ]);
  expect(items).toMatchObject({
    "princess-blood": {},
    "head-sling": {},
    spear: { carry: "oneHand" },
    egg: { quantity: 14 },
    "dried-head": { quantity: 2 },
  });
  await expect(stat(player.page.locator(".fk-hero-sheet"), "parry")).toHaveText("7");
  const kept = await player.page.evaluate(() => {
    const { uuid, items: owned } = game.user.character;
    const animals = game.actors.filter((actor) => actor.system.keeper === uuid && actor.isOwner);
    return {
      pets: Object.fromEntries(animals.map((actor) => [actor.system.key, actor.system.pet])),
      trademark: owned.get(owned.find((item) => item.system.key === "trademark-weapon").system.chosen).name,
    };
  });
  expect(kept).toEqual({ pets: { boar: true, hen: false }, trademark: "Spear" });
});

test("an Ocelot is made in Russian, and a change of race loses nothing", async ({ world }) => {
  const { player2: user } = world;
  const wizard = await open(user);
  await pick(wizard, "name.1");
  await step(wizard, "race", "mermaid");
  await step(wizard, "calling", "ocelot");
  await step(wizard, "race", "serpent");
  await shoot(user, "race-ru");
  await step(wizard, "summary");
  await expect(wizard.locator("[data-action=finish]")).toBeDisabled();
  await expect(wizard.locator(".fk-warning")).toContainText("Human или Mermaid");
  await step(wizard, "race", "mermaid");
  await step(wizard, "skills", "stealth");
  await shoot(user, "skills-ru");
  await step(wizard, "hindrances", "habit-major");
  await expect(left(wizard, "advances")).toHaveText("3");
  await step(wizard, "advances", "edge.alertness");
  await shoot(user, "advances-ru");
  await step(wizard, "shop", "terrain.coast", "dagger", "dagger");
  await expect(left(wizard, "shop")).toHaveText("14");
  await expect(wizard.locator(".fk-wait")).toContainText("мешка");
  await shoot(user, "shop-ru");
  const { system, items } = await finish(user, wizard);
  expect(system.kingdom).toBe("fish");
  expect(items).toHaveProperty("ocelots-die");
});

test("Nanotechnology brings three powers of the player's choice", async ({ world }) => {
  const { player } = world;
  const wizard = await open(player);
  await pick(wizard, "name.0");
  await step(wizard, "race", "human");
  await step(wizard, "calling", "pchits");
  await step(wizard, "attributes", "smarts", "smarts");
  await step(wizard, "advances", "edge.nanotechnology");
  await step(wizard, "powers");
  await expect(left(wizard, "powers")).toHaveText("3");
  await pick(wizard, "power.armor", "power.bolt", "power.stun");
  await expect(left(wizard, "powers")).toHaveText("0");
  await shoot(player, "creation-powers-chosen");
  const { items } = await finish(player, wizard);
  expect(Object.keys(items)).toEqual(expect.arrayContaining(["armor", "bolt", "stun"]));
});

test("a Smoked Zhit Pchits waits for the GM, and a random hero follows", async ({ world }) => {
  const { player } = world;
  await world.gmLeaves();
  const wizard = await open(player);
  await pick(wizard, "name.0");
  await step(wizard, "race", "smoked-zhit");
  await step(wizard, "calling", "pchits");
  await step(wizard, "attributes", "smarts", "smarts");
  await step(wizard, "skills", "free.repair");
  await step(wizard, "advances", "kind.attribute", "raise.vigor");
  await step(wizard, "summary");
  await wizard.locator("[data-action=finish]").click();
  await expect(wizard.getByRole("status")).toContainText("when a GM joins");
  await world.gmReturns();
  await expect(player.page.locator(".fk-hero-sheet")).toBeVisible();
  expect(await player.page.evaluate(() => game.actors.contents[0].toObject().system)).toMatchObject({
    kingdom: "zhit",
    transcendence: 8,
    attributes: { vigor: 6 },
    skills: { repair: 8 },
  });

  await player.closeWindows();
  await (await open(player)).locator("[data-action=random]").click();
  await expect(left(wizard, "attributes")).toHaveText("0");
  await shoot(player, "random");
  await wizard.locator("[data-action=finish]").click();
  await expect(player.page.locator(".fk-hero-sheet")).toBeVisible();
  expect(await player.page.evaluate(() => game.actors.filter(({ type }) => type === "zhitaHero").length)).toBe(2);
});

test("a hero goes from Transcendence 3 to 8, and takes an advance back", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  await fromMidnight(world);
  for (const row of [0, 1, 2, 3, 4]) {
    await world.target(player, await world.place({ key: "boar", at: [1, row], system: { wounds: 1 } }));
    const actions = await world.sheet(player, hero, "actions");
    await world.click(player, actions.locator("[data-do=provisionsHarvest]"));
    // An aced wild die makes 7, which is enough for the last and hardest of the five.
    await world.click(player, actions.locator('[data-kind="zhita.ascent"]'), [
      [1, 4],
      [6, 6],
      [1, 6],
    ]);
    await pass(world, "day");
  }
  expect(await world.state(hero)).toEqual(UNHURT);

  const sheet = await world.sheet(player, hero, "features");
  await expect(sheet.locator(".fk-growth")).toContainText("Seasoned");
  await sheet.locator("[data-do=growthSpend]").click();
  const menu = player.page.locator(".fk-advance");
  const spends = [
    ["kind.attribute", "raise.spirit"],
    ["kind.newSkill", "raise.riding"],
    ["kind.twoSkills", "raise.riding", "raise.stealth"],
    ["kind.skill", "raise.fighting"],
    ["edge.frenzy"],
  ];
  for (const [index, ids] of spends.entries()) {
    await expect(menu.locator("h2")).toContainText(String(5 - index));
    if (index === 1) await expect(control(menu, "kind.attribute")).toContainText("Transcendence 12");
    if (index === 4) await shoot(player, "advance");
    await pick(menu, ...ids);
  }
  await expect(menu).toHaveCount(0);

  await sheet.locator(".fk-growth summary").click();
  await shoot(player, "ledger");
  const takeBack = sheet.locator("[data-do=growthTakeBack]");
  await takeBack.nth(3).click();
  await expect(player.page.getByText("Take it back first: Frenzy")).toBeVisible();
  await takeBack.nth(4).click();
  await submit(player).click();
  await expect(sheet.locator("[data-do=growthSpend]")).toContainText("1");
  const state = await player.page.evaluate((uuid) => {
    const { system } = fromUuidSync(uuid);
    return { ...system.attributes, ...system.skills, frenzy: system.has("frenzy") };
  }, hero.actor);
  expect(state).toMatchObject({ spirit: 6, riding: 6, stealth: 6, fighting: 10, frenzy: false });
});
