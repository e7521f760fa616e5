/** The catalogue's arms, used from the sheet. */
import { expect } from "@playwright/test";
import { HIT, WOUNDS } from "../support/faces.ts";
import { cards, lastCard, offer, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

test("a pistol reads its range from the map, burns an egg and needs reloading", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({
    system: { "attributes.strength": 4 },
    items: { spear: { quantity: 0 }, pistol: { carry: "oneHand" }, "dart-belt": {} },
  });
  // Six diagonal steps count 1-2-1-2-1-2, which is 9 cells: just past the pistol's short range of 8.
  const boar = await world.place({ key: "boar", at: [6, 6] });
  await world.attack(
    player,
    hero,
    "Pistol",
    [boar],
    [
      [1, 4],
      [6, 6],
      [1, 6],
      [4, 6],
      [3, 6],
    ],
  );
  await expect(lastCard(player)).toContainText("Medium range");
  await expect(totals(lastCard(player))).toHaveText(["5", "7"]);
  expect(await world.count(hero, "egg")).toBe(7);

  const reload = (await world.sheet(player, hero)).locator("[data-action=reload]");
  await expect(reload).toHaveCount(1);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(reload).toHaveCount(0);
  expect(await world.count(hero, "egg")).toBe(8);

  await world.attack(
    player,
    hero,
    "Pistol",
    [boar],
    [
      [1, 4],
      [2, 6],
    ],
  );
  await world.attack(
    player,
    hero,
    "Pistol",
    [boar],
    [
      [1, 4],
      [2, 6],
    ],
  );
  await expect(lastCard(player)).toContainText("Not reloaded");
  await reload.click();
  await expect(reload).toHaveCount(0);
});

test("a called shot uses the weak spot's own numbers, with the odds following live", async ({ world }) => {
  const { player } = world;
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.target(player, boar);
  const dialog = await world.dialog(
    (await world.sheet(player, await world.hero())).locator(".fk-attack > .fk-roll").first(),
  );
  const chance = dialog.locator(".fk-odds-chance strong").first();
  await expect(chance).toHaveText("67%");
  await dialog.locator("[data-path=spot]").selectOption({ index: 1 });
  // Parry 9 takes an aced d8, or an aced d6 and then 3 or more: 1 − 7/8 × 8/9.
  await expect(chance).toHaveText("22%");
  await dialog.locator("[data-modifier=running]").check();
  // Needing 11: 1 − (1 − 6/64) × (1 − 2/36).
  await expect(chance).toHaveText("14%");
  await world.click(player, submit(player), [
    [8, 8],
    [3, 8],
    [1, 6],
    [3, 8],
    [3, 6],
  ]);
  await expect(lastCard(player)).toContainText("6 against Toughness 2");
  expect((await world.state(boar)).wounds).toBe(1);
});

test("a club knocks out, and a charge is a switch on the tusks", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero({ items: { spear: { carry: "carried" }, club: { carry: "oneHand" } } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await world.target(gm, hero);
  const dialog = await world.dialog((await world.sheet(gm, boar)).locator(".fk-attack > .fk-roll"));
  await dialog.getByLabel("after a straight run").check();
  await world.click(gm, submit(gm), [
    [7, 8],
    [1, 8],
    [1, 4],
  ]);
  await expect(totals(lastCard(gm))).toHaveText(["7", "6"]);

  await world.attack(player, hero, "Club", [boar], WOUNDS);
  await expect(lastCard(player)).toContainText("is Shaken, and may only move");
  expect((await world.state(boar)).statuses).toEqual(["knockedOut", "shaken"]);
});

test("a grenade catches everyone in its burst who fails to dive clear, and is used up", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { grenade: { carry: "oneHand" } } });
  const boars = [];
  for (const column of [5, 7, 8]) boars.push(await world.place({ key: "boar", at: [column, 0] }));
  // The throw; the first boar's Agility 5 − 2; 3d6; the second boar's aced 7 − 2.
  await world.attack(
    player,
    hero,
    "Grenade",
    [boars[0]],
    [
      [5, 6],
      [1, 6],
      [5, 6],
      [2, 6],
      [2, 6],
      [2, 6],
      [6, 6],
      [1, 6],
    ],
  );
  await expect(verdicts(lastCard(player))).toHaveText(["Success", "Shaken", "Dives clear"]);
  expect(await Promise.all(boars.map((boar) => world.state(boar)))).toEqual([
    { wounds: 0, statuses: ["shaken"] },
    UNHURT,
    UNHURT,
  ]);
  expect(await world.count(hero, "grenade")).toBe(0);
});

test("a bomb goes off in the hand on an odd face, until a head rerolls it", async ({ world }) => {
  const { player } = world;
  const hero = await world.hero({ items: { bomb: { carry: "oneHand" } } });
  const boar = await world.place({ key: "boar", at: [3, 0] });
  await world.attack(
    player,
    hero,
    "Bomb",
    [boar],
    [
      [5, 6],
      [1, 6],
      [2, 8],
      [1, 6],
      [2, 8],
      [2, 8],
      [2, 8],
    ],
  );
  await expect(verdicts(lastCard(player)).first()).toHaveText("It goes off in the hand");
  expect([(await world.state(hero)).statuses, await world.state(boar)]).toEqual([["shaken"], UNHURT]);

  await world.click(player, offer(lastCard(player), "reroll:1:trait"), [
    [4, 6],
    [1, 6],
    [1, 6],
  ]);
  expect([await world.state(hero), (await world.state(boar)).statuses]).toEqual([UNHURT, ["shaken"]]);
});

test("a GM rolls for all selected tokens at once", async ({ world }) => {
  const { gm } = world;
  const boars = [await world.place({ key: "boar", at: [1, 0] }), await world.place({ key: "boar", at: [1, 1] })];
  await gm.select(gm.token(boars[0].name));
  await gm.select(gm.token(boars[1].name), { add: true });
  await (await world.sheet(gm, boars[0])).locator("[data-subject=notice]").click();
  await expect(cards(gm)).toHaveCount(2);
  await expect(gm.messages.locator(".message-header")).toContainText([boars[0].name, boars[1].name]);
});

test("gear is given and looted, and both can be undone", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const ally = await world.hero({ owner: "player2", name: "Ally", at: [0, 1] });
  const boar = await world.place({ key: "boar", at: [1, 0], items: { rope: {} } });
  let sheet = await world.sheet(player, hero, "gear");
  await sheet.locator(".fk-batch").first().locator("[data-action=give]").click();
  await player.page.locator("[data-path=count]").fill("9");
  await submit(player).click();
  await expect(player.page.locator(".fk-problem")).toContainText("from 1 to 8");
  await player.page.locator("[data-path=count]").fill("3");
  await world.click(player, submit(player));
  expect([await world.count(hero, "egg"), await world.count(ally, "egg")]).toEqual([5, 11]);

  await world.target(player, boar);
  await expect(sheet.locator("[data-action=loot]")).toHaveCount(0);
  await world.attack(player, hero, "Spear", [boar], [...HIT, [6, 8], [4, 6]]);
  sheet = await world.sheet(player, hero, "gear");
  await sheet.locator("[data-action=loot]").click();
  await player.page.locator(".fk-dialog").getByLabel("Rope").check();
  await world.click(player, submit(player));
  expect([await world.count(hero, "rope"), await world.count(boar, "rope")]).toEqual([1, 0]);

  await world.click(gm, tool(lastCard(gm), "undo"));
  await world.click(gm, tool(cards(gm).first(), "undo"));
  expect([await world.count(hero, "rope"), await world.count(boar, "rope"), await world.count(hero, "egg")]).toEqual([
    0, 1, 8,
  ]);
});
