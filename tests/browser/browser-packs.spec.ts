/** The compendium browser over Russian packs, a world's own and a module's. */
import { expect, test } from "@playwright/test";
import { CURRENT_FORMAT } from "../../src/core/migrations/history.ts";
import { control, find, foundNames, foundRow, openBrowser } from "../support/browser-page.ts";
import { shoot } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import { openStored, readFixture } from "../worlds/stored.ts";

/** Runs in the GM's page. */
async function makeWorldPacks() {
  const make = (name, type, label, ownership?) =>
    foundry.documents.collections.CompendiumCollection.createCompendium({ name, type, label, ownership });
  await make("armoury", "Item", "Арсенал");
  await make("secrets", "Item", "Тайник", { PLAYER: "NONE", ASSISTANT: "OWNER" });
  await make("foes", "Actor", "Враги");
  const weapon = (name, system = {}) => ({ name, type: "odessaWeapon", system });
  const items = [weapon("Ёршик для ствола", { price: 3 }), { name: "Ёршик чужой", type: "zhitaArms" }];
  await Item.createDocuments(items, { pack: "world.armoury" });
  await Item.create(weapon("Ёршик потайной"), { pack: "world.secrets" });
  await Actor.create({ name: "Ёршиков, налётчик", type: "odessaCreature" }, { pack: "world.foes" });
}

/** Runs in a page. The table has no modules, and the browser reads no more of a pack than this. */
function addModulePacks() {
  const add = (name, getIndex) => {
    const collection = `more-guns.${name}`;
    const pack = { collection, title: "More guns", documentName: "Item", visible: true, folders: new Map(), getIndex };
    game.packs.set(collection, { ...pack, metadata: { name }, index: new Map() });
  };
  // An index holds data as it was written, with no defaults and no cleaning.
  const rows = [
    { name: "Ёршик голый", type: "odessaGoods" },
    { name: "Ёршик сломанный", type: "odessaWeapon", system: { category: "laser", price: "дорого" } },
    { name: "Ёршик из другой системы", type: "weapon", system: { description: { value: "" } } },
  ].map((row, index) => ({ ...row, _id: `row${index}`.padEnd(16, "0"), uuid: `Compendium.more-guns.a.Item.${index}` }));
  add("guns", async () => ({ contents: rows }));
  add("corrupt", () => Promise.reject(new Error("The pack cannot be opened")));
}

test("the browser lists Russian packs, the world's and a module's, each to those who may see them", async ({
  browser,
}) => {
  const table = await openStored(readFixture(CURRENT_FORMAT, "odessa"), { system: "dist", generation: 14 });
  const gm = new TablePage(await table.join(browser, { lang: "ru" }));
  const player = new TablePage(await table.join(browser, { user: "player", lang: "ru" }));
  await gm.page.evaluate(makeWorldPacks);
  await player.page.waitForFunction(() => game.packs.get("world.foes")?.index.size === 1);
  await player.page.evaluate(addModulePacks);

  const seen = await openBrowser(player);
  await find(seen, "shashka");
  await expect(foundNames(seen)).toHaveText(["Шашка"]);
  await find(seen, "ершик");
  await expect(foundNames(seen)).toHaveText([
    "Ёршик голый",
    "Ёршик для ствола",
    "Ёршик сломанный",
    "Ёршиков, налётчик",
  ]);
  await expect(foundRow(seen, "Ёршик для ствола")).toContainText("Арсенал");
  await expect(foundRow(seen, "Ёршик голый").locator("img")).toHaveAttribute("src", /knapsack/);
  await shoot(player, "browser-other-packs");
  await foundRow(seen, "Ёршик для ствола").locator("[data-action=add]").click();
  await expect
    .poll(() => player.page.evaluate(() => game.user.character.items.getName("Ёршик для ствола")?.system.price))
    .toBe(3);

  await gm.page.evaluate(async () => {
    const [brush] = await game.packs.get("world.armoury").getDocuments({ type: "odessaWeapon" });
    await brush.update({ name: "Ёршик золотой", "system.price": 900 });
  });
  const all = await openBrowser(gm);
  await find(all, "ершик");
  await expect(foundNames(all)).toHaveText(["Ёршик золотой", "Ёршик потайной", "Ёршиков, налётчик"]);
  await control(all, "price").fill("100");
  await expect(foundNames(all)).toHaveText(["Ёршик потайной"]);
  const errors = table.errors.splice(0);
  await table.close();
  expect(errors).toEqual([]);
});
