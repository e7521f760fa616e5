/** Fights played with no mouse. Odessa's turns and cards are Zhita's. */
import { type Locator, expect } from "@playwright/test";
import { test as amake, d100 } from "../support/amake-world.ts";
import { MISS, WOUNDS } from "../support/faces.ts";
import { d20, test as oldschool } from "../support/oldschool-world.ts";
import { lastCard, offer, submit, tool } from "../support/system-page.ts";
import { type TablePage, loadDice } from "../support/table-page.ts";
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

async function startFight({ gm }: World) {
  await gm.page.mouse.move(1360, 700);
  await gm.page.keyboard.press("F6");
  await press(gm.page.locator(".fk-turns [data-action=join]"));
  await press(submit(gm));
  await expect(gm.page.locator("[data-action=endFight]")).toBeVisible();
}

async function aim(user: TablePage, foe: Placed) {
  await user.page.mouse.move(1360, 700);
  await press(user.token(foe.name), "KeyT");
  await expect.poll(() => user.page.evaluate(() => game.user.targets.size)).toBe(1);
}

zhita("Zhita: a turn, a miss rerolled into a hit, and undo", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await startFight(world);
  await pressAndSettle(world, player, player.page.locator(".fk-turns [data-step=take]"));
  await aim(player, boar);
  await press(player.token(hero.name));
  const spear = player.page.locator(".fk-sheet .fk-attack > .fk-roll", { hasText: "Spear" });
  await reach(spear);
  await expect(player.tooltip, "the odds show on focus").toContainText("%");
  await pressAndSettle(world, player, spear, MISS);
  expect(await world.state(boar)).toEqual(UNHURT);
  await pressAndSettle(world, player, offer(lastCard(player), "reroll"), WOUNDS);
  expect((await world.state(boar)).wounds).toBe(1);
  await pressAndSettle(world, gm, tool(lastCard(gm), "undo"));
  expect(await world.state(boar)).toEqual(UNHURT);
  await pressAndSettle(world, player, player.page.locator(".fk-turns [data-step=end]"));
  await expect(gm.page.locator(".fk-side[aria-current]")).toContainText("Boar");
});

oldschool("Old School: a blind declaration, and its blow", async ({ world }) => {
  const { gm, player } = world;
  const warrior = await world.warrior({ at: [3, 3] });
  const goblin = await world.place({ key: "goblin", at: [3, 2] });
  await startFight(world);
  await press(world.row(player, warrior).locator("[data-action=declare]"));
  const choices = player.page.locator(".os-action");
  for (const pick of [
    choices.locator("[data-pick^=choice]", { hasText: "Longsword" }).first(),
    choices.locator(`[data-pick="target.${goblin.token}"]`),
  ]) {
    await expect(pick).toBeVisible();
    if ((await pick.getAttribute("aria-pressed")) !== "true") await press(pick, "Space");
    await expect(pick).toHaveAttribute("aria-pressed", "true");
  }
  await pressAndSettle(world, player, choices.locator("[data-action=confirm]"));
  for (const step of ["commit", "reveal"]) {
    await press(world.round(gm).locator(`[data-step=${step}]`));
    await expect(world.round(gm).locator(`[data-step=${step}]`)).toHaveCount(0);
    await world.untilStill();
  }
  await loadDice(gm.page, [d20(15), [1, 8]]);
  await press(world.round(gm).locator("[data-step=next]"));
  await expect.poll(async () => (await world.state(goblin)).hp, "d8+2 of its 4").toBe(1);
  await world.untilStill();
});

amake("AMAKE: a shot from the tick clock", async ({ world }) => {
  const { player } = world;
  await world.hero();
  const gunman = await world.place({ key: "gunman", at: [1, 0] });
  await startFight(world);
  await aim(player, gunman);
  await pressAndSettle(
    world,
    player,
    player.page.locator(".fk-timeline-turn .fk-roll", { hasText: "Light Pistol" }).first(),
    d100(35),
  );
  expect((await world.state(gunman)).health).toBe(25);
});
