/** Creatures' own abilities, taming, and what players know of them. */
import { expect } from "@playwright/test";
import { NO_HEADS, cellOf, onMap, press, startFight, statuses, walk } from "../support/bestiary-page.ts";
import { faces } from "../support/health-page.ts";
import { cards, lastCard, offer, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("a mammoth tramples what it ran over, gains from a straight run only, impales, and is shaved", async ({
  world,
}) => {
  const { gm, player } = world;
  const mammoth = await world.place({ key: "mammoth", at: [0, 0] });
  const boar = await world.place({ key: "boar", at: [5, 2] });
  const beside = await world.place({ key: "owl", at: [5, 5] });
  const hero = await world.hero({ at: [10, 1], items: NO_HEADS, system: { "adjust.toughness": 20 } });
  await walk(world, mammoth, "Right", 6);
  // The boar fails Agility, and takes 8 + 2 against Toughness 6.
  await press(world, gm, mammoth, "Trample", [
    [3, 6],
    [8, 12],
  ]);
  expect(await world.state(boar)).toEqual({ wounds: 1, statuses: ["incapacitated", "prone", "shaken"] });
  expect(await world.state(beside)).toEqual(UNHURT);
  await world.click(gm, tool(lastCard(gm), "undo"));

  const gore = [
    [7, 8],
    [1, 12],
    [1, 8],
  ] as const;
  await world.attack(gm, mammoth, "Tusks", [hero], gore);
  // 1 + 1, 4 of Strength d12+4 and 4 of the charge.
  await expect(totals(cards(gm).nth(1))).toHaveText(["7", "10"]);
  await expect(lastCard(player)).toContainText("If the roll fails: Grabbed");
  await world.click(player, offer(lastCard(player), "roll"), [
    [3, 8],
    [2, 6],
  ]);
  expect([await statuses(world, hero), await statuses(world, mammoth)]).toEqual([["grabbed"], ["holding"]]);
  await world.click(gm, tool(cards(gm).nth(1), "undo"));
  expect(await statuses(world, hero)).toEqual([]);

  await walk(world, mammoth, "Down", 1);
  await world.attack(gm, mammoth, "Tusks", [hero], gore);
  await expect(totals(cards(gm).nth(3))).toHaveText(["7", "6"]);

  const sheet = await world.sheet(gm, mammoth);
  await expect(stat(sheet, "toughness")).toHaveText("14+2");
  await press(world, gm, mammoth, "Shave");
  await expect(stat(sheet, "toughness")).toHaveText("14");
  await expect(sheet.locator(".fk-spots td:last-child")).toHaveText(["12", "10", "10", "12"]);

  const run = await stat(sheet, "run").textContent();
  await world.target(player, mammoth);
  const dialog = await world.dialog((await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first());
  await dialog.locator("[data-path=spot]").selectOption("3");
  // 9 hits the leg's Parry 8, and 16 wounds it once: 2 off Swim, and nothing off the run.
  await world.click(player, submit(player), faces("8/8 1/8 1/6 8/8 3/8 5/6"));
  await expect(stat(sheet, "swim")).toHaveText("6");
  await expect(stat(sheet, "run")).toHaveText(run);
});

test("a kestral swoops, carries a hero off, and lets go when its feet are struck", async ({ world }) => {
  const { gm, player } = world;
  const kestral = await world.place({ key: "kestral", at: [1, 0] });
  const hero = await world.hero({ at: [0, 0], items: NO_HEADS });
  const sheet = await world.sheet(gm, kestral);
  await sheet.getByRole("button", { name: "Take off" }).click();
  await expect(sheet.getByRole("button", { name: "Land" })).toBeVisible();
  // 5, and 2 from flight, reach Parry 7.
  await world.attack(
    gm,
    kestral,
    "Talon Grab",
    [hero],
    [
      [5, 8],
      [1, 12],
      [1, 6],
    ],
  );
  expect(await statuses(world, hero)).toEqual(["grabbed"]);
  await walk(world, kestral, "Down", 2);
  await expect.poll(() => cellOf(world, hero)).toEqual([0, 2]);

  await world.target(player, kestral);
  const dialog = await world.dialog((await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first());
  await dialog.locator("[data-path=spot]").selectOption("3");
  // 11, less 2 under the kestral's weight, against the feet's Parry 8; 9 damage shakes it.
  await world.click(player, submit(player), [
    [8, 8],
    [3, 8],
    [1, 6],
    [5, 8],
    [4, 6],
  ]);
  await expect(lastCard(player)).toContainText(`Drops: ${hero.name}`);
  expect([await statuses(world, hero), await statuses(world, kestral)]).toEqual([[], ["shaken"]]);

  // It began this turn in flight, so landing keeps the 2.
  await startFight(world);
  await (await world.sheet(gm, kestral)).getByRole("button", { name: "Land" }).click();
  await expect(sheet.getByRole("button", { name: "Take off" })).toBeVisible();
  await world.settled();
  await world.attack(gm, kestral, "Talon Grab", [hero], [[2, 8]]);
  await expect(totals(lastCard(gm))).toHaveText(["4"]);
});

test("a hen gets up blazing, burns to death and explodes, and undo takes it all back", async ({ world }) => {
  const { gm, player } = world;
  const hen = await world.place({ key: "hen", at: [1, 0] });
  const hero = await world.hero({ items: NO_HEADS });
  await world.writerRolls([[4, 6]], () =>
    world.attack(
      player,
      hero,
      "Spear",
      [hen],
      [
        [6, 8],
        [1, 6],
        [3, 8],
        [3, 6],
      ],
    ),
  );
  expect(await world.state(hen)).toEqual({ wounds: 0, statuses: ["blazingHen", "enragedHen"] });
  await expect((await world.sheet(gm, hen)).locator("[data-subject=strength] .fk-roll-detail")).toHaveText("d4");

  await startFight(world);
  await world.click(gm, gm.page.locator("#fk-turns [data-step=nextSide]"));
  // 3 doubled wounds it; the 6 blows it up for 3 + 3, which shakes the hero.
  await world.click(gm, gm.page.locator("#fk-turns [data-step=takeAll]"), [
    [3, 10],
    [6, 6],
    [3, 4],
    [3, 4],
  ]);
  expect(await statuses(world, hen)).toEqual(["dead", "incapacitated", "shaken"]);
  expect(await statuses(world, hero)).toEqual(["shaken"]);

  await gm.openTab("chat");
  await world.click(gm, tool(cards(gm).first(), "undo"));
  expect([await world.state(hen), await world.state(hero)]).toEqual([UNHURT, UNHURT]);
});

test("taming counts Wildness down, and the GM hands the beast over", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ system: { "skills.husbandry": 8 }, items: { "edges/beast-bond": {} } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.target(player, await world.place({ key: "dolphin", at: [3, 0] }));
  await (await world.sheet(player, hero, "actions")).locator("[data-kind='zhita.tame']").click();
  await expect(player.notifications).toContainText("has no Wildness");

  await world.target(player, boar);
  await press(
    world,
    player,
    hero,
    "Tame",
    [
      [7, 8],
      [1, 6],
    ],
    "actions",
  );
  await expect(verdicts(lastCard(player))).toContainText(["Wildness 12 → 5"]);
  await press(
    world,
    player,
    hero,
    "Tame",
    [
      [6, 8],
      [1, 6],
    ],
    "actions",
  );
  await expect(lastCard(player)).toContainText("has had its taming for today");
  await (await world.sheet(gm, boar)).getByRole("button", { name: "Hand over" }).click();
  const pet = await onMap(world, `Boar (${hero.name})`);
  await world.settled();
  const master = (uuid) => [fromUuidSync(uuid).isOwner, fromUuidSync(uuid).system.master?.parent.uuid];
  expect(await player.page.evaluate(master, pet.actor)).toEqual([true, hero.actor]);
});

test("players read and aim only by what the party has unlocked", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero({ system: { "skills.husbandry": 4 } });
  await world.target(player, await world.place({ key: "turtle-male", at: [1, 0] }));
  const spear = (await world.sheet(player, hero)).locator(".fk-attack > .fk-roll").first();
  await expect(spear.locator(".fk-chance")).toHaveCount(0);

  for (const user of [player, player2, gm]) await user.pressTool("fourKingdomsBestiary");
  const [book, theirs, gms] = [player, player2, gm].map(({ page }) => page.locator(".fk-lore"));
  await expect(book.locator(".fk-lore-link")).toHaveCount(29);
  await expect(book.locator(".fk-locked")).toHaveCount(24);
  for (const key of ["orca", "turtle"]) {
    await book.locator(`[data-key=${key}]`).click();
    await expect(book.locator(".fk-lore-block")).toHaveCount(0);
    await book.locator("[data-action=unlock]").click();
    await world.click(player, submit(player));
  }
  await expect(book.locator(".fk-lore-block")).toHaveCount(3);
  await expect(spear.locator(".fk-chance")).toHaveCount(1);
  await theirs.locator("[data-key=turtle]").click();
  await expect(theirs.locator(".fk-spots")).toHaveCount(3);
  await book.locator("[data-key=reaper]").click();
  await expect(book.locator("h2")).toHaveText("Reapers");
  await expect(book.locator("[data-action=unlock]")).toHaveCount(0);

  await gms.locator("[data-key=turtle]").click();
  await gms.locator("[data-action=lock]").click();
  await expect(spear.locator(".fk-chance")).toHaveCount(0);
  await expect(book.locator("[data-action=unlock]")).toHaveCount(1);

  await world.place({ key: "cactus", at: [3, 0] });
  await expect(gms).not.toContainText("only one unknown species");
  for (const key of ["whale", "coral", "human", "spider", "reaper"]) {
    await gms.locator(`[data-key=${key}]`).click();
    await world.click(gm, gms.locator("[data-action=give]"));
  }
  await expect(gms).toContainText("Here there are more: Turtles, Cacti");
});
