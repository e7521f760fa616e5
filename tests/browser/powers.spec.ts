import { expect } from "@playwright/test";
import { addBlank } from "../support/browser-page.ts";
import { GORES_ONCE } from "../support/faces.ts";
import { faces, nextRound, passTime, startFight } from "../support/health-page.ts";
import { looksChecker } from "../support/looks.ts";
import { cast, caster, choose, powerRow, running, statuses } from "../support/power-page.ts";
import { cards, lastCard, offer, shoot, stat, submit, tool, totals, verdicts } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

const SUCCESS = faces("5/8 2/6");
const RAISE = faces("8/8 1/8 2/6");

/** Presses a fighter's button in the turn window. */
async function takeTurn(world, user, step = "take") {
  await user.pressTool("fourKingdomsTurns");
  await user.page.locator(`#fk-turns [data-step=${step}]`).first().click();
  await world.settled();
}

test("a player sees the price and odds, keeps one power at a time, and loses it to a wound", async ({ world }) => {
  const { gm, player } = world;
  const mage = await caster(world, ["armor", "speed"]);
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const dialog = await choose(powerRow(await world.sheet(player, mage), "Armour"), { form: "ranged" });
  await expect(dialog.locator(".fk-fact").first()).toHaveText("Cost: 3 eggs");
  // 39 in 48 and 1 in 48; with any 1 a miscast, 31 and 13.
  await expect(dialog.locator(".fk-odds strong")).toHaveText(["81%", "25%", "2%"]);
  await dialog.locator("[data-path=economy]").selectOption("on");
  await expect(dialog.locator(".fk-odds strong")).toHaveText(["65%", "21%", "27%"]);
  await dialog.locator("[data-path=heads]").selectOption("1");
  await world.click(player, submit(player), RAISE);
  expect([await world.count(mage, "egg"), await world.count(mage, "dried-head")]).toEqual([8, 1]);
  await expect(stat(await world.sheet(player, mage), "toughness")).toHaveText("5+4");

  // A targeted foe gets no blessing.
  await world.target(player, boar);
  await cast(world, player, mage, "Speed", SUCCESS);
  expect(await statuses(world, mage)).toEqual(["concentrating", "hastened"]);
  await expect(stat(await world.sheet(player, mage), "pace")).toHaveText("12");

  await world.attack(gm, boar, "Tusks", [mage], GORES_ONCE);
  await world.writerRolls(faces("7/8 2/6"), () => world.click(player, offer(lastCard(player), "accept")));
  await expect(lastCard(player)).toContainText("Keep up Speed");
  expect(await statuses(world, mage)).toEqual(["shaken"]);
  await world.click(gm, tool(cards(gm).nth(2), "undo"));
  expect(await statuses(world, mage)).toEqual(["concentrating", "hastened"]);
  await world.click(gm, tool(cards(gm).nth(1), "undo"));
  expect([await statuses(world, mage), await world.count(mage, "egg")]).toEqual([["armored", "concentrating"], 8]);
});

test("an area is placed on the map, each victim resists, and a missed Blast strays", async ({ world }) => {
  const { gm, player, player2 } = world;
  const mage = await caster(world, ["stun", "blast"]);
  const friend = await world.hero({ owner: "player2", name: "Friend", at: [8, 1] });
  const boar = await world.place({ key: "boar", at: [8, 0] });
  const far = await world.place({ key: "boar", at: [12, 0] });
  await powerRow(await world.sheet(player, mage), "Stun")
    .locator(".fk-roll")
    .click();
  const placer = player.page.locator(".fk-placer [role=dialog]");
  await expect(placer).toBeFocused();
  for (let step = 0; step < 7; step++) await player.page.keyboard.press("ArrowRight");
  await loadDice(player.page, [...SUCCESS, ...faces("3/8")]);
  await placer.press("Enter");
  await expect(gm.areas).toHaveCount(1);
  await world.settled();
  expect([await statuses(world, boar), await world.state(far), await world.state(friend)]).toEqual([
    ["shaken"],
    UNHURT,
    UNHURT,
  ]);
  await world.click(player2, offer(lastCard(player2), "roll"), faces("2/6 3/6"));
  expect(await statuses(world, friend)).toEqual(["shaken"]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect(gm.areas).toHaveCount(0);

  // Nine cells straight on is cut to half the distance, which is where the far boar stands.
  await world.target(player, boar);
  await cast(world, player, mage, "Blast", faces("2/8 3/6 9/10 12/12 3/6 4/6"));
  expect([await world.state(boar), await statuses(world, far)]).toEqual([UNHURT, ["shaken"]]);
});

test("a miscast waits for a reroll, does its own harm, and draws a row that the GM applies", async ({ world }) => {
  const { gm, player, player2 } = world;
  const mage = await caster(world, ["speed", "mask"]);
  await cast(world, player, mage, "Speed", faces("7/8 1/6"), { economy: "on" });
  await expect(verdicts(lastCard(player))).toHaveText(["Miscast!"]);
  await world.writerRolls(faces("12/100"), () => world.click(player, offer(lastCard(player), "acceptMishap")));
  expect(await statuses(world, mage)).toEqual(["shaken"]);
  await expect(verdicts(lastCard(player2))).toHaveText(["The reckoning"]);
  await expect(offer(lastCard(player), "applyRow")).toHaveCount(0);
  // Nothing was spent and 1 PP saved.
  await world.click(gm, offer(lastCard(gm), "applyRow"), faces("4/10"));
  await expect(totals(lastCard(gm))).toHaveText(["4"]);
  await world.click(gm, tool(cards(gm).first(), "undo"));
  expect(await world.state(mage)).toEqual(UNHURT);

  const body = () =>
    gm.page.evaluate((uuid) => {
      const { agility, strength, vigor } = fromUuidSync(uuid).system.attributes;
      return [agility, strength, vigor];
    }, mage.actor);
  const own = await body();
  const kestral = await world.place({ key: "kestral", at: [3, 0] });
  await cast(world, player, mage, "Mask", faces("1/8 1/6"));
  await world.writerRolls(faces("12/100"), () => world.click(player, offer(lastCard(player), "acceptMishap")));
  const likeness = cards(gm).filter({ has: gm.page.locator(".fk-card-title", { hasText: "The original's body" }) });
  await world.target(gm, kestral);
  await world.click(gm, tool(likeness, "retarget"));
  expect(await body()).toEqual([10, 12, 6]);
  await shoot(player, "likeness");
  await world.click(gm, tool(likeness, "undo"));
  expect(await body()).toEqual(own);
});

test("every row of the miscast table is applied and taken back", async ({ world }) => {
  const { gm } = world;
  const mage = await caster(world, ["confusion"], { owner: undefined, items: { "dried-head": { quantity: 0 } } });
  const ally = await world.hero({
    name: "Ally",
    owner: undefined,
    at: [0, 1],
    system: { wounds: 2 },
    items: { "dried-head": { quantity: 0 } },
  });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  const digest = () =>
    gm.page.evaluate(
      (uuids) =>
        uuids.map((uuid) => {
          const { system, statuses: marks, items } = fromUuidSync(uuid);
          const things = items.map((item) => item.system.quantity ?? 1).join();
          return [
            [...marks].toSorted((a, b) => a.localeCompare(b)).join(" "),
            system.wounds,
            system.size,
            system.transcendence,
            things,
          ];
        }),
      [mage.actor, ally.actor, boar.actor],
    );
  const before = await digest();
  await world.playersLeave();
  const rows = await gm.page.evaluate(async () => {
    const [table] = await game.packs.get("four-kingdoms.zhita-tables-en").getDocuments();
    return table.results.map(({ range, flags }) => [
      range[0],
      flags["four-kingdoms"].key,
      Boolean(flags["four-kingdoms"].data?.effects ?? flags["four-kingdoms"].data?.cast),
    ]);
  });
  await world.target(gm, boar);
  const sheet = await world.sheet(gm, mage);
  const after = {};
  for (const [face, key] of rows.filter(([, , acts]) => acts)) {
    await world.click(gm, powerRow(sheet, "Confusion").locator(".fk-roll"), faces(`1/8 1/6 ${face}/100`));
    await gm.page.evaluate(() => {
      globalThis.loadedDice = { original: CONFIG.Dice.randomUniform, draws: [] };
      CONFIG.Dice.randomUniform = () => 0.7;
    });
    await offer(lastCard(gm), "applyRow").click();
    await gm.page.waitForFunction(() => game.messages.size > 2);
    await world.settled();
    await expect(gm.page.locator("#chat"), key).not.toContainText(/Not applied|FK\.|\{\w+\}/);
    after[key] = await digest();
    await world.click(gm, tool(cards(gm).first(), "undo"));
    expect(await digest(), key).toEqual(before);
    await gm.page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined));
  }
  expect(Object.keys(after)).toHaveLength(44);
  expect([after.death[2][0], after.growth[2][2], after.mercy[1][1], after.ascension[1][3]]).toEqual(["dead", 1, 0, 4]);
  expect([after.storm[0][0], after["all-unseen"][2][0]]).toEqual(["shaken storming", "unseen"]);
});

test("turns count a long cast, and roll for Cast and Forget", async ({ world }) => {
  const { gm, player } = world;
  const mage = await caster(world, ["breeze", "armor"], { items: { egg: { quantity: 20 } } });
  await world.place({ key: "boar", at: [5, 0] });
  await startFight(world);
  await gm.openTab("chat");
  await cast(world, player, mage, "Armour", SUCCESS, { form: "forget" });
  await cast(world, player, mage, "Breeze", faces("3/6"), { form: "storm" });
  expect([await statuses(world, mage), await world.count(mage, "egg")]).toEqual([["armored", "casting"], 17]);

  await nextRound(world);
  await world.writerRolls(faces("2/6"), () => takeTurn(world, player));
  await player.closeWindows();
  const sheet = await world.sheet(player, mage);
  await world.click(player, running(sheet, "Breeze").getByText("Go on casting"));
  await nextRound(world);
  await world.click(player, running(sheet, "Breeze").getByText("Finish"), [...SUCCESS, ...faces("2/12")]);
  expect([await statuses(world, mage), await world.count(mage, "egg")]).toEqual([["armored", "storming"], 11]);
  // The temporary wound takes 1, and the storm half of the rest.
  await expect(stat(sheet, "pace")).toHaveText("2");
  await passTime(world, 2 * 3600);
  await expect(stat(sheet, "pace")).toHaveText("6");

  await cast(world, player, mage, "Breeze", faces("4/6"));
  await nextRound(world);
  await world.writerRolls(faces("1/6"), () => takeTurn(world, player));
  await takeTurn(world, player, "end");
  await expect.poll(() => statuses(world, mage)).toEqual([]);
});

test("running powers change attacks, and bonds are thrown off", async ({ world }) => {
  const { gm, player } = world;
  const powers = ["smite", "deflection", "foresight", "damage-field", "entangle"];
  const mage = await caster(world, powers, { items: { egg: { quantity: 20 } } });
  const boar = await world.place({ key: "boar", at: [1, 0], system: { toughness: 30 } });
  await cast(world, player, mage, "Smite", RAISE);
  await expect((await world.sheet(player, mage)).locator(".fk-attack", { hasText: "Spear" })).toContainText("d8+d6+4");

  await cast(world, player, mage, "Deflection", SUCCESS);
  await world.attack(gm, boar, "Tusks", [mage], faces("7/8"));
  await expect(totals(lastCard(gm))).toHaveText(["5"]);

  await cast(world, player, mage, "Damage Field", SUCCESS);
  await world.attack(gm, boar, "Tusks", [mage], faces("7/8 1/8 1/4 3/6 4/6"));
  await expect(totals(lastCard(gm))).toHaveText(["7"]);

  await world.target(player, boar);
  await cast(world, player, mage, "Foresight", [...SUCCESS, ...faces("2/4")]);
  await world.attack(gm, boar, "Tusks", [mage], faces("8/8 7/8"));
  await expect(verdicts(lastCard(gm))).toHaveText(["Miss"]);

  await cast(world, player, mage, "Entangle", [...SUCCESS, ...faces("3/6")]);
  const sheet = await world.sheet(gm, boar);
  await world.click(gm, running(sheet, "Entangle").getByText("Shake off: Strength"), faces("4/8"));
  expect(await statuses(world, boar)).toEqual(["foreseen"]);
  await world.click(player, running(await world.sheet(player, mage), "Foresight").getByText("Drop"));
  expect(await world.state(boar)).toEqual(UNHURT);
});

test("a conjured item goes with the concentration, and a raised zhit with an undo", async ({ world }) => {
  const { gm, player } = world;
  const mage = await caster(world, ["conjure", "raise-zhit"], { items: { egg: { quantity: 10 } } });
  const sheet = await world.sheet(player, mage);
  await powerRow(sheet, "Conjure").locator(".fk-roll").click();
  await player.page.locator(".fk-forge input[type=text]").first().fill("long sharp pole");
  await world.click(player, player.page.locator(".fk-forge").getByRole("button", { name: "Conjure" }), SUCCESS);
  const pole = sheet.locator(".fk-attack", { hasText: /pole/i });
  await expect(pole).toHaveCount(1);
  await world.click(player, running(sheet, "Conjure").getByText("Drop"));
  await expect(pole).toHaveCount(0);

  await cast(world, player, mage, "Raise Zhit", faces("3/6"), { count: "2" });
  await world.click(player, running(await world.sheet(player, mage), "Raise Zhit").getByText("Finish"), SUCCESS);
  const tokens = () => gm.page.evaluate(() => canvas.scene.tokens.size);
  await expect.poll(tokens).toBe(3);
  await expect(cards(gm).nth(3)).toContainText("The casting time has not passed yet.");
  await world.click(gm, tool(cards(gm).nth(3), "undo"));
  await expect.poll(tokens).toBe(1);
  expect(await world.count(mage, "egg")).toBe(8);

  const conjure = async (name: string) => {
    await powerRow(await world.sheet(player, mage), "Conjure")
      .locator(".fk-roll")
      .click();
    await player.page.locator(".fk-forge input[type=text]").first().fill(name);
    await world.click(player, player.page.locator(".fk-forge").getByRole("button", { name: "Conjure" }), SUCCESS);
  };
  const countOf = ({ actor }, trueName: string) =>
    gm.page.evaluate(
      ([uuid, name]) =>
        fromUuidSync(uuid).items.filter(({ system }) => system.trueName === name && system.quantity).length,
      [actor, trueName],
    );
  const captive = await world.hero({ owner: "player2", name: "Мира", at: [1, 0], system: { "health.fatigue": 3 } });
  await conjure("rope");
  await world.target(player, captive);
  await world.click(player, (await world.sheet(player, mage, "actions")).locator('[data-kind="zhita.tieUp"]'));
  expect(await countOf(captive, "rope")).toBe(1);
  await world.click(player, running(await world.sheet(player, mage), "Conjure").getByText("Drop"));
  expect([await countOf(captive, "rope"), await countOf(mage, "rope")]).toEqual([0, 0]);
  expect(await statuses(world, captive)).not.toContain("tiedUp");

  await conjure("spiked hat");
  await world.sheet(player, mage, "gear");
  await sheet.locator("[data-item-id]", { hasText: "Spiked hat" }).locator("[data-carry=worn]").click();
  await world.settled();
  await world.sheet(player, mage, "actions");
  await world.click(player, sheet.locator('[data-kind="zhita.takeOff"]'), SUCCESS);
  expect(await countOf(mage, "spiked hat")).toBe(0);
});

test("a gift brings its powers, too few eggs are refused, and a GM builds a power of their own", async ({ world }) => {
  const { gm, player } = world;
  const mage = await caster(world, [], { system: { transcendence: 3 }, items: { egg: { quantity: 1 } } });
  const boar = await world.place({ key: "boar", at: [1, 0] });
  await gm.page.locator(".fk-learn").waitFor();
  await gm.closeWindows();
  const sheet = await world.sheet(player, mage);
  await sheet.getByText("Choose powers: 3").click();
  const list = player.page.locator(".fk-learn");
  await expect(list.locator('[data-pick="power.blast"]')).toHaveAttribute("aria-disabled", "true");
  for (const key of ["armor", "bolt", "healing"]) {
    await list.locator(`[data-pick="power.${key}"]`).click();
    await expect(list.locator(`[data-pick="power.${key}"]`)).toHaveCount(0);
  }
  await powerRow(sheet, "Armour").locator(".fk-roll").click();
  await expect(player.page.locator("#notifications")).toContainText("this needs 2, and there are 1");
  // It is the dialog that offers the way out.
  await cast(world, player, mage, "Armour", SUCCESS, { economy: "on" });

  const forGm = await world.sheet(gm, mage, "features");
  await forGm.locator("[data-action=toggleMode]").click();
  await addBlank(forGm.locator("[data-action=addItem][data-type=zhitaPower]"));
  const builder = gm.page.locator(".fk-item-sheet");
  const field = (path) => builder.locator(`[data-path="system.forms.0.${path}"]`);
  await builder.getByText("Set how it is cast").click();
  await field("resist").selectOption("vigor");
  await builder.getByText("Add an effect").click();
  await field("effects.0.type").selectOption("lasting");
  await field("effects.0.lasts").selectOption("ended");
  await builder.locator('[data-list="system.forms.0.effects.0.modifiers"]').click();
  await field("effects.0.modifiers.0.stat").selectOption("parry");
  await field("effects.0.modifiers.0.value").fill("−3");
  await field("effects.0.modifiers.0.value").blur();
  await world.settled();
  await world.target(player, boar);
  await cast(world, player, mage, /^\s*Power/, [...SUCCESS, ...faces("2/8")]);
  await gm.closeWindows();
  await expect(stat(await world.sheet(gm, boar), "parry")).toHaveText("2");
});

test("the windows of powers are readable in both themes", async ({ world }) => {
  const { gm } = world;
  const mage = await caster(world, ["bolt", "pillar", "invisibility", "boost-trait", "healing", "entangle"]);
  const boar = await world.place({ key: "boar", at: [4, 0] });
  await world.target(gm, boar);
  await cast(world, gm, mage, "Pillar", [...SUCCESS, ...faces("1/4 2/4")]);
  const user = await world.join({ user: "gm2", lang: "ru" });
  await user.openTab("chat");
  await world.target(user, boar);
  for (const theme of ["light", "dark"] as const) {
    const check = await looksChecker(user, theme);
    const sheet = await world.sheet(user, mage);
    await check("powers-sheet");
    await choose(powerRow(sheet, "Boost"), { way: "lower", form: "mass" });
    await check("powers-dialog");
    await user.page.locator(".fk-footer [data-action=cancel]").click();
    await powerRow(sheet, "Entangle").locator("a").click();
    await check("powers-item");
    await user.page.locator(".fk-item-sheet [data-action=toggleMode]").click();
    await user.page.locator(".fk-power-form").first().waitFor();
    await check("powers-item-edit");
    await user.page.locator(".fk-item-sheet [data-action=toggleMode]").click();
    await user.closeWindows();
  }
  await user.page.context().close();
});
