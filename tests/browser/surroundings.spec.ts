import { expect } from "@playwright/test";
import { cards, lastCard, shoot, stat, submit, tool, totals } from "../support/system-page.ts";
import { type TablePage, loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

async function opened(user: TablePage) {
  await user.pressTool("fourKingdomsSurroundings");
  return user.page.locator("#fk-surroundings");
}

async function turnOn(gm: TablePage, name: string) {
  const button = (await opened(gm)).getByRole("button", { name, exact: true });
  await button.click();
  await expect(button).toHaveAttribute("aria-pressed", "true");
}

// The scene outlives a test.
test.afterEach(async ({ world }) => {
  const scene = await world.gm.page.evaluate(() => canvas.scene.uuid);
  await world.update(scene, { "flags.four-kingdoms": { light: "bright", sun: false, storm: false } });
});

test("darkness hinders attacks, is a switch on Notice, and spares a mammoth", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero();
  const mammoth = await world.place({ key: "mammoth", at: [1, 0] });
  await turnOn(gm, "Darkness");
  const seen = await opened(player2);
  await expect(seen).toContainText("Темнота");
  await expect(seen.locator("[data-action=scene]")).toHaveCount(0);

  await world.attack(
    player,
    hero,
    "Spear",
    [mammoth],
    [
      [7, 8],
      [1, 6],
    ],
  );
  await expect(totals(lastCard(player))).toHaveText(["5"]);
  const sheet = await world.sheet(player, hero);
  await expect(sheet.locator("[data-surrounding=dark]")).toBeVisible();
  await expect(
    (await world.dialog(sheet.locator("[data-subject=notice]"))).locator("[data-modifier=light]"),
  ).not.toBeChecked();

  const fights = async () => {
    await world.click(gm, (await world.sheet(gm, mammoth)).locator("[data-subject=fighting]"), [[7, 8]]);
    return totals(lastCard(gm));
  };
  await expect(await fights()).toHaveText(["7"]);
  await gm.closeWindows();
  await turnOn(gm, "Pitch darkness");
  await expect(await fights()).toHaveText(["5"]);
});

test("a storm halves Pace and Fly, and water doubles the weight of cloth", async ({ world }) => {
  const { gm, player, player2 } = world;
  const hero = await world.hero({ items: { sarong: { weight: 2 } } });
  const kestral = await world.place({ key: "kestral", at: [0, 2], system: { fly: 7 } });
  const sheet = await world.sheet(player, hero);
  const dry = Number(await stat(sheet, "load").textContent());
  const cloth = await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.filter(({ system }) => system.words?.includes("cloth"))
        .reduce((sum, { system }) => sum + system.weight, 0),
    hero.actor,
  );
  await turnOn(gm, "Storm");
  // The temporary wound takes 1, and the storm half of the rest.
  await expect(stat(sheet, "pace")).toHaveText("2");
  await expect(stat(await world.sheet(gm, kestral), "fly")).toHaveText("3");
  await gm.closeWindows();

  const window = await opened(gm);
  await window.getByRole("button", { name: "In water" }).click();
  await expect(gm.page.getByText("Select the tokens on the map first.")).toBeVisible();
  await gm.dismissNotifications();
  await gm.select(gm.token(hero.name));
  await window.getByRole("button", { name: "In water" }).click();
  await expect(stat(sheet, "load")).toHaveText(String(dry + cloth));
  await window.getByRole("button", { name: "Under water" }).click();
  await expect.poll(() => gm.statuses(gm.token(hero.name))).toEqual(["underWater"]);
  await expect(await opened(player2)).toContainText(`Под водой: ${hero.name}`);
  for (const [name, user] of Object.entries({ gm, player, player2 })) await shoot(user, `surroundings-${name}`);
  await window.getByRole("button", { name: "On land" }).click();
  await expect(stat(sheet, "load")).toHaveText(String(dry));
});

test("the sun shakes a mammoth on land unless it is shaved, and spares one in water", async ({ world }) => {
  const { gm } = world;
  const dry = await world.place({ key: "mammoth", name: "Dry", at: [0, 0] });
  const wet = await world.place({ key: "mammoth", name: "Wet", at: [0, 4] });
  await gm.toggleStatus(gm.token(wet.name), "inWater");
  for (const { name } of [dry, wet]) await gm.toggleCombat(gm.token(name));
  await turnOn(gm, "Full sun");
  await gm.closeWindows();
  await gm.combat("begin");
  await gm.openTab("chat");
  await loadDice(gm.page, [[2, 12]]);
  await gm.page.locator("#fk-turns [data-step=takeAll]").click();
  await expect.poll(() => world.state(dry)).toEqual({ wounds: 0, statuses: ["shaken"] });
  await world.settled();
  await expect(cards(gm)).toHaveCount(1);

  await tool(lastCard(gm), "adjust").click();
  await gm.page.locator("[data-modifier=shaved]").check();
  await world.click(gm, submit(gm));
  expect(await world.state(dry)).toEqual(UNHURT);
});
