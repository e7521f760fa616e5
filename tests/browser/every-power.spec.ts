import { expect } from "@playwright/test";
import { POWERS } from "../content/power-tables.ts";
import { caster, choose, statuses } from "../support/power-page.ts";
import { lastCard, submit } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";
import { loadDice } from "../support/table-page.ts";

const EGGS = 50;
const FEEBLE = { agility: 4, smarts: 4, spirit: 4, strength: 4, vigor: 4 };

test("every power and variant is cast at a target for its cost, with its result", async ({ world }) => {
  test.setTimeout(600_000);
  const { gm } = world;
  const { page } = gm;
  await world.playersLeave();
  const mage = await caster(world, [], { system: { "skills.nanotechnology": 12 }, items: { egg: { quantity: EGGS } } });
  const boar = await world.place({ key: "boar", at: [3, 0], system: { attributes: FEEBLE, toughness: 90 } });
  await gm.closeWindows();
  const sheet = await world.sheet(gm, mage);
  // Notes the real source of chance, which comes back as the world is emptied.
  await loadDice(page, []);

  /** Gives the mage one power and a fresh target, and makes every die show seven tenths of its faces: 9 on the d12. */
  const prepare = (key, variant, hurt) =>
    page.evaluate(
      async ([own, other, wanted, eggs, ailing, form]) => {
        const [hero, beast] = [own, other].map((uuid) => fromUuidSync(uuid));
        CONFIG.Dice.randomUniform = () => 0.31;
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        const holdings = ["shaken", "paralysed", "oneEye"].map((condition) => ({ condition, source: "x" }));
        await beast.update({
          system: {
            holdings: ailing ? holdings : [],
            wounds: ailing && !form.startsWith("inj") ? 1 : 0,
            woundLimit: 1,
          },
        });
        await hero.update({ "system.holdings": [] });
        await hero.items.find(({ system }) => system.key === "egg").update({ "system.quantity": eggs });
        const stale = hero.items.filter(
          ({ type, system }) => system.madeBy || (type === "zhitaPower" && system.key !== wanted),
        );
        await hero.deleteEmbeddedDocuments(
          "Item",
          stale.map(({ id }) => id),
        );
        const [entry] = await game.packs.get("four-kingdoms.zhita-powers-en").getDocuments({ "system.key": wanted });
        if (!hero.items.some(({ type }) => type === "zhitaPower"))
          await hero.createEmbeddedDocuments("Item", [entry.toObject()]);
        const { area, time, effects } = entry.system.wayOf(form);
        const names = effects.filter((effect) => effect.key.startsWith("conjure")).length;
        return { name: entry.name, area, long: !["action", "free"].includes(time), names };
      },
      [mage.actor, boar.actor, key, EGGS, hurt, variant],
    );

  for (const [key, forms] of Object.entries(POWERS)) {
    for (const [variant, cost, result] of forms) {
      const where = `${key} ${variant}`;
      const { name, area, long, names } = await prepare(key, variant, key === "healing");
      const dialog = await choose(sheet.locator(".fk-power", { hasText: name }), variant ? { form: variant } : {});
      const aimed = (await dialog.locator("[data-path=target0]").count()) > 0;
      if (aimed) await dialog.locator("[data-path=target0]").selectOption(boar.token);
      await submit(gm).click();
      for (let each = 0; each < names; each++) {
        const forge = page.locator(".fk-forge");
        if (variant !== "arrows") await forge.locator("input[type=text]").first().fill("sharp pacifier");
        await forge.getByRole("button", { name: "Conjure" }).click();
      }
      if (area && !aimed && key !== "blind") await page.getByRole("dialog", { name: "Place the area" }).press("Enter");
      if (long) await sheet.locator("[data-do=finishCast]").click();

      await expect
        .poll(
          () =>
            page.evaluate(() =>
              game.messages.contents.some(({ system }) => system.record?.intent.kind === "savage.cast"),
            ),
          { intervals: [10] },
        )
        .toBe(true);
      await world.settled();
      const card = lastCard(gm);
      expect(await world.count(mage, "egg"), where).toBe(EGGS - cost);
      const [, count, sides] = /^(\d)d(\d+)$/.exec(result) ?? [];
      if (count)
        await expect(card.locator(".fk-total strong").last(), where).toHaveText(`${count * Math.ceil(sides * 0.69)}`);
      else if (result === "heals") expect((await world.state(boar)).wounds, where).toBe(0);
      else if (result.startsWith("says")) await expect(card, where).toContainText(result.slice(5));
      else if (result.startsWith("makes"))
        await expect(card.getByText("In hand"), where).toHaveCount(Number(result.at(-1)));
      else
        expect(`${(await statuses(world, boar)).join(" ")}/${(await statuses(world, mage)).join(" ")}`, where).toBe(
          result,
        );
    }
  }
});
