/** The forge window, and the ways to it. */
import { expect } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { caster, choose } from "../support/power-page.ts";
import { lastCard, offer, shoot, submit, tool, verdicts } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import { test } from "../support/zhita-world.ts";

const RICH = { egg: { quantity: 60 } };

const forgeOf = (user) => user.page.locator(".fk-forge");
const pick = (forge, id) => forge.locator(`button[data-pick="${id}"]`);
const row = (forge, key) => forge.locator(`[data-row=${key}] td`);
const names = ({ page }, { actor }) => page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), actor);

async function openForge(world, user, hero) {
  await (await world.sheet(user, hero, "gear")).locator("[data-do=forge]").click();
  return forgeOf(user);
}

test("a player picks words, sees each figure traced, buys the item and has it undone", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.hero({ owner: "player2", items: RICH });
  const forge = await openForge(world, player2, hero);
  await forge.locator("[data-path=terrain]").selectOption("forest");
  await expect(forge.locator("[data-deal=buy]")).toBeDisabled();
  for (const key of ["copperArms", "long", "sharp", "pole", "boneArms"]) await pick(forge, key).click();

  await expect(forge.locator("input")).toHaveValue("острый длинный костяной дрын");
  await expect(row(forge, "complexity")).toHaveText(["5", "5", "6"]);
  await expect(row(forge, "price")).toHaveText(["12", "12", "20"]);
  await expect(forge.locator("[data-figure]")).toHaveText([
    "Сила+d8 острый: d4 · длинный: +2 ступени",
    "2 основа: 1 · дрын: +1",
    "3/6/12 основа: 3",
    "3 курицы основа: 1 · длинный: +1 · дрын: +1",
  ]);
  await shoot(player2, "forge-ru");

  await world.click(player2, forge.locator("[data-deal=buy]"));
  expect(await world.count(hero, "egg")).toBe(48);
  expect(await names(gm, hero)).toContain("Острый длинный костяной дрын");
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect(await world.count(hero, "egg")).toBe(60);
  expect(await names(gm, hero)).not.toContain("Острый длинный костяной дрын");
});

test("a typed name is mended or refused, and a Paired one buys two", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: RICH });
  await (await world.sheet(player, hero, "gear")).locator("[data-do=provisionsShop]").click();
  await player.page.locator(".fk-shop [data-action=forge]").click();
  const forge = forgeOf(player);
  const [typed, verdict] = [forge.locator("input"), forge.locator(".fk-forge-verdict")];
  await forge.locator("[data-path=terrain]").selectOption("coast");
  for (const [text, reason] of [
    ["<b>x</b>", "“b” is not in the lists"],
    ["copper bone pole", "one material"],
    ["pole ".repeat(101), "at most 500 characters"],
  ]) {
    await typed.fill(text);
    await expect(verdict).toContainText(reason);
  }
  await typed.fill("wavy shock coral ward");
  await expect(forge.locator("footer")).toContainText("At TC 8 it is not for sale");
  await typed.clear();
  await typed.pressSequentially("ШАПКА, парный медння");
  await pick(forge, "mend").click();
  await expect(forge.locator("h2")).toHaveText("Медная шапка");
  await world.click(player, forge.locator("[data-deal=buy]"));
  expect((await names(player, hero)).filter((name) => name === "Медная шапка")).toHaveLength(2);
  expect(await world.count(hero, "egg")).toBe(52);
});

test("a catalogue weapon keeps its printed row in another material, in the shop and the forge", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: RICH });
  await (await world.sheet(player, hero, "gear")).locator("[data-do=provisionsShop]").click();
  const shop = player.page.locator(".fk-shop");
  await shop.locator("[data-path=terrain]").selectOption("mountains");
  await shop.locator("[data-path=material]").selectOption("copperArms");
  await shoot(player, "shop-copper");
  await world.click(player, shop.locator(".fk-item", { hasText: "Copper Sword" }).locator("button"));
  expect(await world.count(hero, "egg")).toBe(52);

  await shop.locator("[data-action=forge]").click();
  const forge = forgeOf(player);
  await forge.locator("[data-path=pattern]").selectOption({ label: "Boomerang" });
  await pick(forge, "boneArms").click();
  await expect(row(forge, "complexity")).toHaveText(["5", "6", "5"]);
  await world.click(player, forge.locator("[data-deal=buy]"));
  expect([await world.count(hero, "egg"), await names(player, hero)]).toEqual([
    32,
    expect.arrayContaining(["Bone Boomerang"]),
  ]);
  await pick(forge, "heavy").click();
  await expect(row(forge, "complexity")).toHaveText(["7", "8", "6"]);

  await player.closeWindows();
  await expect((await world.sheet(player, hero)).locator(".fk-attack", { hasText: "Copper Sword" })).toContainText(
    "2d8+1",
  );
});

test("a GM rolls a thing up, creates it, and gives one for free", async ({ world }) => {
  const { gm } = world;
  await gm.pressTool("fourKingdomsForge");
  const forge = forgeOf(gm);
  await pick(forge, "list.armor").click();
  await forge.locator("[data-path=complexity]").selectOption("2");
  await loadDice(gm.page, [
    [13, 20],
    [4, 10],
    [4, 10],
    [4, 10],
    [3, 4],
    [1, 4],
  ]);
  await forge.locator("[data-action=random]").click();
  await expect(forge.locator("input")).toHaveValue("leather armour for the head");
  await pick(forge, "armor.eyes").click();
  await forge.locator("[data-deal=create]").click();
  await expect
    .poll(() => gm.page.evaluate(() => game.items.map(({ name, system }) => [name, system.armor, system.covers])))
    .toEqual([["Leather armour for the eyes", 1, ["torso", "eyes"]]]);

  await gm.closeWindows();
  const boar = await world.place({ key: "boar" });
  await openForge(world, gm, boar);
  await forge.locator("input").fill("wavy shock coral ward");
  await forge.locator("[data-deal=give]").click();
  await expect.poll(() => names(gm, boar)).toContain("Wavy shock coral ward");
});

test("a new hero orders things at creation, and trades a Rarity there and on the road", async ({ world }) => {
  const { gm, player } = world;
  await world.hero({ owner: "player2", system: { "skills.persuasion": 6 } });
  await player.pressTool("createHero");
  const wizard = player.page.locator(".fk-creation");
  const forge = forgeOf(player);
  await wizard.locator("[data-pick=name]").fill("Oro");
  for (const [step, id] of [
    ["race", "human"],
    ["calling", "pchits"],
    ["shop", "terrain.coast"],
  ]) {
    await wizard.locator(`[data-key=${step}]`).click();
    await pick(wizard, id).click();
  }
  for (const text of ["paired rarity", "sharp copper tool"]) {
    await pick(wizard, "forge").click();
    await forge.locator("input").fill(text);
    await expect(forge.locator("h2")).toBeVisible();
    await forge.locator("[data-deal=basket]").click();
    await expect(forge).toHaveCount(0);
  }
  await expect(wizard.locator("[data-budget=shop] strong")).toHaveText("8");
  await shoot(player, "creation-made");
  await wizard.locator("[data-key=summary]").click();
  await wizard.locator("[data-action=finish]").click();

  const sheet = player.page.locator(".fk-hero-sheet");
  const haggle = sheet.locator('.tab.active [data-kind="zhita.haggle"]');
  await expect(haggle).toHaveCount(2);
  await shoot(player, "first-trade");
  const hero = { actor: await player.page.evaluate(() => game.actors.getName("Oro").uuid) };
  const ware = (noun, ...tens) => [[noun, 20], ...tens.map((face) => [face, 10])];
  await world.click(player, haggle.first(), [
    [2, 4],
    [2, 6],
    ...ware(5, 4, 4, 5),
    ...ware(9, 6, 6, 5),
    ...ware(7, 5, 5, 6),
  ]);
  await expect(lastCard(player).locator('[data-value^="ware"]')).toHaveText([
    "Sharp pole, TC 2",
    "Heavy pacifier, TC 2",
    "Sturdy coverer, TC 2",
  ]);
  await shoot(player, "pick-of-three");
  await world.click(player, offer(lastCard(player), "ware:2:1"));
  await world.click(player, haggle, [[2, 4], [2, 6], ...ware(5, 1, 1, 1), ...ware(5, 1, 1, 1), ...ware(5, 1, 1, 1)]);
  await expect(haggle).toHaveCount(0);

  await sheet.locator("a[data-tab=actions]").click();
  await world.click(player, haggle, [
    [2, 4],
    [6, 6],
    [4, 6],
  ]);
  await expect(verdicts(lastCard(player))).toHaveText("It will fetch a thing 2 TC better");
  await sheet.locator("[data-do=forgeBarter]").click();
  await forge.locator("[data-path=terrain]").selectOption("coast");
  await forge.locator("input").fill("sharp long pole");
  await expect(forge.locator("footer")).toContainText("reaches TC 3, and this is TC 4");
  await forge.locator("input").fill("sharp heavy pole");
  await world.click(player, forge.locator("[data-deal=barter]"));
  expect(await names(gm, hero)).not.toContain("Sharp heavy pole");
  await world.click(gm, tool(lastCard(gm), "apply"));
  const owned = await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.filter(({ system }) => system.trueName && system.quantity)
        .map(({ name }) => name),
    hero.actor,
  );
  expect(owned.toSorted()).toEqual(["Heavy pacifier", "Sharp copper tool", "Sharp heavy pole"]);
});

test("for Conjure the forge keeps to its limits, and closing it casts nothing", async ({ world }) => {
  const { player2 } = world;
  const mage = await caster(world, ["conjure"], { owner: "player2" });
  await choose((await world.sheet(player2, mage)).locator(".fk-power"), {});
  await submit(player2).click();
  const forge = forgeOf(player2);
  await expect(pick(forge, "coral")).toHaveAttribute("aria-disabled", "true");
  await forge.locator("input").fill("острый длинный тяжелый бомбитель");
  await expect(forge.locator("[data-figure=properties] small")).toHaveText("бомбитель: средний взрыв, нестабильное");
  await expect(forge.locator("footer")).toContainText("не больше 3 слов");
  await expect(forge.locator("[data-deal=conjure]")).toBeDisabled();
  await shoot(player2, "conjure-ru");
  await player2.closeWindows();
  expect(await player2.page.evaluate(() => game.messages.size)).toBe(0);
});

for (const theme of ["light", "dark"] as const) {
  test(`the forge is readable in the ${theme} theme`, async ({ world }) => {
    const hero = await world.hero();
    const user = await world.join({ user: "gm2", lang: theme === "dark" ? "ru" : "en" });
    const check = await looksChecker(user, theme);
    const forge = await openForge(world, user, hero);
    await forge.locator("input").fill("огромная медная броня для головы безопасная для рук шипастая");
    await expect(row(forge, "complexity")).toHaveText(["6", "6", "7"]);
    await check("forge-armour");
    await forge.locator("input").fill("точный тяжолый стрелятель");
    await expect(pick(forge, "mend")).toBeVisible();
    await check("forge-typo");
    await user.page.context().close();
  });
}
