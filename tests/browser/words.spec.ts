/** The words of true names in play. A ready hero has Parry 7 and Toughness 5. */
import { expect } from "@playwright/test";
import { itemData } from "../../src/games/zhita/rules/forge/blueprint.ts";
import { readName } from "../../src/games/zhita/rules/forge/true-name.ts";
import { fromMidnight, pass } from "../support/clock.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

/** "7/8 2/6" is a 7 on a d8, then a 2 on a d6. */
const faces = (text: string) => text.split(" ").map((each) => each.split("/").map(Number) as [number, number]);
const HIT = "7/8 2/6";
const BARE = { spear: { carry: "carried" } };

/** The item's key is its true name. */
async function give(world, { actor }, name, system = {}) {
  const data = itemData(readName(name));
  const item = { ...data, system: { ...data.system, key: name, carry: "oneHand", ...system } };
  await world.gm.page.evaluate(
    ([uuid, each]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [each])
        .then(() => undefined),
    [actor, item],
  );
  await world.settled();
}

async function duel(world, own = {}, other = {}) {
  const hero = await world.hero({ items: { ...BARE, ...own } });
  const foe = await world.hero({ owner: "player2", name: "Мира", at: [1, 0], items: other });
  return { hero, foe };
}

async function startFight({ gm }) {
  await gm.pressTool("fourKingdomsTurns");
  const turns = gm.page.locator("#fk-turns");
  await turns.locator("[data-action=join]").click();
  await submit(gm).click();
  await expect(turns.locator("[data-step=takeAll]")).toBeVisible();
}

/** Everyone's turn starts, or the round passes. */
async function turn(world, step: "takeAll" | "nextRound") {
  await world.gm.page.evaluate((each) => game.combat.system.step(each), step);
  await world.settled();
}

test("Shock buys damage with an egg, and coral paralyses for turns or minutes", async ({ world }) => {
  const { gm, player } = world;
  await fromMidnight(world);
  const { hero, foe } = await duel(world);
  await give(world, hero, "sharp shock coral pole");
  await startFight(world);
  await world.attack(player, hero, "Sharp shock coral pole", [foe], faces(`${HIT} 1/8 2/4`));
  expect(await world.state(foe)).toEqual(UNHURT);

  const blow = cards(player).filter({ hasText: "Sharp shock coral pole" });
  await world.writerRolls(faces("5/6 2/6 2/4"), () => world.click(player, offer(blow, "surge")));
  await expect(verdicts(lastCard(player))).toHaveText("Paralysed for 2 turns");
  expect([await world.count(hero, "egg"), await world.state(foe)]).toEqual([
    7,
    { wounds: 0, statuses: ["paralysed", "shaken"] },
  ]);
  await shoot(player, "coral");
  await turn(world, "nextRound");
  expect((await world.state(foe)).statuses).toContain("paralysed");
  await turn(world, "nextRound");
  expect((await world.state(foe)).statuses).toEqual(["shaken"]);
  await world.click(gm, tool(cards(gm).filter({ hasText: "Sharp shock coral pole" }), "undo"));
  expect([await world.count(hero, "egg"), await world.state(foe)]).toEqual([8, UNHURT]);

  await gm.page.evaluate(() => game.combat.delete().then(() => undefined));
  await world.writerRolls(faces("1/6 1/6 3/4"), () =>
    world.attack(player, hero, "Sharp shock coral pole", [foe], faces(`${HIT} 3/8 2/4`)),
  );
  await expect(verdicts(lastCard(player))).toHaveText("Paralysed for 15 minutes");
  await pass(world, "hour");
  expect((await world.state(foe)).statuses).toEqual(["shaken"]);
});

test("a Ward, a bone club and bone armour each meet a blow", async ({ world }) => {
  const { gm, player, player2 } = world;
  const { hero, foe } = await duel(world, { spear: { carry: "oneHand" } }, { ...BARE, "dried-head": { quantity: 0 } });
  for (const name of ["ward", "bone pacifier"]) await give(world, foe, name);
  await give(world, foe, "bone armour for the legs", { carry: "worn" });
  // 15 damage against 5 + 2 is two wounds, and the d6 breaks the armour.
  await world.attack(player, hero, "Spear", [foe], faces(`${HIT} 8/8 2/8 5/6 3/6`));
  await shoot(player2, "ward-ru");
  await world.click(player2, offer(lastCard(player2), "ward"));
  await world.click(player2, offer(lastCard(player2), "sacrifice"), faces("4/6 1/6"));
  await shoot(player2, "bone-ru");
  const left = () =>
    Promise.all(["egg", "bone pacifier", "bone armour for the legs"].map((key) => world.count(foe, key)));
  const shaken = { wounds: 0, statuses: ["shaken"] };
  expect([await left(), await world.state(foe), await world.state(hero)]).toEqual([[7, 0, 0], shaken, shaken]);

  await world.click(gm, tool(lastCard(gm), "undo"));
  expect([await left(), await world.state(foe), await world.state(hero)]).toEqual([[8, 1, 1], UNHURT, UNHURT]);
});

test("a bone bomb that pays for a soak goes off, and any bomb can be set off", async ({ world }) => {
  const { gm, player, player2 } = world;
  const { hero, foe } = await duel(world, { spear: { carry: "oneHand" }, firecracker: {} });
  await give(world, foe, "bone bomber");
  await world.attack(player, hero, "Spear", [foe], faces(`${HIT} 4/8 5/6`));
  const bothFail = "1/8 2/6 2/4 2/4 2/4 1/8 2/6";
  await world.writerRolls(faces(bothFail), () =>
    world.click(player2, offer(lastCard(player2), "sacrifice"), faces("4/6 1/6")),
  );
  await expect(lastCard(player)).toContainText("Set off: Bone bomber");
  expect([await world.count(foe, "bone bomber"), (await world.state(hero)).statuses]).toEqual([0, ["shaken"]]);
  await world.click(gm, tool(cards(gm).filter({ hasText: "Spear" }), "undo"));
  expect([await world.count(foe, "bone bomber"), await world.state(hero)]).toEqual([1, UNHURT]);

  const sheet = await world.sheet(player, hero, "actions");
  await world.click(player, sheet.locator('[data-kind="zhita.detonation"]'), faces(bothFail));
  expect([await world.count(hero, "firecracker"), (await world.state(foe)).statuses]).toEqual([0, ["shaken"]]);
});

test("a grasping raise grabs, and from afar only on a rope", async ({ world }) => {
  const { player } = world;
  const { hero, foe } = await duel(world);
  await give(world, hero, "grasping pole");
  await world.attack(player, hero, "Grasping pole", [foe], faces("8/8 3/8 2/6 1/8 4/6"));
  expect((await world.state(foe)).statuses).toEqual(["shaken"]);
  await world.click(player, offer(lastCard(player), "instead"));
  expect([(await world.state(hero)).statuses, (await world.state(foe)).statuses]).toEqual([["holding"], ["grabbed"]]);

  const far = await world.hero({ owner: "player2", name: "Far", at: [3, 0] });
  await world.target(player, far);
  const hurl = (await world.sheet(player, hero))
    .locator(".fk-attack", { hasText: "Grasping pole" })
    .locator("[data-mode=thrown]");
  await world.click(player, hurl, faces("6/6 2/6 2/6 1/8 1/6"));
  await expect(offer(lastCard(player), "instead")).toHaveCount(0);
  await give(world, hero, "rope", { carry: "carried" });
  await world.click(player, hurl, faces("6/6 2/6 2/6 1/8 1/6"));
  await expect(offer(lastCard(player), "instead")).toBeVisible();
});

test("a weapon burns until the end of the next turn, and a thrown one comes back", async ({ world }) => {
  const { player } = world;
  const { hero } = await duel(world);
  await give(world, hero, "sturdy sharp returning incendiary tool");
  await startFight(world);
  await turn(world, "takeAll");
  await player.closeWindows();
  const sheet = await world.sheet(player, hero);
  const row = sheet.locator(".fk-attack", { hasText: "incendiary" });
  await world.click(player, row.locator('[data-kind="zhita.kindle"]'));
  await expect(row.locator(".fk-roll-detail")).toHaveText("d8+d4+2");
  await expect(stat(sheet, "parry")).toHaveText("8");
  await world.click(player, row.locator("[data-mode=thrown]"), faces("4/6 2/6 1/8 1/4"));
  await expect(totals(lastCard(player))).toHaveText(["4", "4"]);
  await expect(stat(sheet, "parry")).toHaveText("7");
  await shoot(player, "in-flight");

  await turn(world, "nextRound");
  await world.writerRolls(faces("3/8 2/6"), () => turn(world, "takeAll"));
  await world.click(player, offer(lastCard(player), "catch"));
  expect([await world.count(hero, "egg"), (await world.state(hero)).statuses]).toEqual([7, ["kindled"]]);
  await turn(world, "nextRound");
  expect(await world.state(hero)).toEqual(UNHURT);

  await world.click(player, row.locator("[data-mode=thrown]"), faces("4/6 2/6 1/8 1/4"));
  await world.click(player, row.locator('[data-kind="zhita.catch"]'), faces("3/8 2/6"));
  await world.click(player, offer(lastCard(player), "fall"));
  expect((await world.state(hero)).statuses).toEqual(["disarmed"]);
});

test("a net goes past a shield and overloads its victim, who gets out by Agility", async ({ world }) => {
  const { player, player2 } = world;
  const { hero, foe } = await duel(world, { net: { carry: "twoHands" }, rope: {} }, { buckler: { carry: "oneHand" } });
  await world.attack(player, hero, "Net", [foe], faces(HIT));
  await expect(lastCard(player)).toContainText("Past the shield");
  const theirs = await world.sheet(player2, foe, "actions");
  // Parry 7, +1 for the buckler, −2 for a medium overload.
  await expect(stat(theirs, "parry")).toHaveText("6");
  expect([await world.count(hero, "net"), (await world.state(foe)).statuses]).toEqual([0, ["ensnared"]]);
  await shoot(player2, "net-ru");
  const net = theirs.locator("[data-item-id]", { hasText: "Net" });
  await world.sheet(player2, foe, "gear");
  await expect(net.locator("[data-carry]")).toHaveCount(1);
  await expect(net.locator("[data-carry=worn]")).toHaveAttribute("aria-pressed", "true");
  await world.sheet(player2, foe, "actions");

  const escape = theirs.locator('[data-kind="zhita.takeOff"]');
  await world.click(player2, escape, faces("5/8 2/6"));
  expect(await world.count(foe, "net")).toBe(1);
  await world.click(player2, escape, faces("6/8 2/6"));
  expect([await world.count(hero, "net"), await world.count(foe, "net"), await world.state(foe)]).toEqual([
    1,
    0,
    UNHURT,
  ]);

  const tie = (await world.sheet(player, hero, "actions")).locator('[data-kind="zhita.tieUp"]');
  await tie.click();
  await expect(player.notifications.last()).toContainText("must be grabbed or down");
  await world.update(foe.actor, { "system.health.fatigue": 3 });
  await world.click(player, tie);
  await world.sheet(player2, foe);
  for (const speed of ["pace", "swim", "climb"]) await expect(stat(theirs, speed)).toHaveText("0");
});

test("the lesser words: a bayonet, Wavy dice, a wristlet, music, spikes, a misfit and a cargo hat", async ({
  world,
}) => {
  const { player } = world;
  const { hero, foe } = await duel(world, { sack: { quantity: 0 } });
  await give(world, hero, "sharp wavy shooter");
  await give(world, hero, "sharp musical wristlet", { carry: "carried" });
  await give(world, hero, "spiked cargo large hat", { carry: "worn" });
  await give(world, hero, "sturdy pole");
  await world.target(player, foe);
  const sheet = await world.sheet(player, hero);
  await expect(sheet.locator(".fk-attack", { hasText: "Sturdy pole" })).toHaveCount(1);
  await world.click(player, sheet.locator(".fk-attack-more [data-mode=melee]"), faces("1/8 2/6 6/8 2/8 1/4 2/4"));
  await expect(totals(lastCard(player))).toHaveText(["7", "5"]);
  await world.attack(player, hero, "wristlet", [foe], faces("2/8 2/6"));
  await expect(lastCard(player).locator(".fk-warning")).toHaveCount(0);

  await world.sheet(player, hero, "gear");
  await expect(sheet.locator(".tab.active .fk-warning")).toHaveText(/made for Size \+1, not 0/);
  await shoot(player, "gear-words");
  // The cargo hat holds the eggs.
  await expect(sheet.locator(".fk-loose")).toHaveCount(0);
  await world.sheet(player, hero, "actions");
  await world.click(player, sheet.locator('[data-kind="zhita.unstrap"]'), faces("4/6"));
  await expect(verdicts(lastCard(player))).toHaveText("It comes off in 4 turns");
  await world.click(player, sheet.locator('[data-kind="zhita.music"]'), faces("1/4 6/6 1/6"));
  await expect(lastCard(player)).toContainText("listeners are pleased");
  await world.click(player, sheet.locator('[data-kind="zhita.takeOff"]'), faces("3/8 2/6 3/4 2/4"));
  expect((await world.state(hero)).statuses).toEqual(["shaken"]);
});
