import { expect } from "@playwright/test";
import { addBlank } from "../support/browser-page.ts";
import { MISS } from "../support/faces.ts";
import { lastCard, stat } from "../support/system-page.ts";
import { test } from "../support/zhita-world.ts";

const field = (sheet, path: string) => sheet.locator(`[data-path="${path}"]`);

async function type(control, text: string) {
  await control.fill(text);
  await control.press("Tab");
}

test("bad input is refused with its cause, and the stored value stays", async ({ world }) => {
  const { gm } = world;
  const boar = await world.place({ key: "boar", at: [1, 1] });
  const sheet = await world.sheet(gm, boar);
  await sheet.locator("[data-action=toggleMode]").click();
  const refused = async (control, text: string, message: string, stays: string) => {
    await gm.dismissNotifications();
    await type(control, text);
    await expect(gm.notifications.last()).toContainText(message);
    await expect(control).toHaveValue(stays);
  };
  await refused(field(sheet, "system.size"), "99", "from −2 to 8", "0");
  await refused(field(sheet, "system.size"), "1,5", "not a whole number", "0");
  await refused(field(sheet, "system.pace"), "<b>fast</b>", "“<b>fast</b>” is not a number", "6");
  await refused(field(sheet, "system.pace"), "", "needs a number", "6");
  await refused(field(sheet, "name"), " ", "cannot be blank", "Boar");

  await sheet.locator(".tab.active [data-action=openItem]").first().click();
  const tusks = gm.page.locator(".fk-item-sheet");
  await tusks.locator("[data-action=toggleMode]").click();
  await refused(field(tusks, "system.damage"), "2d", "not a damage formula", "d4");
  await refused(field(tusks, "system.damage"), "101d6", "at most 100 dice", "d4");
  await type(field(tusks, "system.damage"), "2к6 − 1");
  await expect(field(tusks, "system.damage")).toHaveValue("2d6−1");
});

test("editing a copy's Size resizes its token, and one weak spot leaves the others", async ({ world }) => {
  const { gm } = world;
  const boar = await world.place({ key: "boar", at: [1, 1] });
  const sheet = await world.sheet(gm, boar);
  await sheet.locator("[data-action=toggleMode]").click();
  await type(field(sheet, "system.size"), "3");
  await type(field(sheet, "system.weakSpots.1.parry"), "11");
  await sheet.locator('[data-list="system.weakSpots"]:not([data-remove])').click();
  await expect
    .poll(() =>
      gm.page.evaluate(
        (uuid) => [fromUuidSync(uuid).width, fromUuidSync(uuid).actor.system.weakSpots.map((spot) => spot.parry)],
        boar.token,
      ),
    )
    .toEqual([3, [9, 11, 7, 6]]);
});

test("a GM builds a weapon with a modifier on its sheet, and its odd name stays text", async ({ world }) => {
  const { player, player2 } = world;
  const name = `Д'Арк "2.5" <b>&`;
  const hero = await world.hero();
  const sheet = await world.sheet(player, hero, "gear");
  await sheet.locator("[data-action=toggleMode]").click();
  await addBlank(sheet.locator("[data-type=zhitaArms]"));
  const item = player.page.locator(".application:has(.fk-item-sheet)");
  await type(field(item, "name"), name);
  await field(item, "system.die").selectOption("10");
  await item.locator('[data-list="system.modifiers"]').click();
  await field(item, "system.modifiers.0.stat").selectOption("ownAttack");
  await expect(item.locator(".window-title")).toHaveText(name);
  await item.locator(".window-header [data-action=close]").click();
  await sheet.locator("[data-action=toggleMode]").click();

  await world.sheet(player, hero);
  // Strength d8 holds the d10 down until both hands are on it, which costs 1 Parry.
  const row = sheet.locator(".fk-attack > .fk-roll", { hasText: name });
  await expect(row.locator(".fk-roll-detail")).toHaveText("2d8");
  await world.sheet(player, hero, "gear");
  await sheet.locator(".fk-item", { hasText: name }).locator("[data-carry=twoHands]").click();
  await expect(row.locator(".fk-roll-detail")).toHaveText("d8+d10");
  await expect(stat(sheet, "parry")).toHaveText("6");
  await expect(sheet).toContainText("it would take 3");

  await world.attack(player, hero, name, [await world.place({ key: "boar", at: [1, 0] })], MISS);
  await expect(lastCard(player2).locator(".fk-card-title")).toHaveText(name);
  await expect(lastCard(player2).locator(".fk-parts")).toHaveText(`${name} +1`);
});

test("a computed number shows its parts to the keyboard, and wounds put a hero down and up again", async ({
  world,
}) => {
  const { player } = world;
  const hero = await world.hero();
  const sheet = await world.sheet(player, hero);
  await sheet.locator("[data-action=toggleMode]").focus();
  await player.page.keyboard.press("Tab");
  await expect(player.tooltip.locator("li")).toHaveText([/Base\s+2/, /Fighting, halved\s+\+4/, /Loincloth\s+\+1/]);

  await sheet.locator(".fk-vitals .fk-pip").last().click();
  await expect.poll(() => world.state(hero)).toEqual({ wounds: 4, statuses: ["incapacitated"] });
  await sheet.locator(".fk-vitals .fk-pip").last().click();
  await expect.poll(() => world.state(hero)).toEqual({ wounds: 3, statuses: [] });
  await expect(stat(sheet, "pace")).toHaveText("3");
});
