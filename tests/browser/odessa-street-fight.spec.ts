/** Two heroes ride a tachanka down a street held by raiders. Nothing here reads a label, so it plays in either language. */
import { expect } from "@playwright/test";
import { faces } from "../support/health-page.ts";
import { OdessaWorld, test } from "../support/odessa-world.ts";
import { cards, lastCard, offer, shoot, submit, tool, totals } from "../support/system-page.ts";
import type { TablePage } from "../support/table-page.ts";

async function streetFight(world: OdessaWorld, owner: "player" | "player2") {
  const { gm } = world;
  const user: TablePage = world[owner];
  const gift = {
    system: { "skills.newScience": 8 },
    items: { "edges/new-science": {}, mandate: {}, "powers/armor": {} },
  };
  const red = await world.hero("red", { owner, at: [2, 4], ...gift });
  const black = await world.hero("black", { owner, at: [2, 5] });
  const cart = await world.place({ key: "tachanka", at: [3, 4] });
  const near = await world.place({ key: "raider", at: [12, 4] });
  const far = await world.place({ key: "raider", at: [16, 8] });
  const button = async (hero, selector: string) => {
    await user.closeWindows();
    return (await world.sheet(user, hero)).locator(`.tab.active ${selector}`).first();
  };
  const xOf = ({ token }) =>
    gm.page.evaluate(
      (uuid) => (fromUuidSync(uuid)._source.x - canvas.dimensions.sceneX) / canvas.dimensions.size,
      token,
    );
  const belt = () =>
    gm.page.evaluate(
      (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.key === "maxim").system.loaded,
      cart.actor,
    );

  await world.target(user, cart);
  await world.click(user, await button(black, '[data-kind="odessa.board"][data-subject=driver]'));
  await world.click(user, await button(red, '[data-kind="odessa.board"][data-subject=""]'));
  await user.closeWindows();
  await expect.poll(() => xOf(red)).toBe(4);
  await user.drag(user.token(black.name), [6, 4]);
  await expect.poll(async () => [await xOf(cart), await xOf(red)]).toEqual([5, 6]);

  await gm.pressTool("odessaChips");
  await gm.page.locator(".fk-fighter", { hasText: black.name }).locator("[data-action=award]").click();
  await world.click(gm, submit(gm));
  await gm.closeWindows();

  // The enemies roll 10. Red ties and opens the fight; Black has 9, and waits.
  await gm.pressTool("fourKingdomsTurns");
  const [clock, turns] = [gm, user].map(({ page }) => page.locator("#fk-turns"));
  await clock.locator("[data-action=join]").click();
  await world.click(gm, submit(gm), faces("10/20 10/20 9/20"));
  await expect(turns.locator(".fk-fighter")).toHaveCount(4);
  await expect(turns.locator("[data-step=take]")).toHaveCount(1);
  const turn = async (hero, step: string, colour = "") => {
    await user.closeWindows();
    await user.pressTool("fourKingdomsTurns");
    const row = turns.locator(".fk-fighter", { hasText: hero.name });
    await world.writerRolls(colour ? faces(colour) : [], async () => {
      await row.locator(`[data-step=${step}]`).click();
      await expect(row.locator(`[data-step=${step}]`)).toHaveCount(0);
      await world.settled();
    });
  };
  await turn(red, "take", "2/4");
  expect(await world.statuses(red)).toEqual(["aboard", "inColour"]);

  // Three dice at −2 for the burst, −2 for the cart and +1 for the colour: only the 7 hits, for 4 + 4 + 1.
  await world.target(user, near);
  await world.click(user, await button(red, "[data-mode=auto]"), faces("7/8 5/8 2/8 1/6 4/8 4/8"));
  await expect(totals(lastCard(user))).toHaveText(["4", "9"]);
  await shoot(user, `odessa-burst-${owner}`);
  expect([await world.statuses(near), await belt()]).toEqual([["incapacitated", "shaken"], 241]);

  await turn(red, "end");
  await expect(clock.locator("[aria-current]")).toHaveAttribute("data-side", "enemies");
  await clock.locator("[data-step=nextSide]").click();
  await expect(clock.locator("[aria-current]")).toHaveAttribute("data-side", "party");

  // Black misses with 3 − 2, goes all in for 5 more, and shakes the raider with 6.
  await turn(black, "take", "1/4");
  await world.target(user, far);
  await world.click(user, await button(black, "[data-mode=shot]:has-text('Mauser')"), faces("3/8 2/6"));
  await world.click(user, offer(lastCard(user), "boost"), faces("5/6 3/6 3/6"));
  await expect(totals(lastCard(user))).toHaveText(["6", "6"]);
  await shoot(user, `odessa-all-in-${owner}`);
  expect([await world.statuses(far), await world.read(black, "coloured"), await world.read(black, "chips")]).toEqual([
    ["shaken"],
    0,
    3,
  ]);

  // Red acts again in the same round, with a new colour die. The raider's Spirit die shows 1, so a bullet finds him.
  await turn(red, "take", "3/4");
  expect(await world.statuses(red)).toEqual(["aboard"]);
  await world.click(user, await button(red, "[data-mode=suppress]"), faces("2/8 6/6 2/6 1/6 5/8 5/8"));
  await shoot(user, `odessa-suppress-${owner}`);
  expect([await world.statuses(far), await belt()]).toEqual([["incapacitated", "shaken"], 226]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect([await world.statuses(far), await belt()]).toEqual([["shaken"], 241]);

  await world.click(user, await button(red, '[data-kind="odessa.reload"]'));
  expect([
    await belt(),
    await world.count(cart, "rifle-cartridges"),
    await world.count(red, "rifle-cartridges"),
  ]).toEqual([250, 491, 25]);

  // Red shouts a slogan, and the 1 on his skill die makes the mandate discharge: 3 + 3 against Toughness 5.
  await world.target(user);
  await world.click(user, await button(red, "button.fk-roll:has-text('Armo')"), faces("1/8 2/6"));
  await world.writerRolls(faces("3/6 3/6"), () => world.click(user, offer(lastCard(user), "acceptMishap")));
  expect(await world.statuses(red)).toContain("shaken");
  await expect(cards(user).filter({ hasText: /FK\.|undefined/ })).toHaveCount(0);
}

test("a street fight, in English", ({ world }) => streetFight(world, "player"));

test("a street fight, in Russian", ({ world }) => streetFight(world, "player2"));

test("a street fight, in both languages on the other generation", async ({ browser }) => {
  const world = await OdessaWorld.open(browser, process.env.GENERATION === "13" ? 14 : 13);
  try {
    for (const owner of ["player", "player2"] as const) {
      await world.empty();
      await streetFight(world, owner);
    }
    expect(world.table.errors).toEqual([]);
  } finally {
    for (const { page } of world.users) await page.context().close();
    await world.table.close();
  }
});
