import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { answerEveryWindow, typeIntoEveryWindow } from "../support/bad-forms.ts";
import { DOORS } from "../support/doors.ts";
import { amakeStage, odessaStage, oldschoolFight, oldschoolStage, zhitaStage } from "../support/stages.ts";
import { addUsher } from "../support/usher.ts";
import { drawWithData, prepareSweep, typeIntoEveryField } from "../support/bad-input.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { cards, lastCard, submit, tool } from "../support/system-page.ts";
import { test as zhita } from "../support/zhita-world.ts";

async function oldschoolRound(world) {
  const cast = await oldschoolStage(world);
  await oldschoolFight(world, cast);
  return cast;
}

const GAMES = {
  zhita: { test: zhita, stage: zhitaStage, hero: "ila-tavi", foe: "boar", foreign: "odessaFeature" },
  odessa: { test: odessa, stage: odessaStage, hero: "stepan-koval", foe: "raider", foreign: "zhitaPower" },
  oldschool: { test: oldschool, stage: oldschoolRound, hero: "borislav", foe: "bandit", foreign: "amakeWeapon" },
  amake: { test: amake, stage: amakeStage, hero: "vera-lanskaya", foe: "street-thug", foreign: "oldschoolWeapon" },
};
/** Forms about a scene, a pack entry or a card, and those that only lead to another step. */
const QUIET = ["light", "stock", "adjust", "correct", "feat", "specialist"];
const GONE = "The character or its target is no longer in the world.";

const told = (user, text) => expect.poll(() => user.readNotifications()).toContainEqual(expect.stringContaining(text));
const attackOn = (sheet) => sheet.locator("[data-action=roll][data-kind$='.attack']").first();

for (const [key, { test, stage, hero: heroKey, foe: foeKey, foreign }] of Object.entries(GAMES)) {
  test(`${key}: every field refuses what it cannot hold, and no stored value breaks a sheet`, async ({ world }) => {
    const { page } = world.gm;
    await prepareSweep(page);
    const { problems, fields } = await typeIntoEveryField(page);
    expect(problems).toEqual([]);
    expect(fields).toBeGreaterThan(40);
    for (const data of ["min", "max", "broken"] as const) expect(await drawWithData(page, data), data).toEqual([]);
  });

  test(`${key}: every dialog refuses bad input, and says so when those that it is about are deleted`, async ({
    world,
  }) => {
    const { page } = world.gm;
    const cast = await stage(world);
    await Promise.all([prepareSweep(page), addUsher(page)]);
    const { area: _area, restart: _restart, ...doors } = DOORS[key];
    const browser = { tool: "fourKingdomsBrowser" };
    const { problems, fields } = await typeIntoEveryWindow(page, { browser, ...doors }, cast);
    expect.soft(problems).toEqual([]);
    expect(fields).toBeGreaterThan(8);

    const count = await page.evaluate(async () => {
      await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
      await Actor.deleteDocuments([...game.actors.keys()]);
      return game.messages.size;
    });
    await world.settled();
    expect(await answerEveryWindow(page, QUIET)).toEqual([]);
    await world.settled();
    expect(await page.evaluate(() => game.messages.size), "no card came of them").toBe(count);
  });

  test(`${key}: creation refuses a blank name, cuts an endless one, and keeps markup as text`, async ({ world }) => {
    const { player } = world;
    const { page } = player;
    await player.pressTool("createHero");
    const guide = page.locator(".fk-creation");
    const finish = guide.locator("[data-action=finish]");
    await guide.locator("[data-action=random]").click();
    await expect(finish).toBeEnabled();
    const steps = guide.locator(".fk-creation-step");
    const name = guide.locator("input[data-pick=name]");
    const turnTo = async (step) => {
      await step.click();
      await expect(step).toHaveAttribute("aria-current", "step");
    };
    for (const step of await steps.all()) {
      await turnTo(step);
      if (await name.isVisible()) break;
    }

    await name.fill("   ");
    await expect(guide.locator(".fk-warning")).toContainText(/name/i);
    await name.fill("я".repeat(5000));
    await expect(name).toHaveValue(/^я{20,200}$/);
    const odd = `Д'Арк "2.5" <b>&`;
    await name.fill(odd);
    await expect(guide.locator(".fk-creation-face h3")).toHaveText(odd);
    await turnTo(steps.last());
    await finish.click();
    await expect(page.locator(".fk.sheet .fk-name").first()).toHaveText(odd);
    expect(await page.evaluate(() => game.user.character.name)).toBe(odd);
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

zhita(
  "the party's forms read what is sensible, outlive a deleted hero, and take only this game's gear",
  async ({ world }) => {
    const { gm } = world;
    const { page } = gm;
    const [hero, ally] = [await world.hero(), await world.hero({ name: "Ally", at: [0, 1] })];
    await addUsher(page);
    await gm.pressTool("fourKingdomsParty");
    await page.locator("#fk-party [data-key=award]").click();
    await page.locator("[data-path=amount]").fill(" +３,0 ");
    await page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), ally.actor);
    await submit(gm).click();
    await expect(page.locator(".fk-problem")).toContainText("“Ally” is no longer in the world");
    await expect(page.locator("[data-path=who]")).toHaveCount(1);
    await world.click(gm, submit(gm));
    expect(await world.count(hero, "egg"), "3 more than the 8 of a ready hero").toBe(11);

    const drop = (data: string) => page.evaluate((text) => usher.drop(document.getElementById("fk-party"), text), data);
    const made = (type: string) =>
      page.evaluate(async (each) => (await Item.create({ name: "Stray", type: each })).uuid, type);
    for (const data of ["", "2d6", "{", '{"uuid":5}', JSON.stringify({ type: "Actor", uuid: hero.actor })])
      await drop(data);
    for (const [uuid, words] of [
      [await made("oldschoolWeapon"), "“Stray” belongs to another game."],
      [await made("zhitaPower"), "“Stray” is not a thing that can be carried."],
      ["Item.deletedMeanwhile", "That item is gone."],
    ]) {
      await gm.dismissNotifications();
      await drop(JSON.stringify({ type: "Item", uuid }));
      await told(gm, words);
    }
    await expect(page.locator(".fk-stash-list li")).toHaveCount(0);
    await expect(cards(gm)).toHaveCount(1);
  },
);

oldschool(
  "oldschool: a typed ability score that cannot be used is named, and holds the hero back",
  async ({ world }) => {
    const { player2 } = world;
    await player2.pressTool("createHero");
    const guide = player2.page.locator(".fk-creation");
    await guide.locator("[data-key=abilities]").click();
    await guide.locator("[data-pick=type]").click();
    const [score, warning] = [guide.locator('[data-pick="score.str"]'), guide.locator(".fk-warning")];
    for (const typed of ["", "-3", "99999", "1,5", "abc"]) {
      await score.fill("12");
      await expect(warning).toHaveCount(0);
      await score.fill(typed);
      await expect(warning).toContainText(/Сил/);
      await expect(score).toHaveValue(typed);
    }
    await guide.locator("[data-key=summary]").click();
    await expect(guide.locator("[data-action=finish]")).toBeDisabled();
  },
);
