import { type Locator, expect } from "@playwright/test";
import { addBlank, browseFrom, find, foundRow } from "../support/browser-page.ts";
import { shoot, stat, submit } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const field = (sheet: Locator, path: string) => sheet.locator(`[data-path="${path}"]`);
const names = (sheet: Locator, group: string) => sheet.locator(`[data-features=${group}] .fk-link`);
const row = (within: Locator, name: string) =>
  within
    .locator(".fk-feature")
    .filter({ has: within.page().getByText(name, { exact: true }).and(within.page().locator(".fk-link, strong")) });

async function type(control: Locator, text: string) {
  await control.fill(text);
  await control.press("Tab");
}

const addButton = (sheet: Locator, kind: string) => sheet.locator(`[data-do=featureAdd][data-kind=${kind}]`);

async function add(sheet: Locator, kind: string, name: string) {
  const browser = await browseFrom(addButton(sheet, kind));
  await find(browser, name);
  await foundRow(browser, name).locator("[data-action=add]").click();
  // A question that the feature asks may already lie over the browser.
  await browser.locator("[data-action=close]").dispatchEvent("click");
  await expect(browser).toHaveCount(0);
}

test("a player adds edges from the list, and their numbers and switches follow", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  const sheet = await world.sheet(player, hero, "features");
  await expect(names(sheet, "origins")).toHaveText(["Human", "Pchits"]);
  await expect(sheet.locator(".fk-feature .fk-warning")).toHaveCount(0);
  await shoot(player, "features-tab");

  await add(sheet, "edge", "Brawny");
  await expect(stat(sheet, "toughness")).toHaveText("6");
  await expect(sheet.locator(".fk-band")).toHaveText(["12", "24", "48"]);
  await expect(sheet.locator(".fk-subtitle")).toContainText("30 hens");

  await add(sheet, "hindrance", "Phobia (Major)");
  await player.page.locator(".fk-dialog").getByLabel("Details").fill("<b>crabs</b>");
  await submit(player).click();
  await expect(field(row(sheet, "Phobia (Major)"), "system.chosen")).toHaveValue("<b>crabs</b>");
  await row(sheet, "Brawny").locator("[data-action=deleteItem]").click();
  await submit(player).click();
  await expect(stat(sheet, "toughness")).toHaveText("5");

  await world.sheet(player, hero);
  const dialog = await world.dialog(sheet.locator(".fk-skills [data-subject=stealth]"));
  for (const label of ["Pchits: in a crowd", "Pchits: in a building", "Phobia (Major) — <b>crabs</b>: near"])
    await expect(dialog.getByLabel(label)).not.toBeChecked();
});

test("a drop warns without blocking, and a second race replaces the first", async ({ world }) => {
  const { gm } = world;
  const hero = await world.hero();
  const sheet = await world.sheet(gm, hero);
  await gm.dragFromPack("four-kingdoms.zhita-edges-en", "Improved Block", sheet);
  await expect(gm.notifications.last()).toContainText("requirements are not met: Veteran; Block");
  await expect(stat(sheet, "parry")).toHaveText("8");
  const warning = row(sheet, "Improved Block").locator(".fk-warning");
  await expect(warning).toBeVisible();
  await world.update(hero.actor, { "system.transcendence": 12 });
  await expect(warning).toHaveText("Requirements not met: Block");

  await gm.closeWindows();
  await world.sheet(gm, hero, "features");
  await add(sheet, "class", "Cat");
  await expect(names(sheet, "origins")).toHaveText(["Human", "Cat"]);
  await add(sheet, "race", "Smoked Zhit");
  await expect(names(sheet, "origins")).toHaveText(["Smoked Zhit", "Cat"]);
  await expect(row(sheet, "Cat").locator(".fk-warning")).toContainText("not with: Smoked Zhit");
  await expect(stat(sheet, "charisma")).toHaveText("−2");
  await expect(sheet.locator(".fk-subtitle span:nth-child(-n+3)")).toHaveText(["Smoked Zhit", "Cat", "Zhit"]);
});

test("an edge asks what it is for, and the pick can be changed", async ({ world }) => {
  const { player2 } = world;
  const hero = await world.hero({ owner: "player2", system: { transcendence: 20, "attributes.vigor": 12 } });
  const sheet = await world.sheet(player2, hero, "features");
  await add(sheet, "edge", "Professional");
  await expect(field(player2.page.locator(".fk-dialog"), "system.chosen")).toHaveValue("vigor");
  await submit(player2).click();
  const vigor = sheet.locator(".fk-attributes [data-subject=vigor] .fk-roll-detail");
  await expect(vigor).toHaveText("d12+1");
  await field(row(sheet, "Professional"), "system.chosen").selectOption("fighting");
  await expect(vigor).toHaveText("d12");
  await expect(row(sheet, "Professional").locator(".fk-warning")).toContainText("выбранный параметр d12");

  await add(sheet, "edge", "Trademark Weapon");
  await player2.page.locator(".fk-dialog [data-action=cancel]").click();
  await add(sheet, "edge", "Trademark Weapon");
  await field(player2.page.locator(".fk-dialog"), "system.chosen").selectOption({ label: "Spear" });
  await submit(player2).click();
  await expect(row(sheet, "Trademark Weapon").locator("option:checked")).toHaveText("Spear");
  await row(sheet, "Trademark Weapon").scrollIntoViewIfNeeded();
  await shoot(player2, "features-tab-ru");
  await row(sheet, "Trademark Weapon").locator(".fk-link").click();
  const item = player2.page.locator(".fk-item-sheet");
  await expect(item.locator(".fk-entries")).toContainText("Требования. Драка или Стрельба d10");
  await item.locator("[data-action=toggleMode]").click();
  await item.locator('[data-list="system.modifiers"]').click();
  await expect(field(item, "system.modifiers.0.stat")).not.toContainText("FK.");
  await shoot(player2, "features-builder-ru");
});

test("a GM builds a hindrance for a creature without code", async ({ world }) => {
  const { gm } = world;
  const boar = await world.place({ key: "boar" });
  const sheet = await world.sheet(gm, boar);
  await expect(sheet.locator(".fk-feature-group")).toHaveCount(0);
  await sheet.locator("[data-action=toggleMode]").click();
  await addBlank(addButton(sheet, "hindrance"));

  const item = gm.page.locator(".application:has(.fk-item-sheet)");
  await type(field(item, "name"), "Old <i>scar</i>");
  await field(item, "system.severity").selectOption("major");
  const addRequirement = item.locator('[data-list="system.requirements"]:not([data-remove])');
  const part = (index: number, name: string) =>
    item.locator(`[data-requirement="${index}"] [data-part=${name}] select`);
  await addRequirement.click();
  for (const [index, key] of ["smarts", "taunt", "art"].entries()) await part(0, "keys").nth(index).selectOption(key);
  await expect(part(0, "keys")).toHaveCount(4);
  await part(0, "keys").nth(1).selectOption("");
  await expect(part(0, "keys").locator("option:checked")).toHaveText(["Smarts", "Art", "—"]);
  await part(0, "rating").selectOption("12");
  await addRequirement.click();
  await part(1, "type").selectOption("feature");
  await expect(part(1, "rating")).toHaveCount(0);
  await part(1, "keys").selectOption({ label: "Brawny" });
  await item.locator('[data-list="system.modifiers"]').click();
  await field(item, "system.modifiers.0.stat").selectOption("parry");
  await type(field(item, "system.modifiers.0.value"), "-2");
  await type(field(item, "system.modifiers.0.when"), "in rain");
  await expect(item.locator(".fk-warning")).toContainText("“Parry” is not a roll");
  await shoot(gm, "features-builder");
  await type(field(item, "system.modifiers.0.when"), "");
  await expect(stat(sheet, "parry")).toHaveText("3");

  await item.locator("[data-action=toggleMode]").click();
  await expect(item.locator(".fk-subtitle")).toContainText("Major hindrance");
  await expect(item.locator(".fk-entries li")).toHaveText(["Requirements. Smarts or Art d12; Brawny", "Parry −2"]);
  await shoot(gm, "features-item");
  await item.locator(".window-header [data-action=close]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await expect(row(sheet, "Old <i>scar</i>").locator(".fk-warning")).toContainText("Smarts or Art d12; Brawny");
});
