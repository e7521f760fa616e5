import { expect } from "@playwright/test";
import { ODESSA_POWERS } from "../content/odessa-power-table.ts";
import { test } from "../support/odessa-world.ts";
import { choose } from "../support/power-page.ts";
import { lastCard, submit } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";

const FEEBLE = { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 };

test("every power of Odessa is cast at a target for its cost, with its result", async ({ world }) => {
  test.setTimeout(600_000);
  const { gm } = world;
  const { page } = gm;
  await world.playersLeave();
  const mage = await world.hero("white", {
    system: { "skills.occultism": 10, experience: 80 },
    items: { "holy-amulet": {}, "edges/occultism": {} },
  });
  const victim = await world.place({
    key: "dog",
    at: [4, 0],
    system: { attributes: FEEBLE, size: 0, wildCard: false, adjust: { toughness: 90 } },
  });
  await gm.closeWindows();
  const sheet = await world.sheet(gm, mage);
  // Notes the real source of chance, which comes back as the world is emptied.
  await loadDice(page, []);

  /** Gives the mage one power and a fresh target, and makes every die show seven tenths of its faces: 7 on the d10. */
  const prepare = (key) =>
    page.evaluate(
      async ([own, other, wanted]) => {
        const [hero, beast] = [own, other].map((uuid) => fromUuidSync(uuid));
        CONFIG.Dice.randomUniform = () => 0.31;
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        const holdings = wanted === "succor" ? [{ condition: "shaken", source: "x" }] : [];
        await beast.update({ system: { holdings, wounds: Number(wanted.endsWith("healing")) } });
        await hero.update({ system: { holdings: [], power: { spent: 0 } } });
        const [entry] = await game.packs.get("four-kingdoms.odessa-powers-en").getDocuments({ "system.key": wanted });
        await hero.items.find(({ type }) => type === "odessaPower")?.delete();
        await hero.createEmbeddedDocuments("Item", [entry.toObject()]);
        return { name: entry.name, area: entry.system.wayOf().area };
      },
      [mage.actor, victim.actor, key],
    );

  for (const [key, [, [cost], result]] of Object.entries(ODESSA_POWERS)) {
    const { name, area } = await prepare(key);
    const dialog = await choose(sheet.locator(".fk-power", { hasText: name }));
    const aimed = (await dialog.locator("[data-path=target0]").count()) > 0;
    if (aimed) await dialog.locator("[data-path=target0]").selectOption(victim.token);
    await submit(gm).click();
    if (area && !aimed) await page.locator(".fk-placer [role=dialog]").press("Enter");
    await page.waitForFunction(() => game.messages.size > 0, null, { polling: 10 });
    await world.settled();

    expect.soft(await world.read(mage, "power.spent"), key).toBe(cost);
    if (result === "heals") expect.soft(await world.read(victim, "wounds"), key).toBe(0);
    else if (result.startsWith("says")) await expect.soft(lastCard(gm), key).toContainText(result.slice(5));
    else {
      const marks = await Promise.all([victim, mage].map(async (each) => (await world.statuses(each)).join(" ")));
      expect.soft(marks.join("/"), key).toBe(result);
    }
    expect
      .soft((await sheet.textContent()) + (await lastCard(gm).textContent()), key)
      .not.toMatch(/FK\.|undefined|NaN/);
  }
});
