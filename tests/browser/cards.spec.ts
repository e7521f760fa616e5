/** Everything that can be done to a card after its dice. */
import { expect } from "@playwright/test";
import { HIT, MISS, SHAKES, WOUNDS } from "../support/faces.ts";
import { cards, lastCard, offer, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const SHAKEN = { wounds: 0, statuses: ["shaken"] };
const DOWN = { wounds: 1, statuses: ["incapacitated", "shaken"] };

test("a fresh head stands in for a dried one, and goes last", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { "dried-head": { quantity: 1 }, "fresh-head": {} } });
  await world.attack(player, hero, "Spear", [await world.place({ key: "boar", at: [1, 0] })], MISS);
  for (const fresh of [1, 0]) {
    await world.click(player, offer(lastCard(player), "reroll"), MISS);
    expect([await world.count(hero, "dried-head"), await world.count(hero, "fresh-head")]).toEqual([0, fresh]);
  }
});

test("damage dice survive a reroll, which adds only the raise die", async ({ world }) => {
  const { player } = world;
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, await world.hero(), "Spear", [boar], SHAKES);
  await world.click(player, offer(lastCard(player), "reroll"), [
    [8, 8],
    [1, 8],
    [1, 6],
    [3, 6],
  ]);
  await expect(totals(lastCard(player))).toHaveText(["9", "10"]);
  expect(await world.state(boar)).toEqual(DOWN);
});

test("a Tough Beast bears one wound, and deleting a card undoes nothing", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const kestral = await world.place({ key: "kestral", at: [1, 0] });
  // 7 + (6 + 1) is a raise over Toughness 9.
  const wounds = [...HIT, [7, 8], [6, 6], [1, 6]] as const;
  await world.attack(player, hero, "Spear", [kestral], wounds);
  expect(await world.state(kestral)).toEqual({ wounds: 1, statuses: ["shaken"] });
  await world.attack(player, hero, "Spear", [kestral], wounds);
  expect(await world.state(kestral)).toEqual({ wounds: 2, statuses: ["incapacitated", "shaken"] });

  await gm.messages.first().locator("[data-control=delete], .message-delete").click();
  await expect(cards(player)).toHaveCount(1);
  expect((await world.state(kestral)).wounds).toBe(2);
});

test("a late modifier turns a miss into a hit, and cancelling the dialog does nothing", async ({ world }) => {
  const { player } = world;
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, await world.hero(), "Spear", [boar], MISS);
  await tool(lastCard(player), "adjust").click();
  await player.page.locator(".fk-footer [data-action=cancel]").click();
  await expect(player.page.locator(".fk-roll-dialog")).toHaveCount(0);

  await tool(lastCard(player), "adjust").click();
  const extra = player.page.locator(".fk-extra[data-scope=roll]").first();
  await extra.locator("[data-part=text]").fill("<i>From above</i>");
  await extra.locator("[data-part=value]").fill("two");
  await expect(player.page.locator(".fk-problem")).toHaveText("“two” is not a number.");
  await extra.locator("[data-part=value]").fill("+2");
  await world.click(player, submit(player), [
    [4, 8],
    [3, 6],
  ]);
  await expect(lastCard(world.player2)).toContainText("<i>From above</i>");
  expect(await world.state(boar)).toEqual(SHAKEN);
});

test("a card takes a target later, and the GM moves and corrects the hit", async ({ world }) => {
  const { gm, player } = world;
  const first = await world.place({ key: "boar", at: [1, 0] });
  const second = await world.place({ key: "boar", at: [1, 1] });
  await world.attack(player, await world.hero(), "Spear", [], SHAKES);
  await tool(lastCard(player), "retarget").click();
  await player.page.locator(".fk-dialog").getByLabel(first.name).check();
  await world.click(player, submit(player));
  expect(await world.state(first)).toEqual(SHAKEN);
  await expect(tool(lastCard(player), "retarget")).toHaveCount(0);

  await world.target(gm, second);
  await world.click(gm, tool(lastCard(gm), "retarget"));
  expect([await world.state(first), await world.state(second)]).toEqual([UNHURT, SHAKEN]);

  await tool(lastCard(gm), "correct").click();
  await gm.page.locator("[data-path=damage]").fill("10");
  await world.click(gm, submit(gm));
  expect(await world.state(second)).toEqual(DOWN);

  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => undefined),
    second.token,
  );
  await expect(lastCard(player)).toContainText("no longer in the world");
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(lastCard(player)).toContainText("Undone");
});

test("with the setting on, a hit waits for the GM's word", async ({ world }) => {
  const { gm, player } = world;
  await gm.page.evaluate(() => game.settings.set("four-kingdoms", "confirmResults", true));
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, await world.hero(), "Spear", [boar], WOUNDS);
  expect(await world.state(boar)).toEqual(UNHURT);
  await expect(tool(lastCard(player), "apply")).toHaveCount(0);
  await world.click(gm, tool(lastCard(gm), "apply"));
  expect(await world.state(boar)).toEqual(DOWN);
});

test("players see no odds, weak spots or numbers of a creature they do not know", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const tail = await world.place({ key: "whale-tail", at: [1, 0] });
  await world.attack(player, hero, "Spear", [tail], MISS);
  await expect(lastCard(gm)).toContainText("against Parry 8");
  await expect(lastCard(player)).not.toContainText("Parry");
  const spear = (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first();
  await expect(spear.locator(".fk-chance")).toHaveCount(0);
  const dialog = await world.dialog(spear);
  await expect(dialog).toContainText("Odds unknown");
  await expect(dialog.locator("[data-path=spot]")).toHaveCount(0);

  await (await world.sheet(gm, tail, "notes")).locator('[data-path="system.known"]').check();
  // A d8 or an aced d6 reaches Parry 8: 1 − 7/8 × 31/36.
  await expect(spear.locator(".fk-chance")).toHaveText("25%");
});

test("an opposed roll waits for the actor's rerolls, then for the defender", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  await world.target(player, await world.place({ key: "boar", at: [1, 0] }));
  const dialog = await world.dialog((await world.sheet(player, hero)).locator("[data-subject=strength]"));
  await dialog.locator("[data-path=against]").selectOption("strength");
  await expect(dialog).toContainText("to win");
  await world.click(player, submit(player), [
    [7, 8],
    [1, 6],
  ]);
  await expect(lastCard(player)).toContainText("Waiting for: Boar");
  await expect(offer(lastCard(player), "reroll")).toHaveCount(1);

  await world.click(gm, offer(lastCard(gm), "resist"), [[3, 8]]);
  await expect(verdicts(lastCard(player))).toHaveText("Ila Tavi wins with a raise");
  await expect(offer(lastCard(player), "reroll")).toHaveCount(0);
});

test("results wait for 3D dice, and a reroll's dice are shown once", async ({ world }) => {
  const { gm, player } = world;
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const sheet = await world.sheet(player, await world.hero());
  await world.target(player, boar);
  await gm.page.evaluate(
    () => void (game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((land) => (globalThis.land = land)) }),
  );
  await player.page.evaluate(
    () => void (game.dice3d = { shown: [], showForRoll: async (roll) => game.dice3d.shown.push(roll.formula) }),
  );
  await loadDice(player.page, SHAKES);
  await sheet.locator(".fk-attack > .fk-roll").first().click();
  await gm.page.waitForFunction(() => globalThis.land);
  expect(await world.state(boar)).toEqual(UNHURT);
  await gm.page.evaluate(() => globalThis.land());
  await expect.poll(() => world.state(boar)).toEqual(SHAKEN);

  await world.click(player, offer(lastCard(player), "reroll"), MISS);
  expect(await player.page.evaluate(() => game.dice3d.shown)).toEqual(["{1d8x,1d6x}kh"]);
  for (const { page } of [gm, player]) await page.evaluate(() => void (game.dice3d = undefined));
});
