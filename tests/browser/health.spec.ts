/** From the blow that fells a hero to the last wound healed. */
import { expect } from "@playwright/test";
import { GORES_TWICE, WOUNDS } from "../support/faces.ts";
import { faces, injuries, nextRound, passTime, startFight } from "../support/health-page.ts";
import { cards, lastCard, offer, shoot, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const DAY = 86_400;
const button = (sheet, kind) => sheet.locator(`[data-kind="savage.${kind}"]`);

async function fell(world) {
  const hero = await world.hero({ system: { wounds: 2 } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const healer = await world.hero({ owner: "player2", name: "Healer", at: [0, 1], system: { "skills.healing": 10 } });
  await startFight(world);
  await world.attack(world.gm, boar, "Tusks", [hero], GORES_TWICE);
  await world.gm.closeWindows();
  await world.click(world.player, offer(lastCard(world.player), "accept"));
  // Vigor 5 − 3 fails; 7 is the torso, and 1 its Agility.
  await world.click(world.player, offer(lastCard(world.player), "roll"), faces("5/6 2/6 3/6 4/6 1/6"));
  return { hero, healer };
}

test("a felled hero is injured, bleeds, and is stabilised, revived and healed", async ({ world }) => {
  const { player, player2 } = world;
  const { hero, healer } = await fell(world);
  expect(await world.state(hero)).toEqual({ wounds: 4, statuses: ["bleeding", "incapacitated", "shaken"] });
  expect(await injuries(world, hero)).toEqual(["Broken bones (for good)"]);
  await player.closeWindows();
  await expect((await world.sheet(player, hero)).locator("[data-subject=agility]").first()).toContainText("d6");
  await shoot(player, "incapacitated");

  await nextRound(world);
  await world.click(player, offer(lastCard(player), "roll"), faces("6/6 1/6 2/6"));
  await expect(verdicts(lastCard(player))).toHaveText(["Holds on for another round"]);

  await world.target(player2, hero);
  await player2.closeWindows();
  const heal = button(await world.sheet(player2, healer, "actions"), "healing");
  // −3 for the patient's wounds and −2 without supplies.
  await world.click(player2, heal, faces("9/10 1/6"));
  await expect(totals(lastCard(player2))).toHaveText(["4"]);
  expect(await world.state(hero)).toEqual({ wounds: 4, statuses: ["incapacitated", "shaken"] });
  await world.click(player2, heal, faces("9/10 1/6"));
  expect(await world.state(hero)).toEqual({ wounds: 3, statuses: ["shaken"] });
  await world.click(player2, heal, faces("10/10 3/10 1/6"));
  expect(await world.state(hero)).toEqual({ wounds: 1, statuses: ["shaken"] });
  await expect(lastCard(player).locator(".fk-warning")).toHaveCount(0);

  await passTime(world, 3601);
  await world.click(player2, heal, faces("2/10 1/6"));
  await expect(lastCard(player).locator(".fk-warning")).toHaveText([/over an hour old/, /already treated/]);
  await shoot(player2, "healing-ru");
});

test("undoing the blow undoes the injury, the bleeding and the death that came of it", async ({ world }) => {
  const { gm, player } = world;
  const { hero } = await fell(world);
  await nextRound(world);
  await world.click(player, offer(lastCard(player), "roll"), faces("2/6 3/6"));
  expect((await world.state(hero)).statuses).toEqual(["dead", "incapacitated", "shaken"]);
  await nextRound(world);
  await expect(cards(gm)).toHaveCount(3);

  await world.click(gm, tool(cards(gm).first(), "undo"));
  expect([await world.state(hero), await injuries(world, hero)]).toEqual([{ wounds: 2, statuses: [] }, []]);
  await expect(gm.page.locator("#chat .fk-card[data-status=undone]")).toHaveCount(3);
});

test("one put down by hand rolls from the sheet, and passing injuries end with the day or the wounds", async ({
  world,
}) => {
  const { player } = world;
  const hero = await world.hero({ system: { wounds: 4 }, items: { "edges/hard-to-kill": {} } });
  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, button(sheet, "incapacitation"), faces("6/6 2/6 1/6 5/6 5/6"));
  await expect(totals(lastCard(player))).toHaveText(["8", "10"]);
  await expect(button(sheet, "incapacitation")).toHaveCount(0);
  await passTime(world, DAY - 1);
  expect(await injuries(world, hero)).toEqual(["Lame (for a day)"]);
  await passTime(world, 1);
  await expect.poll(() => injuries(world, hero)).toEqual([]);

  await world.update(hero.actor, { "system.wounds": 3 });
  await world.update(hero.actor, { "system.wounds": 4, "system.health.unmendable": 9 });
  await world.click(player, button(sheet, "incapacitation"), faces("4/6 1/6 5/6 5/6"));
  await world.update(hero.actor, { "system.wounds": 1 });
  expect(await player.page.evaluate((uuid) => fromUuidSync(uuid).system.health.unmendable, hero.actor)).toBe(1);
  await sheet.locator("[data-do=healthHeal]").click();
  await expect(player.page.getByText("Nobody here needs a healer.")).toBeVisible();

  await passTime(world, 5 * DAY);
  expect(await injuries(world, hero)).toEqual(["Lame (until healed)"]);
  await button(sheet, "naturalHealing").click();
  await player.page.locator("[data-modifier=hardTravel]").check();
  await world.click(player, submit(player), faces("6/6 1/6 1/6"));
  await expect(totals(lastCard(player))).toHaveText(["4"]);
  await expect(lastCard(player).locator(".fk-warning")).toHaveCount(0);
  await expect.poll(() => injuries(world, hero)).toEqual([]);
  expect(await world.state(hero)).toEqual(UNHURT);
});

test("a healer's tools count as supplies, and the knocked out wake without dying", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.healing": 6 }, items: { "healers-tools": {} } });
  const ally = await world.hero({ owner: undefined, name: "Ally", at: [0, 1], system: { wounds: 4 } });
  await gm.toggleStatus(gm.token(ally.name), "knockedOut");
  await world.click(gm, button(await world.sheet(gm, ally), "waking"));
  expect(await world.state(ally)).toEqual({ wounds: 3, statuses: [] });
  await gm.closeWindows();
  await world.update(ally.actor, { "system.wounds": 4 });
  for (const statuses of [["knockedOut"], []]) {
    await gm.toggleStatus(gm.token(ally.name), "knockedOut");
    await expect.poll(async () => (await world.state(ally)).statuses).toEqual(statuses);
  }

  await (await world.sheet(player, hero, "actions")).locator("[data-do=healthHeal]").click();
  await world.click(player, submit(player), faces("5/6 1/6"));
  await expect(totals(lastCard(player))).toHaveText(["4"]);
  expect((await world.state(ally)).wounds).toBe(2);
});

test("the GM is offered the fallen Extras' rolls as the fight ends", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await startFight(world);
  await world.attack(player, hero, "Spear", [boar], WOUNDS);
  await gm.page.evaluate(() => game.combat.delete().then(() => undefined));
  await expect(lastCard(player)).toContainText("Fallen Extras: 1");
  await expect(offer(lastCard(player), "roll")).toHaveCount(0);
  await world.settled();
  await world.click(gm, offer(lastCard(gm), "roll"), faces("3/8"));
  expect((await world.state(boar)).statuses).toContain("dead");
});

test("a soak rerolled before the roll to survive takes that card back", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { wounds: 2 } });
  await world.attack(gm, await world.place({ key: "boar", at: [1, 0] }), "Tusks", [hero], GORES_TWICE);
  await world.click(player, offer(lastCard(player), "soak"), faces("2/6 3/6"));
  await expect(lastCard(player)).toContainText("Roll to survive");
  await world.click(player, offer(cards(player).first(), "reroll"), faces("6/6 1/6 1/6"));
  await expect(lastCard(player)).toHaveAttribute("data-status", "undone");
  expect(await world.state(hero)).toEqual({ wounds: 3, statuses: ["shaken"] });
});

test("a pet is healed in its owner's place, and undoing that leaves the wounds as old as they were", async ({
  world,
}) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { wounds: 1, "skills.healing": 10 } });
  const pet = await world.place({ key: "boar", name: "Pet", at: [1, 0], system: { keeper: hero.actor, pet: true } });
  await passTime(world, 7200);
  await world.target(player, pet);
  const heal = button(await world.sheet(player, hero, "actions"), "healing");
  await world.click(player, heal, faces("8/10 1/6"));
  expect(await world.state(hero)).toEqual(UNHURT);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await world.click(player, heal, faces("2/10 1/6"));
  await expect(lastCard(player).locator(".fk-warning")).toHaveText([/over an hour old/]);
});
