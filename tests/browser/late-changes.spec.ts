/** What a card does when the world has changed since it was posted. */
import { expect } from "@playwright/test";
import { test as amake, d100 } from "../support/amake-world.ts";
import { openParty, shared } from "../support/browser-page.ts";
import { faces } from "../support/health-page.ts";
import { d20, test as oldschool } from "../support/oldschool-world.ts";
import { caster, powerRow, statuses } from "../support/power-page.ts";
import { cards, lastCard, offer, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("damage to hidden tokens is whispered, and one that is deleted stays off its old card", async ({ world }) => {
  const { gm, player } = world;
  const seen = await world.place({ key: "boar", name: "Grazer" });
  const lurker = await world.place({ key: "boar", name: "Lurker", at: [2, 0] });
  const stalker = await world.hero({ name: "Stalker", owner: undefined, at: [4, 0] });
  for (const { token } of [lurker, stalker]) await world.update(token, { hidden: true });
  const deal = async (...victims) => {
    const uuids = victims.map(({ token }) => token);
    await gm.page.evaluate((all) => game.system.api.dealDamage(all, "1").then(() => undefined), uuids);
    await world.settled();
  };
  const named = (user) => lastCard(user).locator(".fk-party");

  await deal(lurker, stalker);
  await expect(named(gm)).toHaveText([/Lurker/, /Stalker/]);
  expect(await player.page.evaluate(() => game.messages.contents[0].isContentVisible)).toBe(false);
  await expect(cards(player)).toHaveCount(0);

  await deal(seen, lurker, stalker);
  await expect(named(player)).toHaveText([/Grazer/]);
  await world.update(lurker.token, { hidden: false });
  await expect(named(player)).toHaveText([/Grazer/, /Lurker/]);
  await world.update(lurker.token, { hidden: true });
  await gm.page.evaluate(async () => {
    for (const token of canvas.scene.tokens.contents.toReversed()) await token.delete();
  });
  await expect(lastCard(player).locator(".fk-warning")).toHaveCount(1);
  await expect(named(player)).toHaveText([/Grazer/]);
  await expect(named(gm)).toHaveCount(3);
});

test("undoing the card that began a shared stack keeps what another put in and took out", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { egg: { quantity: 5 } } });
  const party = await openParty(player);
  const move = async (count: number) => {
    await player.page.getByLabel("How many").fill(String(count));
    await world.click(player, submit(player));
  };
  for (const count of [2, 1]) {
    await party.locator("[data-action=put]").click();
    await player.page.locator(".fk-dialog [data-path=item]").selectOption({ label: `Eggs ×${count === 2 ? 5 : 3}` });
    await submit(player).click();
    await move(count);
  }
  await party.locator("[data-action=take]").click();
  await move(1);
  await world.click(gm, tool(cards(gm).first(), "undo"));
  await expect(shared(party)).toHaveCount(0);

  // The stack is empty and its maker undone, and yet the second card's egg must have somewhere to come back to.
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(shared(party)).toHaveText(["Eggs"]);
  expect(await world.count(hero, "egg")).toBe(4);
});

test("a net's victim cannot delete it, end its hold or count it away, and the GM who deletes it frees them", async ({
  world,
}) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero({ items: { spear: { carry: "carried" }, net: { carry: "twoHands" } } });
  const foe = await world.hero({ owner: "player2", name: "Мира", at: [1, 0] });
  await world.attack(player, hero, "Net", [foe], faces("7/8 2/6"));
  const netOn = async (user) => (await world.sheet(user, foe, "gear")).locator("[data-item-id]", { hasText: "Net" });
  const remove = async (user) => {
    await (await netOn(user)).locator("[data-action=deleteItem]:visible").click();
    await submit(user).click();
  };

  const tries = [
    () => remove(player2),
    () => player2.page.locator(".sheet [data-condition=ensnared]").click(),
    () =>
      player2.page.evaluate(
        () => void game.actors.getName("Мира").items.getName("Net").update({ "system.quantity": 0 }),
      ),
  ];
  for (const attempt of tries) {
    await attempt();
    await expect(player2.notifications).toHaveText([/снимается только проверкой/]);
    await player2.dismissNotifications();
  }
  await world.settled();
  expect([await world.count(foe, "net"), await statuses(world, foe)]).toEqual([1, ["ensnared"]]);

  await remove(gm);
  await expect.poll(() => world.state(foe)).toEqual(UNHURT);
  expect(await world.count(foe, "net")).toBe(0);
});

test("undoing Conjure takes its rope off a captive, and out of the hands that it came back to", async ({ world }) => {
  const { gm, player, player2 } = world;
  const mage = await caster(world, ["conjure"]);
  const captive = await world.hero({ owner: "player2", name: "Мира", at: [1, 0], system: { "health.fatigue": 3 } });
  const ropes = () =>
    gm.page.evaluate(
      (uuids) =>
        uuids.map((uuid) => fromUuidSync(uuid).items.filter(({ system }) => system.trueName === "rope").length),
      [mage.actor, captive.actor],
    );
  const press = (index: number, answer: string) => world.click(gm, tool(cards(gm).nth(index), answer));
  await powerRow(await world.sheet(player, mage), "Conjure")
    .locator(".fk-roll")
    .click();
  await player.page.locator(".fk-forge input[type=text]").first().fill("rope");
  await world.click(
    player,
    player.page.locator(".fk-forge").getByRole("button", { name: "Conjure" }),
    faces("5/8 2/6"),
  );
  await world.target(player, captive);
  await world.click(player, (await world.sheet(player, mage, "actions")).locator('[data-kind="zhita.tieUp"]'));
  await world.update(captive.actor, { "system.health.fatigue": 0 });
  expect(await statuses(world, captive)).toEqual(["tiedUp"]);

  await press(0, "undo");
  expect([await ropes(), await statuses(world, captive)]).toEqual([[0, 0], []]);
  await expect(cards(gm).nth(1)).toHaveAttribute("data-status", "undone");

  for (const index of [0, 1]) await press(index, "apply");
  expect(await statuses(world, captive)).toEqual(["tiedUp"]);
  const escape = (await world.sheet(player2, captive, "actions")).locator('[data-kind="zhita.takeOff"]');
  await world.click(player2, escape, faces("7/8 2/6"));
  expect(await statuses(world, captive)).toEqual([]);
  await press(0, "undo");
  expect([await ropes(), await statuses(world, captive)]).toEqual([[0, 0], []]);
});

amake("a stress card that has waited sees the reaction and the marks that came meanwhile", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  for (const level of [3, 4, 5]) await world.stress(level);
  const card = (index: number) => cards(player).nth(index);

  // One Hardened mark takes level 4's minimum from 40 to 30.
  await world.click(player, offer(card(0), "roll"), d100(35));
  await world.click(player, offer(card(2), "determine"));
  await world.click(player, offer(card(1), "roll"), d100(29));
  await expect(card(1).locator("summary")).toContainText(/Minimum 30/);
  await world.click(player, offer(card(1), "amakeFrenzy"));
  expect(await world.state(hero)).toMatchObject({ hardened: 1, failed: 1, willpower: 5 });

  // With no dice loaded, a roll would throw.
  await world.writerRolls([], () => world.click(player, offer(card(2), "roll")));
  await expect(verdicts(cards(gm).nth(2))).toHaveText(/Already beside themselves/);
  expect(await world.state(hero)).toMatchObject({ hardened: 1, failed: 1, willpower: 6, statuses: ["amakeFrenzy"] });
});

oldschool("in a full tie a trip is no penalty to the blow that it meets, in any language", async ({ world }) => {
  const { gm, player, player2 } = world;
  const first = await world.warrior({ name: "First" });
  const second = await world.warrior({ name: "Second", owner: "player2", at: [3, 2] });
  await world.startFight();
  await world.declare(player, first, "stunt.trip", second);
  await world.declare(player2, second, "attack.unarmed.melee", first);
  await world.reveal();
  await expect(world.row(player, second)).toContainText("Attack: Unarmed → First");
  await expect(world.row(player2, second)).toContainText("Без оружия");
  await world.step("next", [d20(19), d20(5)]);
  expect((await world.state(second)).statuses).toEqual(["prone"]);
  await expect(cards(gm).locator(".fk-card-title")).toHaveText([/Trip/, /Unarmed/]);
  await expect(totals(lastCard(gm)), "the same +1 as the sword's, with no −2 for lying prone").toHaveText("6");
  const stored = await gm.page.evaluate(() =>
    JSON.stringify([game.combat, ...game.messages].map((it) => it._source.system)),
  );
  expect(stored).not.toMatch(/Unarmed|Без оружия/);
});
