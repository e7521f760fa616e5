import { expect } from "@playwright/test";
import { faces, fill, tickOnly } from "../support/health-page.ts";
import { cards, lastCard, offer, shoot, submit, totals, verdicts } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

test("two players answer a request on its card, one rerolls, and the GM rolls for a latecomer", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero();
  await world.hero({ owner: "player2", name: "Ally", at: [0, 1] });
  const late = await world.hero({ name: "Late", at: [0, 2] });
  await expect(player.page.locator("[data-tool=fourKingdomsRequest]")).toHaveCount(0);
  await gm.pressTool("fourKingdomsRequest");
  await fill(gm.page, { roll: "agility", difficulty: "99", modifier: "-1", reason: "<b>The bridge</b> gives way" });
  await submit(gm).click();
  await expect(gm.page.locator(".fk-dialog")).toContainText("from 2 to 30");
  await fill(gm.page, { difficulty: "5" });
  await shoot(gm, "request-form");
  await world.click(gm, submit(gm));
  await expect(lastCard(player)).toContainText("<b>The bridge</b> gives way");
  await expect(lastCard(player2).locator("[data-answer=choose]")).toHaveCount(1);

  await world.click(player2, offer(lastCard(player2), "roll"), faces("6/8 1/6"));
  await world.click(player, offer(lastCard(player), `roll:trait:${hero.actor}`), faces("5/8 1/6"));
  await expect(verdicts(lastCard(gm))).toHaveText(["Rolled: 2 of 3. Succeeded: 1", "Failure", "Success"]);
  await shoot(player2, "request-ru");
  await world.click(player, offer(lastCard(player), "reroll"), faces("7/8 1/6"));
  await world.click(gm, offer(lastCard(gm), `roll:trait:${late.actor}`), faces("2/8 3/6"));
  await expect(verdicts(lastCard(player)).first()).toHaveText("Rolled: 3 of 3. Succeeded: 2");
  expect(await world.count(hero, "dried-head")).toBe(1);
  await expect(cards(gm)).toHaveCount(1);
});

test("a player leads a cooperative roll, and help adds at most 4", async ({ world }) => {
  const { player, player2 } = world;
  const hero = await world.hero();
  const ally = await world.hero({ owner: "player2", name: "Ally", at: [0, 1] });
  const idle = await world.hero({ owner: "player2", name: "Idle", at: [0, 2] });
  await (await world.sheet(player, hero, "actions")).locator("[data-do=requestHelp]").click();
  await fill(player.page, { roll: "climbing" });
  await tickOnly(player.page, ally, idle);
  await world.click(player, submit(player));

  await world.click(player2, offer(lastCard(player2), "roll"), faces("6/6 6/6 6/6 2/6 1/6"));
  await shoot(player2, "cooperation-ru");
  await world.click(player, offer(lastCard(player), "roll"), faces("2/6 1/6"));
  await expect(totals(lastCard(player))).toHaveText(["20", "6"]);
  await expect(verdicts(lastCard(player))).toHaveText(["Adds +5", "Did not join in", "Success"]);
  await expect(lastCard(player2).locator("[data-answer=choose]")).toHaveCount(0);
});

test("a band of Extras rolls once with a wild die, and a Wild Card cannot be one of it", async ({ world }) => {
  const { gm } = world;
  const hero = await world.hero();
  const band = [await world.place({ key: "boar", at: [1, 0] }), await world.place({ key: "boar", at: [2, 0] })];
  const ask = async (...who) => {
    await gm.pressTool("fourKingdomsRequest");
    await fill(gm.page, { roll: "vigor", way: "savage.groupRoll" });
    await tickOnly(gm.page, ...who);
  };
  await ask(...band);
  await world.click(gm, submit(gm), faces("1/8 5/6"));
  await expect(lastCard(gm)).toContainText("Boar ×2");
  await expect(verdicts(lastCard(gm))).toHaveText(["Success"]);
  await ask(hero, ...band);
  await submit(gm).click();
  await expect(gm.page.getByText("Only Extras roll as a group")).toBeVisible();
});
