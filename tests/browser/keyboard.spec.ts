/** Fights played with no mouse, from the start through a blow each way to the next round. */
import { type Locator, expect } from "@playwright/test";
import { test as amake, d100, deed } from "../support/amake-world.ts";
import { GORES_ONCE, MISS, WOUNDS } from "../support/faces.ts";
import { faces } from "../support/health-page.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { d20, test as oldschool } from "../support/oldschool-world.ts";
import { lastCard, offer, submit, tool } from "../support/system-page.ts";
import type { TablePage } from "../support/table-page.ts";
import type { Faces, Placed, World } from "../support/world.ts";
import { UNHURT, test as zhita } from "../support/zhita-world.ts";

const MOST_PRESSES = 150;

/** Goes to a control by F6 and Tab, or to a token by Tab alone. */
async function reach(control: Locator) {
  await expect(control).toBeVisible();
  const keyTowards = () =>
    control.evaluate((element) => {
      const { activeElement } = document;
      if (element === activeElement) return null;
      const pane = element.closest(".application, .fk-card");
      if (pane && !pane.contains(activeElement)) return "F6";
      return element.compareDocumentPosition(activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
    });
  let key = await keyTowards();
  for (let presses = 0; key && presses < MOST_PRESSES; presses++) {
    await control.page().keyboard.press(key);
    key = await keyTowards();
  }
  await expect(control).toBeFocused();
}

async function press(control: Locator, key = "Enter") {
  await reach(control);
  await control.page().keyboard.press(key);
}

/** As `World.click`, which it lends the waiting and the dice. */
function pressAndSettle(world: World, user: TablePage, control: Locator, rolled: Faces = []) {
  return world.click(user, { click: () => press(control) } as Locator, rolled);
}

async function startFight(world: World) {
  const { gm } = world;
  await gm.page.mouse.move(1360, 700);
  await gm.page.keyboard.press("F6");
  await press(gm.page.locator(".fk-turns [data-action=join]"));
  await press(submit(gm));
  await expect(gm.page.locator("[data-action=endFight]")).toBeVisible();
  await world.settled();
}

async function aim(user: TablePage, foe: Placed) {
  await user.page.mouse.move(1360, 700);
  await press(user.token(foe.name), "KeyT");
  await expect.poll(() => user.page.evaluate(() => game.user.targets.size)).toBe(1);
}

/** Presses a button of the turn order that goes away once its work is done. The GM's tab rolls the faces. */
function step(world: World, user: TablePage, name: string, rolled: Faces = []) {
  const button = user.page.locator(`.fk-turns [data-step=${name}]`);
  return world.writerRolls(rolled, async () => {
    await press(button);
    await expect(button).toHaveCount(0);
    await world.settled();
  });
}

async function strike(
  world: World,
  user: TablePage,
  attacker: Placed,
  weapon: string,
  foe: Placed,
  rolled: Faces,
  odds = "%",
) {
  await aim(user, foe);
  await press(user.token(attacker.name));
  const button = user.page.locator(".fk-sheet .fk-attack > .fk-roll", { hasText: weapon });
  await reach(button);
  await expect(user.tooltip, "the odds show on focus").toContainText(odds);
  await pressAndSettle(world, user, button, rolled);
}

const heading = (user: TablePage) => user.page.locator(".fk-turns h2");

zhita("Zhita: a miss rerolled into a hit, undo, and a goring soaked", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await startFight(world);
  await step(world, player, "take");
  await strike(world, player, hero, "Spear", boar, MISS);
  expect(await world.state(boar)).toEqual(UNHURT);
  await pressAndSettle(world, player, offer(lastCard(player), "reroll"), WOUNDS);
  expect((await world.state(boar)).wounds).toBe(1);
  await pressAndSettle(world, gm, tool(lastCard(gm), "undo"));
  expect(await world.state(boar)).toEqual(UNHURT);
  await step(world, player, "end");
  await expect(gm.page.locator(".fk-side[aria-current]")).toContainText("Boar");

  await step(world, gm, "take");
  await strike(world, gm, boar, "Tusks", hero, GORES_ONCE);
  await pressAndSettle(world, player, offer(lastCard(player), "soak"), faces("5/6 1/6"));
  expect([await world.state(hero), await world.count(hero, "dried-head")]).toEqual([UNHURT, 1]);
  await step(world, gm, "end");
  await expect(heading(player)).toHaveText("Round 2");
});

odessa("Odessa: the opening roll, a shot each way, and a wound soaked", async ({ world }) => {
  const { gm, player } = world;
  const red = await world.hero("red", { items: { nagant: { carry: "oneHand" } } });
  const raider = await world.place({ key: "raider", at: [4, 0] });
  // Red's 12 beats the enemies' 10, so he opens the fight. A 3 on the colour die does nothing.
  await world.writerRolls(faces("10/20 12/20"), () => startFight(world));
  await step(world, player, "take", faces("3/4"));
  await strike(world, player, red, "Nagant", raider, faces("5/8 1/6 3/6 3/6"), "Odds unknown");
  expect(await world.statuses(raider)).toEqual(["shaken"]);
  await step(world, player, "end");

  // The raider recovers with a raise, and his 10 against Toughness 5 is a wound.
  await step(world, gm, "take", faces("6/6 3/6"));
  await strike(world, gm, raider, "Nagant", red, faces("5/6 5/6 5/6"));
  await pressAndSettle(world, player, offer(lastCard(player), "soak"), faces("5/6 1/6"));
  expect([await world.read(red, "wounds"), await world.statuses(red)]).toEqual([0, []]);
  await step(world, gm, "end");
  await expect(heading(player)).toHaveText("Round 1");
  await step(world, player, "take", faces("3/4"));
  await step(world, player, "end");
  await expect(heading(player)).toHaveText("Round 2");
});

oldschool("Old School: a blind declaration, a blow taken on the shield, and one in return", async ({ world }) => {
  const { gm, player } = world;
  const warrior = await world.warrior({ at: [3, 3] });
  const ogre = await world.place({ key: "ogre", at: [3, 2] });
  await startFight(world);
  await press(world.row(player, warrior).locator("[data-action=declare]"));
  const choices = player.page.locator(".os-action");
  for (const pick of [
    choices.locator("[data-pick^=choice]", { hasText: "Longsword" }).first(),
    choices.locator(`[data-pick="target.${ogre.token}"]`),
  ]) {
    await expect(pick).toBeVisible();
    if ((await pick.getAttribute("aria-pressed")) !== "true") await press(pick, "Space");
    await expect(pick).toHaveAttribute("aria-pressed", "true");
  }
  await pressAndSettle(world, player, choices.locator("[data-action=confirm]"));
  await press(world.round(gm).locator("[data-action=engage]"));
  await expect(world.row(gm, ogre)).toHaveAttribute("data-state", "ready");
  for (const name of ["commit", "reveal"]) await step(world, gm, name);

  await world.writerRolls([d20(12), [6, 6], [6, 6]], async () => {
    await press(world.round(gm).locator("[data-step=all]"));
    await expect(world.round(gm)).toContainText("Waiting for: Borislav");
  });
  await world.writerRolls([d20(15), [1, 8]], async () => {
    await pressAndSettle(world, player, offer(lastCard(player), "block"));
    await expect.poll(async () => (await world.state(ogre)).hp, "d8+2 of its 18").toBe(15);
    await world.untilStill();
  });
  expect((await world.state(warrior)).hp).toBe(6);
  await step(world, gm, "nextRound");
  await expect(heading(player)).toHaveText("Round 2");
});

amake("AMAKE: a shot each way on the tick clock, a roll flipped, and the end of the fight", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const gunman = await world.place({ key: "gunman", at: [1, 0] });
  const turn = (user: TablePage) => user.page.locator(".fk-timeline-turn");
  const ticks = (...numbers: number[]) =>
    expect(player.page.locator(".fk-lane-tick")).toHaveText(numbers.map((each) => `Tick ${each}`));
  await startFight(world);
  await aim(player, gunman);
  await pressAndSettle(world, player, deed(turn(player), "attack", "Light Pistol"), d100(35));
  expect((await world.state(gunman)).health).toBe(25);
  await ticks(2, 6);

  await aim(gm, hero);
  await pressAndSettle(world, gm, deed(turn(gm), "attack", "Heavy Revolver"), d100(30));
  expect((await world.state(hero)).health).toBe(30);
  await ticks(6, 7);

  // Shift opens the dialog, in which she pays Willpower; the 72 that would miss is then flipped to 27.
  await press(deed(turn(player), "attack", "Light Pistol"), "Shift+Enter");
  const will = player.page.locator("[data-path=will]");
  await reach(will);
  while ((await will.inputValue()) !== "determine") await player.page.keyboard.press("ArrowDown");
  await pressAndSettle(world, player, submit(player), d100(72));
  await pressAndSettle(world, player, offer(lastCard(player), "flip"));
  expect((await world.state(gunman)).statuses).toEqual(["amakeDead"]);

  await press(gm.page.locator("[data-action=endFight]"));
  await press(gm.page.locator("dialog [data-action=yes]"));
  await expect(player.page.locator(".fk-lane")).toHaveCount(0);
});
