import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { drawWithData, prepareSweep, typeIntoEveryField } from "../support/bad-input.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { cards, lastCard, submit, tool } from "../support/system-page.ts";
import { test as zhita } from "../support/zhita-world.ts";

const GAMES = {
  zhita: { test: zhita, hero: "ila-tavi", foe: "boar", foreign: "odessaFeature" },
  odessa: { test: odessa, hero: "stepan-koval", foe: "raider", foreign: "zhitaPower" },
  oldschool: { test: oldschool, hero: "borislav", foe: "bandit", foreign: "amakeWeapon" },
  amake: { test: amake, hero: "vera-lanskaya", foe: "street-thug", foreign: "oldschoolWeapon" },
};
const GONE = "The character or its target is no longer in the world.";

const told = (user, text) => expect.poll(() => user.readNotifications()).toContainEqual(expect.stringContaining(text));
const attackOn = (sheet) => sheet.locator("[data-action=roll][data-kind$='.attack']").first();

for (const [key, { test, hero: heroKey, foe: foeKey, foreign }] of Object.entries(GAMES)) {
  test(`${key}: every field refuses what it cannot hold, and no stored value breaks a sheet`, async ({ world }) => {
    const { page } = world.gm;
    await prepareSweep(page);
    const { problems, fields } = await typeIntoEveryField(page);
    expect(problems).toEqual([]);
    expect(fields).toBeGreaterThan(40);
    for (const data of ["min", "max", "broken"] as const) expect(await drawWithData(page, data), data).toEqual([]);
  });

  test(`${key}: another game's item, a deleted target and a deleted owner each get a clear word`, async ({ world }) => {
    const { gm } = world;
    const { page } = gm;
    const hero = await world.place({ key: heroKey, owner: "player" });
    const foe = await world.place({ key: foeKey, at: [1, 0] });
    const remove = async (uuid) => {
      await page.evaluate(async (each) => Boolean(await fromUuidSync(each).delete()), uuid);
      await world.settled();
    };
    const sheet = await world.sheet(gm, hero);
    await page.evaluate(
      async ([uuid, type]) => {
        const item = await Item.create({ name: "Stray", type });
        await fromUuidSync(uuid).sheet._onDropItem(new DragEvent("drop"), item);
      },
      [hero.actor, foreign],
    );
    await told(gm, "“Stray” belongs to another game.");
    expect(await page.evaluate((uuid) => Boolean(fromUuidSync(uuid).items.getName("Stray")), hero.actor)).toBe(false);

    await world.target(gm, foe);
    await page.evaluate(() => {
      globalThis.loadedDice = { draws: [], original: CONFIG.Dice.randomUniform };
      CONFIG.Dice.randomUniform = () => 0.4;
    });
    await attackOn(sheet).click();
    await expect(cards(gm)).toHaveCount(1);
    await world.settled();
    await remove(foe.token);
    await gm.openTab("chat");
    await expect(lastCard(gm)).toContainText("This target is no longer in the world.");

    const dialog = await world.dialog(attackOn(sheet));
    const modifier = dialog.locator("[data-part=value]").first();
    await modifier.fill("1,5");
    await expect(dialog).toContainText("“1,5” is not a whole number.");
    await modifier.fill("−2");
    await expect(dialog).not.toContainText("whole number");
    await remove(hero.token);
    await remove(hero.actor);
    await submit(gm).click();
    await told(gm, GONE);
    await tool(lastCard(gm), "undo").click();
    await expect(lastCard(gm)).toHaveAttribute("data-status", "undone");
  });
}

oldschool(
  "a formula that a macro broke is refused by name, and so is an answer about somebody deleted",
  async ({ world }) => {
    const { gm } = world;
    const hero = await world.place({ key: "borislav", owner: "player" });
    await gm.page.evaluate(async (uuid) => {
      for (const item of fromUuidSync(uuid).items.filter(({ type }) => type === "oldschoolWeapon"))
        await item.update({ name: "Bent", "system.damage": "2d6++1" });
    }, hero.actor);
    const sheet = await world.sheet(gm, hero);
    await attackOn(sheet).click();
    await told(gm, "Mend the damage of “Bent” on its sheet. “2d6++1” is not a damage formula.");
    await expect(cards(gm)).toHaveCount(0);

    await sheet.locator("[data-action=toggleMode]").click();
    await sheet.locator("a[data-tab=gear]").click();
    await sheet.locator("[data-tab=gear] [data-action=deleteItem]").first().click();
    await expect(submit(gm)).toBeVisible();
    await gm.page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), hero.actor);
    await submit(gm).click();
    await told(gm, "That item is gone.");
  },
);
