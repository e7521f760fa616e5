/** The combat options, and the edges that change how an attack is made. */
import { expect } from "@playwright/test";
import { GORES_ONCE, HIT, MISS } from "../support/faces.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const weapon = (sheet, name = "Spear") => sheet.locator(".fk-attack > .fk-roll", { hasText: name });
const declare = (sheet, subject: string) => sheet.locator(`.tab[data-tab=actions] [data-subject=${subject}]`).first();

test("gang-up comes from the map, and what is declared for a turn counts until it ends", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  await world.hero({ owner: "player2", name: "Ally", at: [2, 0] });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-action=join]").click();
  await submit(gm).click();
  await player.page.locator("#fk-turns [data-step=take]").click();

  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, declare(sheet, "ran"));
  await world.click(player, declare(sheet, "twoActions"));
  await shoot(player, "actions");
  await world.target(player, boar);
  await (await world.dialog(weapon(await world.sheet(player, hero)))).locator("[data-modifier=wildAttack]").check();
  // 6 + 1 for the ally + 2 for the wild attack − 2 − 2 is 5; damage 2 + 2 + 2.
  await world.click(player, submit(player), [...HIT, [2, 8], [2, 6]]);
  await expect(totals(lastCard(player))).toHaveText(["5", "6"]);
  await expect(stat(sheet, "parry")).toHaveText("5");

  await sheet.locator("[data-action=openTurns]").click();
  await player.page.locator("#fk-turns [data-step=end]").click();
  await expect.poll(() => world.state(hero)).toEqual({ wounds: 0, statuses: ["wildAttack"] });
  await gm.combat("nextRound");
  await player.page.locator("#fk-turns [data-step=take]").click();
  await expect(stat(sheet, "parry")).toHaveText("7");
});

test("defending, full defence and lying prone change Parry", async ({ world }) => {
  const { player } = world;
  const sheet = await world.sheet(player, await world.hero(), "actions");
  await world.click(player, declare(sheet, "prone"));
  await expect(stat(sheet, "parry")).toHaveText("5");
  await world.click(player, declare(sheet, "stand"));
  await world.click(player, declare(sheet, "defending"));
  await expect(stat(sheet, "parry")).toHaveText("9");
  await sheet.locator(".fk-chip").click();
  await expect(stat(sheet, "parry")).toHaveText("7");
  await world.click(player, declare(sheet, "fullDefence"), [
    [8, 8],
    [2, 8],
    [1, 6],
  ]);
  await expect(stat(sheet, "parry")).toHaveText("12");
});

test("an aimed throw is used up, and a prone target far off has cover", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [4, 0] });
  await gm.toggleStatus(gm.token(boar.name), "prone");
  await world.click(player, declare(await world.sheet(player, hero, "actions"), "aiming"));
  await world.target(player, boar);
  await world.click(player, (await world.sheet(player, hero)).locator("[data-mode=thrown]").first(), [
    [5, 6],
    [1, 6],
  ]);
  await expect(lastCard(player).locator(".fk-parts li")).toHaveText([/Aimed\s+\+2/, /Medium range\s+−2/, /prone\s+−2/]);
  expect(await world.state(hero)).toEqual(UNHURT);
});

test("a trick lowers Parry and shakes on a raise, and a taunt helps the next attack", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.taunt": 6 } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await gm.toggleStatus(gm.token(boar.name), "shaken");
  await world.target(player, boar);
  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, declare(sheet, "agility"), [
    [7, 8],
    [1, 6],
  ]);
  await world.click(gm, offer(lastCard(gm), "resist"), [[3, 6]]);
  expect(await world.state(boar)).toEqual({ wounds: 0, statuses: ["shaken", "tricked"] });

  await world.click(player, declare(sheet, "taunt"), [
    [5, 6],
    [1, 6],
  ]);
  await world.click(gm, offer(lastCard(gm), "resist"), [[4, 6]]);
  await world.attack(
    player,
    hero,
    "Spear",
    [boar],
    [
      [2, 8],
      [1, 6],
      [1, 8],
      [1, 6],
    ],
  );
  await expect(lastCard(player)).toContainText("4 against Parry 3");
  expect(await world.state(hero)).toEqual(UNHURT);
});

test("Frenzy strikes twice, the off hand is at −2, and Sweep takes in everyone adjacent", async ({ world }) => {
  const { player } = world;
  const items = { dagger: { carry: "oneHand" }, "edges/frenzy": {}, "edges/sweep": {}, "edges/improved-sweep": {} };
  const hero = await world.hero({ at: [1, 1], items });
  const boars = [await world.place({ key: "boar", at: [2, 1] }), await world.place({ key: "boar", at: [0, 1] })];
  // The weapon listed first is in the main hand.
  await player.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.getName("Dagger")
        .update({ sort: 0 })
        .then(() => undefined),
    hero.actor,
  );
  await world.target(player, boars[0]);
  const sheet = await world.sheet(player, hero);
  await (await world.dialog(weapon(sheet, "Dagger"))).locator("[data-path=style]").selectOption("frenzy");
  // 7 and 7 at −2 both hit; 6 damage shakes, and 6 more wounds.
  await world.click(player, submit(player), [
    [7, 8],
    [7, 8],
    [1, 6],
    [3, 8],
    [3, 4],
    [4, 8],
    [2, 4],
  ]);
  await expect(verdicts(lastCard(player))).toHaveText(["Hit", "Shaken", "Hit", "1 wound: incapacitated"]);

  await world.target(player);
  await (await world.dialog(weapon(sheet))).locator("[data-path=style]").selectOption("sweep");
  await world.click(player, submit(player), [
    [7, 8],
    [1, 6],
    [4, 8],
    [3, 6],
  ]);
  await expect(lastCard(player).locator(".fk-parts").first()).toHaveText(/^\s*Off hand\s+−2\s*$/);
  expect((await world.state(boars[1])).statuses).toEqual(["shaken"]);
});

test("a miss invites a Counterattack once, and leaving melee a free attack", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { "edges/counterattack": {} } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(gm, boar, "Tusks", [hero], [[2, 8]]);
  await world.writerRolls(
    [
      [6, 8],
      [1, 6],
    ],
    () => world.click(player, offer(lastCard(player), "counter")),
  );
  await expect(lastCard(player).locator(".fk-card-title")).toHaveText("Counterattack: Spear");
  await expect(lastCard(player)).toContainText("4 against Parry 5");
  await world.attack(gm, boar, "Tusks", [hero], [[2, 8]]);
  await expect(offer(lastCard(player), "counter")).toHaveCount(0);

  await world.click(player, (await world.sheet(player, hero, "actions")).locator('[data-kind="savage.withdrawal"]'));
  await world.click(gm, offer(lastCard(gm), "strike"), GORES_ONCE);
  await expect(lastCard(player).locator(".fk-card-title")).toHaveText("Free attack: Tusks");
  await expect(lastCard(player)).toContainText("Waiting for: Ila Tavi");
});

test("a wounded berserk may rage, No Mercy rerolls damage, and Elan adds to a bought roll", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { "edges/berserk": {}, "edges/no-mercy": {}, "edges/elan": {} } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.attack(player, hero, "Spear", [boar], MISS);
  await world.click(player, offer(lastCard(player), "reroll"), [
    [3, 8],
    [1, 6],
    [1, 8],
    [1, 6],
  ]);
  await world.click(player, offer(lastCard(player), "reroll:1:damage"), [
    [4, 8],
    [3, 6],
  ]);
  await expect(totals(lastCard(player))).toHaveText(["5", "7"]);

  await world.attack(gm, boar, "Tusks", [hero], [...GORES_ONCE, [2, 4], [3, 6]]);
  await expect(lastCard(player)).toContainText("Flies into a rage");
  const sheet = await world.sheet(player, hero);
  await expect(stat(sheet, "toughness")).toHaveText("7");
  await expect(stat(sheet, "pace")).toHaveText("6");
  await world.click(gm, tool(cards(gm).nth(1), "undo"));
  expect(await world.state(hero)).toEqual(UNHURT);
});

test("called shots lame a leg, knock a weapon away and take an eye, which a healer may save", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.healing": 6 } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const gore = async (spot: string, faces) => {
    await world.target(gm, hero);
    await (
      await world.dialog(weapon(await world.sheet(gm, boar), "Tusks"))
    )
      .locator("[data-path=spot]")
      .selectOption(spot);
    // 8 + 3 reaches Parry 7 + 4 with no raise, and 4 damage does no harm by itself.
    await world.click(gm, submit(gm), [[8, 8], [3, 8], [2, 8], [2, 4], ...faces]);
  };
  const sheet = await world.sheet(player, hero);
  await gore("legs", []);
  await expect(stat(sheet, "pace")).toHaveText("4");
  await gore("eyes", [
    [3, 6],
    [2, 6],
  ]);
  await gore("arms", [
    [3, 8],
    [2, 6],
  ]);
  await expect(lastCard(player)).toContainText("Drops: Spear");
  await world.attack(player, hero, "Spear", [boar], HIT);
  await expect(lastCard(player)).toContainText("Not in hand");
  await expect(lastCard(player)).toContainText("4 against Parry 5");

  await world.target(player);
  await world.click(player, (await world.sheet(player, hero, "actions")).locator('[data-kind="zhita.saveEye"]'), [
    [5, 6],
    [1, 6],
  ]);
  expect((await world.state(hero)).statuses).toEqual(["disarmed", "limping"]);
});

test("a pet shares its keeper's wounds and heads, and only it falls to a blow at it", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { "edges/improved-beast-bond": {} } });
  const foe = await world.hero({ owner: undefined, name: "Raider", at: [0, 5] });
  const kestral = await world.place({ key: "kestral", name: "Swift", at: [9, 9] });
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => undefined),
    kestral.token,
  );
  const editor = await gm.openEntry("actors", "Swift");
  await editor.locator("[data-action=toggleMode]").click();
  await editor.locator('[data-path="system.keeper"]').selectOption({ label: hero.name });
  await editor.locator('[data-path="system.pet"]').check();
  await gm.closeWindows();
  await gm.dragFromDirectory("actors", "Swift", [2, 6]);
  await expect(player.token("Swift")).toBeVisible();
  const pet = await gm.page.evaluate(() => {
    const token = canvas.scene.tokens.getName("Swift");
    return { token: token.uuid, actor: token.actor.uuid, name: token.name };
  });
  await gm.openTab("chat");

  await (await world.sheet(player, hero, "features")).locator(".fk-pet-training select").selectOption("fighting");
  await expect((await world.sheet(player, pet)).locator(".fk-skill-line [data-subject=fighting]")).toContainText("d10");
  await player.closeWindows();

  // A Tough Beast gives the pair a fourth wound, and the first costs nothing.
  const sheet = await world.sheet(player, hero);
  await expect(sheet.locator(".fk-vitals .fk-pip")).toHaveCount(5);
  // The training has raised its Parry to 7.
  const hit = [
    [7, 8],
    [1, 6],
  ] as const;
  await world.attack(gm, foe, "Spear", [pet], [...hit, [7, 8], [6, 6], [1, 6]]);
  await world.click(player, offer(lastCard(player), "soak"), [[2, 6]]);
  expect([await world.state(hero), await world.count(hero, "dried-head")]).toEqual([{ wounds: 1, statuses: [] }, 1]);
  await expect(stat(sheet, "pace")).toHaveText("6");

  await world.update(hero.actor, { "system.wounds": 4 });
  await world.attack(gm, foe, "Spear", [pet], [...hit, [7, 8], [3, 6]]);
  await world.click(player, offer(lastCard(player), "accept"));
  expect([await world.state(hero), (await world.state(pet)).statuses]).toEqual([
    { wounds: 4, statuses: [] },
    ["incapacitated", "shaken"],
  ]);
});

test("an animal given to another hero leaves its former keeper's player", async ({ world }) => {
  const { gm } = world;
  const first = await world.hero();
  const second = await world.hero({ owner: "player2", name: "Ally", at: [0, 1] });
  await world.place({ key: "kestral", name: "Swift", at: [9, 9] });
  const editor = await gm.openEntry("actors", "Swift");
  await editor.locator("[data-action=toggleMode]").click();
  const owners = () =>
    Promise.all(
      [world.player, world.player2].map(({ page }) => page.evaluate(() => game.actors.getName("Swift").isOwner)),
    );
  await editor.locator('[data-path="system.keeper"]').selectOption({ label: first.name });
  await expect.poll(owners).toEqual([true, false]);
  await editor.locator('[data-path="system.keeper"]').selectOption({ label: second.name });
  await expect.poll(owners).toEqual([false, true]);
});
