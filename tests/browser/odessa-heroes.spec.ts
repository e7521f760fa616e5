import { type Locator, expect } from "@playwright/test";
import { test } from "../support/odessa-world.ts";
import { stat, submit } from "../support/system-page.ts";
import type { TablePage } from "../support/table-page.ts";

const control = (window: Locator, id: string) => window.locator(`button[data-pick="${id}"]:not([data-way=less])`);
const left = (wizard: Locator, key: string) => wizard.locator(`[data-budget=${key}] strong`);

async function step(wizard: Locator, key: string, ...ids: string[]) {
  await wizard.locator(`[data-key=${key}]`).click();
  await expect(wizard.locator(`[data-key=${key}]`)).toHaveAttribute("aria-current", "step");
  for (const id of ids) await control(wizard, id).click();
}

async function begin(user: TablePage, name: string, movement: string, origin: string) {
  await user.closeWindows();
  await user.pressTool("createHero");
  const wizard = user.page.locator(".fk-creation");
  await wizard.locator("[data-pick=name]").fill(name);
  await step(wizard, "movement", movement);
  await step(wizard, "origin", origin);
  return wizard;
}

async function finish(user: TablePage, wizard: Locator, name: string) {
  await step(wizard, "summary");
  await wizard.locator("[data-action=finish]").click();
  const sheet = user.page.locator(".fk-hero-sheet");
  await expect(sheet.locator(".fk-name")).toHaveText(name);
  const made = await user.page.evaluate((wanted) => game.actors.getName(wanted).toObject(), name);
  return { sheet, system: made.system, keys: made.items.map(({ system }) => system.key), items: made.items };
}

test("a hero of each Movement is made by clicking", async ({ world }) => {
  const { gm, player, player2 } = world;
  let wizard = await begin(player, "<i>Red</i>", "red", "proletarian");
  await step(wizard, "hindrances", "collectivism", "mean");
  await expect(control(wizard, "bluntness")).toHaveCount(0);
  await expect(control(wizard, "yellow")).toHaveAttribute("aria-disabled", "true");
  await step(wizard, "skills", "technical");
  await expect(left(wizard, "skills")).toHaveText("13");
  await wizard.locator("[data-pick=field]").fill("Boilers");
  await control(wizard, "specialise.technical").click();
  await expect(control(wizard, "speciality.0")).toBeVisible();
  await expect(left(wizard, "skills")).toHaveText("13");
  await step(wizard, "edges", "edge.class-hatred", "chosen.bourgeois", "chosen.nobleman", "confirm", "edge.luck");
  await expect(left(wizard, "hindrances")).toHaveText("1");
  await step(wizard, "shop", "helpings", "lewis", "rifle-cartridges");
  const red = await finish(player, wizard, "<i>Red</i>");
  expect(red.system).toMatchObject({ money: 225, chips: 3, skills: { repair: 6, technical: 4 } });
  expect(red.items.find(({ system }) => system.key === "class-hatred").system.chosen).toBe("bourgeois,nobleman");
  await expect(red.sheet.locator(".fk-suit")).toHaveText("♦");
  await expect(red.sheet.locator(".fk-skills .fk-roll", { hasText: "Boilers" })).toContainText("d4+2");
  await expect(red.sheet.locator("[data-subject=classical]")).toHaveCount(0);

  wizard = await begin(player2, "Белый", "white", "nobleman");
  await step(wizard, "hindrances", "pacifist-major", "quirk", "ugly");
  await expect(left(wizard, "hindrances")).toHaveText("6");
  await step(wizard, "edges", "edge.higher-education", "chosen.military");
  await expect(control(wizard, "edge.explorer")).toHaveAttribute("aria-disabled", "true");
  const white = await finish(player2, wizard, "Белый");
  expect(white.system.attributes.spirit).toBe(6);
  expect(white.keys).toEqual(expect.arrayContaining(["educated", "noble-honour", "persecuted"]));
  await expect(stat(white.sheet, "charisma")).toHaveText("−2");

  wizard = await begin(player, "Black", "black", "bourgeois");
  await expect(left(wizard, "shop")).toHaveText(/1,?500/);
  await expect((await finish(player, wizard, "Black")).sheet).toHaveAttribute("data-movement", "black");

  // A Seasoned hero owes an imprint, and has four advances to spend.
  await gm.page.evaluate(() => game.settings.set("four-kingdoms", "odessa-startingRank", 1).then(() => undefined));
  await world.settled();
  wizard = await begin(player, "Green", "green", "peasant");
  await step(wizard, "summary");
  await expect(wizard.locator("[data-action=finish]")).toBeDisabled();
  await step(wizard, "hindrances", "rank.superstition");
  const green = await finish(player, wizard, "Green");
  await gm.page.evaluate(() => game.settings.set("four-kingdoms", "odessa-startingRank", 0).then(() => undefined));
  expect(green.system).toMatchObject({ experience: 20, attributes: { vigor: 6 } });

  await green.sheet.locator("a[data-tab=features]").click();
  await green.sheet.locator("[data-do=growthSpend]").click();
  const menu = player.page.locator(".fk-advance");
  await expect(control(menu, "edge.combat-reflexes")).toContainText("Seasoned");
  for (const id of ["kind.attribute", "raise.vigor"]) await control(menu, id).click();
  await expect(control(menu, "kind.attribute")).toHaveAttribute("aria-disabled", "true");
  for (const id of ["kind.newSkill", "raise.classical"]) await control(menu, id).click();
  await expect(menu.locator(".fk-name")).toContainText("1");
  await control(menu, "edge.combat-reflexes").click();
  await expect(menu).toHaveCount(0);
  await expect(stat(green.sheet, "toughness")).toHaveText("6");
  await green.sheet.locator(".fk-growth summary").click();
  await green.sheet.locator("[data-do=growthTakeBack]").first().click();
  await submit(player).click();
  await expect(stat(green.sheet, "toughness")).toHaveText("5");
});

test("an Origin dropped on a sheet replaces the old one, with all that each grants", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero("green");
  const sheet = await world.sheet(player, hero, "features");
  await player.dragFromPack("four-kingdoms.odessa-origins-en", "Cossack", sheet.locator(".fk-name"));
  await expect.poll(() => world.read(hero, "skills.riding")).toBe(6);
  await expect(sheet).toContainText("Aura of Danger");
  await expect(sheet).not.toContainText("Uncouth");
});
