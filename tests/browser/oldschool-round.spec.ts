/** The blind round, played by a GM and two players. */
import { expect } from "@playwright/test";
import { OldSchoolWorld, d20, test } from "../support/oldschool-world.ts";
import { cards, lastCard, offer, shoot, submit, verdicts } from "../support/system-page.ts";
import { untilReady } from "../support/table.ts";

const times = (count: number, ...faces) => Array.from({ length: count }, () => faces).flat();

async function threeRounds(world: OldSchoolWorld) {
  const { gm, player, player2 } = world;
  const warrior = await world.warrior({ at: [12, 6] });
  const mage = await world.mage({ at: [10, 6] });
  const ogre = await world.place({ key: "ogre", at: [15, 6] });
  const goblins = [];
  for (const at of [
    [13, 6],
    [12, 5],
    [12, 7],
    [14, 5],
    [14, 7],
    [18, 6],
  ])
    goblins.push(await world.place({ key: "goblin", at }));
  const [first, second, third, , , straggler] = goblins;
  expect(await world.state(ogre)).toEqual({ hp: 18, statuses: [] });
  await world.startFight();

  // Round 1. One click orders the mob; a player declares from the sheet, and another from the round's window.
  await world.round(gm).locator("[data-action=engage]").click();
  const sheet = await world.sheet(player, warrior);
  await sheet.locator(".os-attack > .fk-roll", { hasText: "Longsword" }).click();
  await world.pick(player, null, first);
  await world.declare(player2, mage, "cast.fireball", ogre);
  await expect(sheet.locator(".os-banner")).toContainText(`Attack: Longsword → ${first.name}`);
  await sheet.locator("[data-action=close]").click();

  await expect(world.row(player, mage)).toContainText("Spell: Fireball → Ogre");
  await expect(world.row(gm, first)).toContainText("Attack: Short Sword → Borislav");
  for (const user of [player, player2]) {
    await expect(world.round(user).locator("[data-side=enemies] [data-state=ready]")).toHaveCount(7);
    await expect(world.round(user).locator("[data-side=enemies]")).not.toContainText(/Borislav|Short Sword/);
  }
  await expect(world.round(gm).locator("[data-side=party] [data-state=ready]")).toHaveCount(2);
  await expect(world.round(gm).locator("[data-side=party]")).not.toContainText(/Longsword|Fireball/);
  await expect((await world.sheet(gm, warrior)).locator(".os-banner")).toHaveText("Round 1. ready Declare");
  await gm.page.locator(".sheet [data-action=close]").click();
  for (const user of world.users) {
    await expect(user.messages).toHaveCount(0);
    expect(await user.page.evaluate(() => game.users.contents.flatMap((each) => [...each.targets]).length)).toBe(0);
  }
  await shoot(gm, "oldschool-declare-gm");
  await shoot(player2, "oldschool-declare-player");

  await Promise.all([player.page.waitForEvent("load"), player.page.reload()]);
  await untilReady(player.page);
  await expect(world.row(player, warrior)).toContainText("Attack: Longsword");
  await world.step("commit");
  await expect(world.row(gm, warrior)).toContainText("Attack: Longsword");
  await expect(world.row(gm, first).locator("[data-action=declare]")).toHaveCount(0);
  await expect(world.row(player, first)).not.toContainText("Borislav");

  await world.step("reveal");
  const order = world.round(player).locator(".os-order > li");
  await expect(order.nth(0)).toContainText(/Ogre.*Close in → Borislav.*higher level/s);
  await expect(order.nth(1)).toContainText(/Borislav.*better Reflexes/s);
  await expect(order.nth(2)).toContainText(/Miron.*higher level/s);
  await expect(order.nth(3)).toContainText("at the same time");
  await world.step("next");
  expect(await world.hexOf(ogre)).toEqual([14, 6]);
  await world.step("next", [d20(9), [3, 8]]);
  expect(await world.state(first)).toEqual({ hp: -1, statuses: ["dead"] });
  // The fireball's first round rolls nothing. Two goblins strike at once, and one misses AC 14 by a point.
  await world.step("all", [d20(15), d20(3)]);
  await expect(world.row(player, first)).toContainText("struck down before acting");
  await expect(cards(player).filter({ hasText: "spoiled" })).toContainText("struck down before acting");
  await expect(world.row(player2, second)).toContainText("Промах");
  expect(await world.hexOf(straggler)).toEqual([17, 6]);
  await shoot(player2, "oldschool-order-player");
  await world.step("nextRound");

  // Round 2. Last round stays on show, and the long spell carries on by itself.
  await expect(world.row(player, second)).toContainText("Last: Attack: Short Sword → Borislav — Miss");
  await expect(world.row(player, mage)).toContainText(/Spell: Fireball.*Last: Spell: Fireball.*round 1 of 2/s);
  await world.round(gm).locator("[data-action=engage]").click();
  await world.declare(player, warrior, "move.w");
  await expect(world.row(gm, warrior).locator(".os-plan")).toHaveText("ready");
  await expect(world.row(player, second).locator(".os-plan")).toHaveText("ready");
  await shoot(gm, "oldschool-second-gm");
  await world.reveal();
  // The warrior steps out of reach, and the fireball takes the ogre and all who stand beside it.
  await world.step("all", [d20(12), [4, 6], [3, 6]]);
  await expect(world.row(player, ogre)).toContainText("Close in");
  expect(await world.state(ogre)).toEqual({ hp: 11, statuses: [] });
  expect(await world.state(warrior)).toEqual({ hp: 6, statuses: [] });
  for (const goblin of goblins.slice(1, 5)) expect((await world.state(goblin)).statuses).toEqual(["dead"]);
  await expect(world.row(player, third)).toContainText("struck down");
  await world.step("nextRound");

  // Round 3. The GM orders both survivors at once, and reveals without a latecomer.
  await world.round(gm).locator(".os-buttons [data-action=declare]").click();
  await world.pick(gm, "engage", warrior);
  await world.declare(player, warrior, "attack.longsword.melee", ogre);
  await world.step("commit");
  await expect(world.round(gm).locator("[data-step=reveal]")).toHaveText("Reveal without latecomers (1)");
  await world.step("reveal");
  await world.step("all", [d20(20), [4, 8]]);
  await expect(world.row(player, mage)).toContainText("Wait");
  expect(await world.state(ogre)).toEqual({ hp: -1, statuses: ["osUnconscious"] });
}

test("three rounds against six weak foes and a strong one show no declaration early", async ({ world }) => {
  await threeRounds(world);
});

test("the same three rounds on the other generation", async ({ browser }) => {
  const world = await OldSchoolWorld.open(browser, process.env.GENERATION === "13" ? 14 : 13);
  await world.empty();
  await threeRounds(world);
  expect(world.table.errors).toEqual([]);
  await world.table.close();
});

test("a full tie lands both blows, and a step can be taken back", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.warrior({ system: { damage: 5 }, items: { "wooden-shield": { carry: "carried" } } });
  const twin = await world.place({
    key: "sellsword",
    at: [3, 2],
    system: { damage: 5, "abilities.ref": 11, "abilities.dex": 12 },
  });
  await world.startFight();
  await world.declare(player, hero, "attack.longsword.melee", twin);
  await world.round(gm).locator("[data-action=engage]").click();
  await world.reveal();
  await expect(world.row(player, hero)).toContainText("at the same time");
  await world.step("next", [d20(15), [1, 8], d20(15), [1, 8]]);
  expect([await world.state(hero), await world.state(twin)]).toEqual([
    { hp: -1, statuses: ["osUnconscious"] },
    { hp: -2, statuses: ["dead"] },
  ]);
  await world.step("back");
  expect([await world.state(hero), await world.state(twin)]).toEqual(times(2, { hp: 1, statuses: [] }));
  await world.row(gm, twin).locator("[data-action=cancelAction]").click();
  await expect(world.row(player, twin)).toContainText("cancelled by the GM");
  await world.step("next", [d20(2)]);
  await expect(verdicts(lastCard(player))).toHaveText("cancelled by the GM");
});

test("the round waits for a shield and for Divine Favour, which the next fight gives back", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.warrior({ items: { "feats/divine-favour": {}, "feats/furious": {} } });
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  await world.startFight();
  const sheet = await world.sheet(player, hero);
  await world.click(player, sheet.locator('[data-kind="oldschool.rage"]'));
  await expect(sheet.locator('[data-kind="oldschool.rage"]')).toHaveCount(0);
  await sheet.locator("[data-action=close]").click();
  await world.declare(player, hero, "attack.longsword.melee", ogre);
  await world.round(gm).locator("[data-action=engage]").click();
  await world.reveal();
  // 7 + 5 meets the raging hero's AC of 12.
  await world.step("all", [d20(7), [6, 6], [6, 6]]);
  await expect(world.round(gm)).toContainText("Waiting for: Borislav");
  await world.writerRolls([d20(3)], async () => {
    await world.click(player, offer(lastCard(player), "block"));
    await expect(offer(lastCard(player), "favour")).toBeVisible();
  });
  await world.click(player, offer(lastCard(player), "favour"), [d20(13), [5, 8]]);
  expect([await world.state(hero), await world.state(ogre)]).toEqual([
    { hp: 6, statuses: ["osRaging"] },
    { hp: 9, statuses: [] },
  ]);
  const spent = () =>
    gm.page.evaluate((uuid) => {
      const { system } = fromUuidSync(uuid);
      return [system.favourUsed, system.has("osHasRaged"), system.armorClass(true).total];
    }, hero.actor);
  expect(await spent()).toEqual([1, true, 11]);
  await gm.page.evaluate(() => game.combat.delete().then(() => undefined));
  await expect.poll(spent).toEqual([0, false, 13]);
});

test("stun, bleeding, disarming and a broken concentration each cost an action or a point", async ({ world }) => {
  const { gm, player, player2 } = world;
  const rogue = await world.place({ key: "soroka", owner: "player", at: [2, 2] });
  const mage = await world.mage({ at: [4, 2] });
  const bandit = await world.place({ key: "bandit", at: [3, 2], system: { "own.hp": 30 } });
  await world.startFight();
  const play = async (faces) => {
    await world.round(gm).locator("[data-action=engage]").click();
    await world.reveal();
    await world.step("all", faces);
  };

  await world.declare(player, rogue, "attack.short-sword.melee", bandit);
  await world.declare(player2, mage, "attack.staff.melee", bandit);
  await world.declare(gm, bandit, "attack.club.melee", mage);
  await world.reveal();
  // The bandit is busy with the mage, so the rogue adds a die.
  await world.step("all", [d20(15), [2, 6], [3, 6], d20(9), d20(15), [2, 6], d20(9)]);
  await expect(world.row(gm, bandit)).toContainText("stunned, and the action is lost");
  expect(await world.state(bandit)).toEqual({ hp: 24, statuses: ["osBleeding"] });
  await world.step("nextRound", [d20(10)]);
  expect(await world.state(bandit)).toEqual({ hp: 23, statuses: [] });

  await world.declare(player, rogue, "stunt.disarm", bandit);
  await world.declare(player2, mage, "cast.fireball", bandit);
  await play([d20(8), d20(7)]);
  await expect(world.row(gm, bandit)).toContainText("the weapon is no longer in hand");
  await expect(world.row(gm, mage)).toContainText("The spell is lost");
  await world.step("nextRound");

  await world.row(player, rogue).locator("[data-action=declare]").click();
  await player.page.locator('[data-pick="choice.stunt.free"]').click();
  await player.page.locator("[data-pick=note]").fill("<b>Kick</b> the plank");
  await world.pick(player, null, bandit, "option.result.trip");
  await play([]);
  await expect(world.round(player)).toContainText("waits for the GM's approval");
  await world.row(gm, rogue).locator("[data-action=approve]").click();
  await gm.page.locator("[data-path=difficulty]").fill("12");
  await world.writerRolls([d20(10)], async () => {
    await submit(gm).click();
    await expect(world.round(gm).locator("[data-step=nextRound]")).toBeVisible();
    await world.settled();
  });
  await expect(world.row(player, rogue)).toContainText("Stunt: <b>Kick</b> the plank");
  expect(await world.state(bandit)).toEqual({ hp: 23, statuses: ["prone"] });
});

test("a declaration made with no GM online is kept, and the frightened flee", async ({ world }) => {
  const { player, player2 } = world;
  const mage = await world.mage({ at: [2, 2] });
  const goblin = await world.place({ key: "goblin", at: [4, 2] });
  await world.startFight();
  await world.gmLeaves();
  await world.declare(player2, mage, "cast.frost-dart", goblin);
  await expect(world.round(player)).toContainText("No GM is online");
  await expect(world.row(player2, mage)).toContainText("Заклинание: Frost Dart");
  await world.gmReturns();
  await expect(world.row(player2, mage)).toHaveAttribute("data-state", "ready");
  await expect(world.row(player2, mage)).toContainText("Заклинание: Frost Dart");
  await expect(world.row(world.gm, mage).locator(".os-plan")).toHaveText("ready");

  await world.gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("osFleeing")
        .then(() => undefined),
    goblin.actor,
  );
  await expect(world.row(player, goblin)).toContainText("must flee");
  await world.reveal();
  await world.step("all", [d20(1)]);
  expect(await world.hexOf(goblin)).toEqual([5, 2]);
});

test("Nimble wins a tie, a wound hardens concentration, and a ward runs out", async ({ world }) => {
  const { gm, player2 } = world;
  const mage = await world.mage({ items: { "spells/ward": { prepared: true }, heal: { prepared: false } } });
  const spider = await world.place({ key: "giant-spider", at: [3, 2], system: { "abilities.ref": 3 } });
  const armorClass = () => gm.page.evaluate((uuid) => fromUuidSync(uuid).system.armorClass(true).total, mage.actor);
  await world.startFight();
  await world.declare(player2, mage, "cast.ward", mage);
  await world.reveal();
  await expect(world.row(gm, mage)).toContainText("better Reflexes");
  await world.step("all");
  await world.step("nextRound");

  await world.declare(player2, mage, "cast.fireball", spider);
  await world.round(gm).locator("[data-action=engage]").click();
  await world.reveal();
  await expect(world.row(gm, spider)).toContainText("Nimble");
  await world.step("all", [d20(11), [1, 8], d20(9), d20(12)]);
  await expect(lastCard(gm)).toContainText(/Concentration against 15.*The spell is lost/s);

  for (const expected of [13, 13, 11]) {
    await world.step("nextRound");
    expect(await armorClass()).toBe(expected);
    if (expected === 11) break;
    await world.reveal();
    await world.step("all");
  }
});
