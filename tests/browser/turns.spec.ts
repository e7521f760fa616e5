import { expect } from "@playwright/test";
import { WOUNDS } from "../support/faces.ts";
import { lastCard, offer, submit, tool } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("sides take turns: players in any order, a held turn, the enemies, then a new round", async ({ world }) => {
  const { gm, player, player2 } = world;
  await world.hero();
  const ally = await world.hero({ owner: "player2", name: "Ally", at: [0, 1] });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  for (const { name } of [boar, ally]) await gm.toggleStatus(gm.token(name), "shaken");
  await gm.pressTool("fourKingdomsTurns");
  const [forGm, forPlayer, forPlayer2] = [gm, player, player2].map(({ page }) => page.locator("#fk-turns"));
  await forGm.locator("[data-action=join]").click();
  await submit(gm).click();

  await expect(forPlayer.locator("[data-step]")).toHaveCount(1);
  await forPlayer2.locator("[data-step=take]").click();
  await world.click(player2, offer(lastCard(player2), "pay"));
  expect([await world.state(ally), await world.count(ally, "dried-head")]).toEqual([UNHURT, 1]);
  await forPlayer2.locator("[data-step=hold]").click();
  await forPlayer.locator("[data-step=take]").click();
  await forPlayer.locator("[data-step=end]").click();
  await expect(forGm.locator("[aria-current]")).toHaveAttribute("data-side", "enemies");
  await expect(forPlayer.locator("[data-step]")).toHaveCount(0);
  await expect(forPlayer2.locator("[data-step=take]")).toHaveCount(1);

  await loadDice(gm.page, [
    [4, 4],
    [1, 4],
  ]);
  await forGm.locator("[data-step=takeAll]").click();
  await expect.poll(() => world.state(boar)).toEqual(UNHURT);
  await forGm.locator("[data-step=end]").click();
  await expect(forPlayer.locator("h2")).toHaveText("Round 2");
  await expect(forPlayer.locator("[data-state=waiting]")).toHaveCount(3);
});

test("Foundry's own tracker makes a fight by sides, an ambush swaps them, and undo lifts the defeated mark", async ({
  world,
}) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  for (const { name } of [hero, boar]) await gm.toggleCombat(gm.token(name));
  await gm.combat("begin");
  const turns = gm.page.locator("#fk-turns");
  await turns.locator("[data-step=swap]").click();
  await expect(turns.locator("[aria-current]")).toHaveAttribute("data-side", "enemies");
  await gm.combat("nextTurn");
  await expect(turns.locator("[aria-current]")).toHaveAttribute("data-side", "party");
  await expect(turns.locator("h2")).toHaveText("Round 1");

  await world.attack(player, hero, "Spear", [boar], WOUNDS);
  await expect(turns.locator("[data-state=defeated]")).toContainText(boar.name);
  await gm.openTab("chat");
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(turns.locator("[data-state=defeated]")).toHaveCount(0);
});

test("running spoils an aim, and a held turn that lapses takes its penalties with it", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  await world.place({ key: "boar", at: [1, 0] });
  await gm.pressTool("fourKingdomsTurns");
  const [forGm, forPlayer] = [gm, player].map(({ page }) => page.locator("#fk-turns"));
  await forGm.locator("[data-action=join]").click();
  await submit(gm).click();
  await forPlayer.locator("[data-step=take]").click();
  const sheet = await world.sheet(player, hero, "actions");
  for (const subject of ["aiming", "ran"])
    await world.click(player, sheet.locator(`.tab[data-tab=actions] [data-subject=${subject}]`).first());
  await sheet.locator("[data-action=close]").click();
  await forPlayer.locator("[data-step=hold]").click();
  await expect(forGm.locator("[aria-current]")).toHaveAttribute("data-side", "enemies");
  await forGm.locator("[data-step=takeAll]").click();
  expect(await world.state(hero)).toEqual({ wounds: 0, statuses: ["ran"] });

  await forGm.locator("[data-step=end]").click();
  await expect(forPlayer.locator("h2")).toHaveText("Round 2");
  await expect.poll(() => world.state(hero)).toEqual(UNHURT);
});
