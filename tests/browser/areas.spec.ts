import { expect } from "@playwright/test";
import { faces } from "../support/health-page.ts";
import { cards, lastCard, offer, shoot, tool, verdicts } from "../support/system-page.ts";
import { freeDice, loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";
import { cast, caster, powerRow } from "../support/power-page.ts";
import { looksChecker } from "../support/looks.ts";

const SHAKEN = { wounds: 0, statuses: ["shaken"] };

async function startThrow(world, user, hero) {
  const sheet = await world.sheet(user, hero);
  await sheet.locator(".fk-attack > .fk-roll", { hasText: "Grenade" }).click();
  const placer = user.page.locator(".fk-placer");
  await expect(placer.locator("[role=dialog]")).toBeFocused();
  return { sheet, placer };
}

test("a grenade is placed by the pointer, strays on a miss, and comes back with a reroll", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ at: [2, 4], items: { grenade: { carry: "oneHand" } } });
  const near = await world.place({ key: "boar", name: "Near", at: [6, 4] });
  const far = await world.place({ key: "boar", name: "Far", at: [12, 4] });
  const { placer } = await startThrow(world, player, hero);
  await player.pointAt([8, 4]);
  await expect(placer.locator("[role=status]")).toHaveText("Distance 6. Inside: Near (1)");
  await shoot(player, "area-placing");

  // A miss; 6 cells straight on, cut to half of 6; the far boar fails to dive; 3d6.
  await loadDice(player.page, faces("2/6 2/6 6/6 12/12 2/6 2/6 2/6 2/6"));
  await player.clickCell([8, 4]);
  await expect(verdicts(lastCard(gm))).toHaveText(["Failure", /Lands 3 cells off, at 12/, "Shaken"]);
  await world.settled();
  expect(await freeDice(player.page)).toBe(0);
  expect([await world.state(near), await world.state(far)]).toEqual([UNHURT, SHAKEN]);
  await expect(player.areas).toHaveCount(1);
  const strayed = await player.areas.boundingBox();
  await shoot(gm, "area-strayed");

  await world.click(player, offer(lastCard(player), "reroll:1:trait"), faces("1/6 5/6 2/6"));
  expect([await world.state(near), await world.state(far)]).toEqual([SHAKEN, UNHURT]);
  await expect(player.areas).toHaveCount(1);
  const landed = await player.areas.boundingBox();
  expect((strayed.x - landed.x) / landed.width).toBeCloseTo(3 / 4, 1);

  await tool(lastCard(player), "areas").click();
  await expect(gm.areas).toHaveCount(0);
  await tool(lastCard(player), "areas").filter({ hasText: "Show" }).click();
  await expect(gm.areas).toHaveCount(1);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(player.areas).toHaveCount(0);
  expect([await world.state(near), await world.count(hero, "grenade")]).toEqual([UNHURT, 1]);
});

test("the keys place an area too, Escape costs nothing, and time clears the map", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.hero({ at: [2, 4], owner: "player2", items: { grenade: { carry: "oneHand" } } });
  const hidden = await world.place({ key: "boar", at: [6, 4] });
  await world.update(hidden.token, { hidden: true });
  const { sheet, placer } = await startThrow(world, player2, hero);
  await player2.page.keyboard.press("Escape");
  await expect(placer).toHaveCount(0);
  await expect(sheet).toBeVisible();
  expect([await cards(gm).count(), await world.count(hero, "grenade")]).toEqual([0, 1]);

  await startThrow(world, player2, hero);
  for (const key of ["ArrowRight", "ArrowRight"]) await player2.page.keyboard.press(key);
  await expect(placer.locator("[role=status]")).toHaveText("Расстояние 3. В области никого");
  for (const theme of ["light", "dark"] as const) await (await looksChecker(player2, theme))("area-placing");
  await loadDice(player2.page, faces("5/6 1/6 2/6 2/6 2/6 2/6"));
  await placer.locator("[role=dialog]").press("Enter");
  await expect(gm.areas).toHaveCount(1);
  await world.settled();
  expect(await world.state(hidden)).toEqual(SHAKEN);

  await gm.page.evaluate(() => game.time.advance(6));
  await expect(player2.areas).toHaveCount(0);
});

test("a cone turns about its maker", async ({ world }) => {
  const { gm, player } = world;
  const mage = await caster(world, ["burst"], { at: [2, 2] });
  await world.place({ key: "mammoth", at: [7, 6] });
  await powerRow(await world.sheet(player, mage), "Burst")
    .locator(".fk-roll")
    .click();
  const status = player.page.locator(".fk-placer [role=status]");
  await expect(status).toHaveText("Nobody inside");
  await player.pointAt([5, 5]);
  await expect(status).toContainText("Inside: Mammoth");
  await shoot(player, "cone-placing");
  await loadDice(player.page, faces("5/8 2/6 1/6 2/10 2/10"));
  await player.clickCell([5, 5]);
  await expect(gm.areas).toHaveCount(1);
  await world.settled();
  await shoot(gm, "cone-drawn");
  const [area, token] = [await gm.areas.boundingBox(), await gm.token(mage.name).boundingBox()];
  expect(Math.hypot(area.x - token.x - token.width, area.y - token.y - token.height)).toBeLessThan(token.width / 4);
});

test("the world's copy of a table stands in for the pack's", async ({ world }) => {
  const { gm, player } = world;
  const pack = await gm.openPack("zhita-tables-en");
  await pack.locator("[data-name=Miscast] .entry-name").click();
  await expect(gm.page.locator(".roll-table-sheet tr")).toHaveCount(49);
  await shoot(gm, "table-sheet");
  await gm.page.locator(".roll-table-sheet [data-action=close]").click();
  await pack.locator("[data-name=Miscast] [data-control=import]").click();
  await (await gm.openTab("tables")).locator(".entry-name").click();
  const row = gm.page.locator(".roll-table-sheet tr").first();
  await row.locator("[data-field=name]").fill("Frogs & <toads>");
  await row.locator("[data-field=description]").fill("<p>They <b>rain</b>.</p><p>All day.</p>");
  await row.locator("[data-field=description]").blur();
  await world.settled();

  await cast(world, player, await caster(world, ["speed"]), "Speed", faces("1/8 1/6"));
  await world.writerRolls(faces("2/100"), () => world.click(player, offer(lastCard(player), "acceptMishap")));
  await expect(lastCard(player)).toContainText(/Frogs & <toads>\s+They rain\. All day\./);
  await gm.page.evaluate(() => game.tables.contents[0].delete());
});
