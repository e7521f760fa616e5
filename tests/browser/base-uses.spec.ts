import { expect } from "@playwright/test";
import { pass } from "../support/clock.ts";
import { faces, fill, injuries, nextRound, prepareHazard, startFight, tickOnly } from "../support/health-page.ts";
import { cards, lastCard, offer, shoot, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";
import { looksChecker } from "../support/looks.ts";

const button = (sheet, kind, subject) =>
  sheet.locator(`[data-kind="${kind}"]${subject ? `[data-subject="${subject}"]` : ""}:visible`);
const fatigue = ({ gm }, { actor }) => gm.page.evaluate((uuid) => fromUuidSync(uuid).system.health.fatigue, actor);

test("an aim lasts through the next round, and is spoilt by a step in the turn it is taken", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ at: [1, 12] });
  await world.place({ key: "boar", at: [20, 14] });
  await startFight(world);
  const statuses = async () => (await world.state(hero)).statuses;
  const aim = button(await world.sheet(player, hero, "actions"), "savage.stance", "aiming");
  await world.click(player, aim);
  await nextRound(world);
  expect(await statuses()).toEqual(["aiming"]);
  await nextRound(world);
  expect(await statuses()).toEqual([]);

  await world.click(player, aim);
  await player.drag(player.token(hero.name), [2, 12]);
  await expect.poll(statuses).toEqual([]);

  // Pace 6, with one cell gone: three more of rough ground cost six.
  await gm.closeWindows();
  await gm.toggleStatus(gm.token(hero.name), "roughGround");
  await expect.poll(() => player.statuses(player.token(hero.name))).toEqual(["roughGround"]);
  await player.drag(player.token(hero.name), [5, 12]);
  await expect(player.notifications.last()).toContainText("7 cells of movement this round, out of 6");
  await nextRound(world);
  await world.click(player, button(await world.sheet(player, hero, "actions"), "savage.stance", "prone"));
  await player.drag(player.token(hero.name), [3, 12]);
  await expect(player.notifications.filter({ hasText: "can crawl 2 cells, but has used 4" })).toHaveCount(1);
});

test("swimming costs an action and excludes a run, and a failed climb ends in a fall", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero();
  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, button(sheet, "zhita.move", "swam"));
  await world.click(player, button(sheet, "zhita.scale"), faces("3/6 2/6"));
  await expect(lastCard(player).locator(".fk-warning")).toContainText(["do not share a turn"]);
  await expect(totals(lastCard(player))).toHaveText("1");
  await shoot(player, "climb-fall");
  // Six metres are 2d6 + 2, against Toughness 5.
  await world.writerRolls(faces("2/6 2/6"), () => world.click(player, offer(lastCard(player), "fall:6")));
  await expect(totals(lastCard(player))).toHaveText("6");
  expect((await world.state(hero)).statuses).toContain("shaken");
});

test("nausea passes with the scene, and rest takes a level of Fatigue off each hour", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "health.fatigue": 1 } });
  await prepareHazard(gm, "fear", [hero], { cause: "sight" });
  await world.click(gm, submit(gm));
  await world.click(player, offer(lastCard(player), "roll:"), faces("2/4 2/6 2/6 2/6"));
  expect(await fatigue(world, hero)).toBe(2);
  await pass(world, "hour");
  expect(await fatigue(world, hero)).toBe(1);

  await world.update(hero.actor, { "system.health.fatigue": 2 });
  await world.click(player, button(await world.sheet(player, hero), "savage.fatigueRest"));
  await pass(world, "hour");
  expect(await fatigue(world, hero)).toBe(1);
  await pass(world, "day");
  expect([await fatigue(world, hero), (await world.state(hero)).statuses]).toEqual([0, ["shaken"]]);
});

test("undoing the last healing brings an injury back, and a fresh wound does not", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { wounds: 4, "attributes.vigor": 12 } });
  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, button(sheet, "savage.incapacitation"), faces("8/12 1/6 5/6 5/6"));
  const [injury] = await injuries(world, hero);
  await world.update(hero.actor, { "system.wounds": 1 });
  await button(sheet, "savage.naturalHealing").click();
  await world.click(player, submit(player), faces("6/12 1/6"));
  await expect.poll(() => injuries(world, hero)).toEqual([]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(() => injuries(world, hero)).toEqual([injury]);
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect.poll(() => injuries(world, hero)).toEqual([]);
  await world.update(hero.actor, { "system.wounds": 1 });
  await world.settled();
  expect(await injuries(world, hero)).toEqual([]);
});

test("rolls are asked for by Connections, the GM and Danger Sense, and a held turn interrupts", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({
    system: { customSkills: [{ name: "Whales", rating: 10 }], "skills.streetwise": 6 },
    items: { "edges/connections": { chosen: "Smugglers" }, "edges/danger-sense": {} },
  });
  await world.click(player, button(await world.sheet(player, hero, "actions"), "savage.contacting"), faces("5/6 1/6"));
  await expect(lastCard(player)).toContainText(/Roll asked for: Persuasion\s+Smugglers/);
  await world.click(player, offer(cards(player).first(), "reroll"), faces("1/6 2/6"));
  await expect(cards(player)).toHaveCount(2);

  await gm.pressTool("fourKingdomsRequest");
  await fill(gm.page, { roll: "field:whales" });
  await tickOnly(gm.page, hero);
  await world.click(gm, submit(gm));
  await world.click(player, offer(lastCard(player), "roll:"), faces("9/10 1/6"));
  await expect(totals(lastCard(player))).toHaveText("9");

  const boar = await world.place({ key: "boar", at: [9, 9] });
  await startFight(world);
  await gm.page.locator("#fk-turns [data-step=swap]").click();
  await expect(lastCard(player)).toContainText("Danger Sense");
  await world.settled();
  await world.click(player, offer(lastCard(player), "roll:"), faces("3/4 5/6"));
  await expect(totals(lastCard(player))).toHaveText("3");

  await gm.page.evaluate(() =>
    game.combat.system.step("hold", game.combat.combatants.find(({ actor }) => actor.hasPlayerOwner).id),
  );
  await world.target(player, boar);
  await world.click(
    player,
    (await world.sheet(player, hero, "actions")).locator("[data-do=interrupt]"),
    faces("5/8 1/6"),
  );
  await expect(offer(lastCard(gm), "resist")).toContainText("Agility");
});

test("an Ace soaks for a vessel, and a burning weapon adds 2 and may set alight", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.boating": 10 }, items: { "edges/ace": {} } });
  const raft = await world.place({ key: "boar", at: [1, 0], system: { woundLimit: 3, wounds: 3 } });
  await world.target(player, raft);
  await world.click(player, button(await world.sheet(player, hero, "actions"), "savage.vesselSoak"), faces("8/10 1/6"));
  expect([(await world.state(raft)).wounds, await world.count(hero, "dried-head")]).toEqual([1, 1]);
  await shoot(player, "ace");

  const dialog = await world.dialog(
    (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll", { hasText: "Spear" }),
  );
  await dialog.locator("[data-path=purpose]").selectOption("burn");
  await world.writerRolls(faces("6/6"), () => world.click(player, submit(player), faces("6/8 1/6 2/8 2/6")));
  expect((await world.state(raft)).statuses).toEqual(["burning", "shaken"]);
  await world.click(gm, tool(cards(gm).nth(1), "undo"));
  expect((await world.state(raft)).statuses).toEqual([]);
});

test("a sale waits for the GM, who may set another price", async ({ world }) => {
  const { gm, player2 } = world;
  const hero = await world.hero({ owner: "player2" });
  const eggs = await world.count(hero, "egg");
  await (await world.sheet(player2, hero, "gear")).locator("[data-do=provisionsSell]").click();
  await player2.page.locator(".fk-dialog [data-path=item]").selectOption({ label: "Dried heads ×2" });
  await fill(player2.page, { count: "3", price: "30" });
  await submit(player2).click();
  await expect(player2.page.locator(".fk-dialog .fk-warning")).toContainText("2");
  await fill(player2.page, { count: "1" });
  await (
    await looksChecker(player2, "light")
  )("sale");
  await player2.setTheme("dark");
  await player2.openTab("chat");
  await world.click(player2, submit(player2));
  expect(await world.count(hero, "dried-head")).toBe(2);

  await tool(lastCard(gm), "correct").click();
  await fill(gm.page, { price: "5" });
  await world.click(gm, submit(gm));
  await world.click(gm, tool(lastCard(gm), "apply"));
  await expect(verdicts(lastCard(gm))).toHaveText("Dried heads ×1, for 5 eggs");
  expect([await world.count(hero, "dried-head"), await world.count(hero, "egg")]).toEqual([1, eggs + 5]);
});

test("a blank sheet is filled in by guided creation, with a hen for a pet, and edges give back their gifts", async ({
  world,
}) => {
  const { gm, player } = world;
  const actor = await gm.page.evaluate(async () => {
    const ownership = { [game.users.getName("player").id]: 3 };
    return (await Actor.create({ name: "Blank", type: "zhitaHero", ownership })).uuid;
  });
  await world.settled();
  const hero = { actor };
  const sheet = await world.sheet(player, hero);
  await shoot(player, "blank-hero");
  await sheet.locator("[data-do=guidedCreation]").click();
  const guide = player.page.locator("#fk-creation");
  const pick = (id, way = "") => guide.locator(`button[data-pick="${id}"]${way && `[data-way=${way}]`}`).click();
  const goTo = (step) => guide.locator(`[data-action=goTo][data-key=${step}]`).click();
  await guide.locator("input[data-pick]").fill("Oru");
  for (const [step, ...ids] of [
    ["race", "human"],
    ["calling", "pchits"],
    ["advances", "edge.rich", "edge.beast-bond"],
  ]) {
    await goTo(step);
    for (const id of ids) await pick(id);
  }
  await goTo("shop");
  await pick("animal.hen", "more");
  await pick("petFowl.hen");
  await shoot(player, "pet-fowl");
  await goTo("summary");
  await guide.locator("[data-action=finish]").click();
  await expect(guide).toHaveCount(0);
  await world.settled();
  const actors = () =>
    gm.page.evaluate(() => Object.fromEntries(game.actors.map(({ name, system }) => [name, system.pet ?? null])));
  expect([await actors(), await world.count(hero, "egg")]).toEqual([{ Oru: null, "Hen (Oru)": true }, 36]);
  await expect(sheet.locator("[data-do=guidedCreation]")).toHaveCount(0);

  await world.sheet(player, hero, "features");
  await sheet.locator(".fk-growth summary").click();
  for (const left of [1, 0]) {
    await sheet.locator("[data-do=growthTakeBack]").last().click();
    await submit(player).click();
    await expect(sheet.locator("[data-do=growthTakeBack]")).toHaveCount(left);
  }
  await world.settled();
  expect([await actors(), await world.count(hero, "egg")]).toEqual([{ Oru: null, "Hen (Oru)": false }, 16]);
});

test("All Thumbs breaks a crossbow until it is mended, and an arm hit drops what the attacker picked", async ({
  world,
}) => {
  const { gm, player } = world;
  const items = {
    spear: { carry: "carried" },
    crossbow: { carry: "twoHands" },
    "quiver-of-arrows": {},
    "hindrances/all-thumbs": {},
  };
  const hero = await world.hero({ system: { "skills.repair": 10 }, items });
  await world.attack(player, hero, "Crossbow", [], faces("1/4 1/6"));
  await expect(verdicts(lastCard(player)).last()).toHaveText("All thumbs: Crossbow breaks");
  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, button(sheet, "savage.mending"), faces("6/10 1/6"));
  await expect(button(sheet, "savage.mending")).toHaveCount(0);

  const foe = await world.hero({ name: "Foe", owner: "player2", at: [1, 0], items: { buckler: { carry: "oneHand" } } });
  await world.target(player, foe);
  const dialog = await world.dialog(
    (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll", { hasText: "Bare hands" }),
  );
  const spot = dialog.locator("[data-path=spot]");
  await spot.selectOption(await spot.locator("option", { hasText: "Buckler" }).getAttribute("value"));
  await world.writerRolls(faces("1/8 2/6"), () => world.click(player, submit(player), faces("8/8 3/8 1/6 4/8")));
  await expect(verdicts(lastCard(gm))).toContainText("Buckler");
});

test("five followers come once and go with their card, and another game's item is refused", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { "edges/followers": {}, "edges/sidekick": {} } });
  const sheet = await world.sheet(player, hero, "actions");
  const owned = () => player.page.evaluate(() => game.actors.filter(({ isOwner }) => isOwner).length);
  await world.click(player, button(sheet, "savage.followers"));
  await expect.poll(owned).toBe(6);
  await expect(button(sheet, "savage.followers")).toHaveCount(0);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(owned).toBe(1);
  await sheet.locator("[data-do=sidekick]").click();
  await expect(player.page.locator("#fk-creation")).toBeVisible();

  await gm.page.evaluate(async () => {
    await Item.create({ name: "Nagant", type: Item.TYPES.find((type) => type.startsWith("odessa")) });
  });
  await gm.dragFromDirectory("items", "Nagant", await world.sheet(gm, hero));
  await expect(gm.notifications.last()).toContainText("“Nagant” belongs to another game.");
});
