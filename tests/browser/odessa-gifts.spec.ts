import { type Locator, expect } from "@playwright/test";
import { HOUR, fromMidnight, setTime } from "../support/clock.ts";
import { faces } from "../support/health-page.ts";
import { looksChecker } from "../support/looks.ts";
import { type OdessaWorld, test } from "../support/odessa-world.ts";
import { cast, choose, powerRow, running } from "../support/power-page.ts";
import { cards, lastCard, offer, stat, submit, tool } from "../support/system-page.ts";
import { loadDice } from "../support/table-page.ts";

const GIFTS = {
  red: ["new-science", "newScience", "mandate"],
  white: ["occultism", "occultism", "holy-amulet"],
  green: ["witchcraft", "witchcraft", "soil-pouch"],
  black: ["fortune", "", "talisman"],
};
const WORKS = faces("5/8 2/6");
const RAISE = faces("8/8 1/8 2/6");

/** A Legend with a d8 in their Gift, its focus, and no chips. `entries` are more of their items. */
async function gifted(world: OdessaWorld, movement: keyof typeof GIFTS, entries: string[], system = {}) {
  const [edge, skill, focus] = GIFTS[movement];
  const keys = [focus, ...entries, `edges/${edge}`];
  const hero = await world.hero(movement, {
    system: { experience: 80, chips: 0, ...(skill && { [`skills.${skill}`]: 8 }), ...system },
    items: Object.fromEntries(keys.map((key) => [key, key.startsWith("powers/") ? { rating: 8 } : {}])),
  });
  await world.gm.closeWindows();
  return hero;
}

const tokens = ({ gm }: OdessaWorld) =>
  gm.page.evaluate(() => game.scenes.active.tokens.map(({ actor }) => actor.system.key));
const pick = (window: Locator, id: string) => window.locator(`button[data-pick="${id}"]:not([data-way=less])`);

test("powers are paid for, kept up by the round, disrupted, and their points come back", async ({ world }) => {
  const { gm, player } = world;
  await fromMidnight(world);
  const hero = await gifted(world, "white", ["powers/armor", "powers/speed", "edges/wizard"]);
  const foe = await world.place({ key: "dog", at: [1, 0] });
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-action=join]").click();
  await submit(gm).click();
  await gm.page.waitForFunction(() => game.combat?.round === 1);
  await world.settled();

  await cast(world, player, hero, "Armour", RAISE);
  await expect(lastCard(player)).toContainText("Wizard saves 1 PP");
  await cast(world, player, hero, "Speed", WORKS);
  await expect(lastCard(player)).toContainText("Powers maintained");
  const sheet = await world.sheet(player, hero);
  await expect(sheet.locator(".fk-points strong")).toHaveText("8/10");
  await expect(stat(sheet, "toughness")).toHaveText("5+4");
  await expect(running(sheet, "Armour")).toContainText("3 rounds left");

  for (const round of [2, 3, 4]) {
    await gm.combat("nextRound");
    await gm.page.waitForFunction((wanted) => game.combat.round === wanted, round);
  }
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-step=nextSide]").click();
  await player.pressTool("fourKingdomsTurns");
  await player.page.locator("#fk-turns [data-step=take]").first().click();
  await expect(sheet.locator(".fk-points strong")).toHaveText("6/10");
  await world.settled();
  await player.closeWindows();
  await world.click(player, offer(cards(player).filter({ hasText: "Kept up" }).last(), "letGo"));
  expect([await world.read(hero, "power.spent"), await world.statuses(hero)]).toEqual([
    3,
    expect.not.arrayContaining(["hastened"]),
  ]);

  // The bite does 9 against Toughness 5 and Armour 4, which only Shakes.
  await gm.closeWindows();
  await gm.openTab("chat");
  await world.target(gm, hero);
  await world.press(gm, foe, "main", "Bite", faces("6/6 1/6 4/6 4/4 1/4 3/8 2/6"));
  await expect(lastCard(player)).toContainText("Keep up Armour");
  expect(await world.statuses(hero)).toEqual(expect.not.arrayContaining(["armored", "maintaining"]));

  await setTime(world, 2 * HOUR);
  expect(await world.read(hero, "power.spent")).toBe(1);
});

test("each Gift has its own backlash, and the power still works", async ({ world }) => {
  const { gm, player } = world;
  await fromMidnight(world);
  const ONE = faces("1/8 5/6");
  const red = await gifted(world, "red", ["powers/armor"]);
  await world.writerRolls(faces("1/6 2/6"), () => cast(world, player, red, "Armour", ONE));
  await expect(lastCard(player)).toContainText("the mandate discharges");
  expect(await world.statuses(red)).toEqual(["armored", "maintaining"]);

  const white = await gifted(world, "white", ["powers/divination"]);
  await cast(world, player, white, "Divination", ONE);
  expect(await world.statuses(white)).toEqual(["forsaken", "shaken"]);
  await world.click(player, (await world.sheet(player, white)).getByRole("button", { name: "Pray" }));

  const green = await gifted(world, "green", ["powers/divination"]);
  await cast(world, player, green, "Divination", ONE);
  await world.click(player, (await world.sheet(player, green)).getByRole("button", { name: "Rest on bare earth" }));
  await setTime(world, 600);
  expect([await world.statuses(white), await world.read(green, "fatigueFelt")]).toEqual([["shaken"], 1]);
  await setTime(world, HOUR);
  expect(await world.read(green, "fatigueFelt")).toBe(0);

  const black = await gifted(world, "black", ["powers/armor"], { chips: 1 });
  await cast(world, player, black, "Armour", ONE);
  await player.closeWindows();
  await world.click(player, offer(lastCard(player), "acceptMishap"));
  expect([await world.read(black, "chips"), await world.read(black, "power.spent")]).toEqual([0, 0]);
  // 5, less 1 for half the cost and 1 for the power that is up.
  await cast(world, player, black, "Armour", WORKS);
  expect(await world.statuses(black)).toEqual(["shaken"]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  expect(await world.statuses(black)).toEqual(["armored", "maintaining"]);
});

test("allies and undead come onto the map and leave it, and a shape swaps back", async ({ world }) => {
  const { gm, player } = world;
  await fromMidnight(world);
  const powers = ["powers/summon-ally", "powers/create-undead", "powers/shape-change"];
  const witch = await gifted(world, "green", [...powers, "edges/power-points"]);
  const drop = async (name) =>
    world.click(player, running(await world.sheet(player, witch), name).getByRole("button", { name: "Drop" }));

  await cast(world, player, witch, "Summon Ally", RAISE, { form: "seasoned", count: "2" });
  await expect.poll(() => tokens(world)).toEqual(["ganna-lisova", "field-spirit", "field-spirit"]);
  expect(await gm.page.evaluate(() => game.scenes.active.tokens.contents[1].actor.system.natures)).toContain("hardy");
  await drop("Summon Ally");
  await expect.poll(() => tokens(world)).toEqual(["ganna-lisova"]);
  await world.click(gm, tool(lastCard(gm), "undo"));
  await expect.poll(() => tokens(world)).toHaveLength(3);
  await drop("Summon Ally");
  expect(await world.read(witch, "power.spent")).toBe(5);

  await world.update(witch.actor, { "system.power.spent": 0 });
  const body = await world.place({ key: "green-rebel", at: [3, 0], system: { wounds: 1 } });
  await cast(world, player, witch, "Create Undead", WORKS, {});
  await expect.poll(() => tokens(world)).toEqual(["ganna-lisova", "green-rebel", "ghoul"]);
  expect(await world.statuses(body)).toContain("risen");
  const ghoul = await gm.page.evaluate(() => {
    const { uuid, actor, name } = game.scenes.active.tokens.contents[2];
    return { token: uuid, actor: actor.uuid, name };
  });
  await cast(world, player, witch, "Create Undead", WORKS, { form: "promote", target0: ghoul.token });
  expect([await world.read(ghoul, "woundsBorne"), await world.read(ghoul, "derived.toughness.total")]).toEqual([3, 8]);
  await setTime(world, HOUR);
  await expect.poll(() => tokens(world)).toHaveLength(2);

  await cast(world, player, witch, "Shape Change", WORKS, { form: "great-bear" });
  const sheet = await world.sheet(player, witch);
  const numbers = () =>
    Promise.all(["toughness", "parry", "pace"].map((key) => stat(sheet, key).first().textContent()));
  await expect.poll(numbers).toEqual(["10", "6", "8"]);
  await drop("Shape Change");
  await expect.poll(numbers).toEqual(["6", "5", "6"]);
});

test("potions and bound spirits hold their points, and Soul Drain gets points back", async ({ world }) => {
  const { player } = world;
  await fromMidnight(world);
  const witch = await gifted(world, "green", ["powers/armor", "edges/herbalism", "potion-herbs"]);
  const sheet = await world.sheet(player, witch, "actions");
  await sheet.locator("[data-do=brewPotion]").click();
  await submit(player).click();
  await player.page.locator(".fk-roll-dialog").waitFor();
  await world.click(player, submit(player));
  await setTime(world, 2 * HOUR);
  await world.click(player, sheet.locator("[data-do=finishCast]"), RAISE);
  await setTime(world, 9 * HOUR);
  await expect(sheet.locator(".fk-points strong")).toHaveText(["10/10", "3/5"]);
  await world.press(player, witch, "main", "Potion: Armour");
  await expect(stat(sheet, "toughness")).toHaveText("6+4");
  await setTime(world, 11 * HOUR);
  await expect(sheet.locator(".fk-points strong")).toHaveText(["10/10", "5/5"]);
  expect([await world.statuses(witch), await world.count(witch, "potion-herbs")]).toEqual([[], 4]);

  await player.closeWindows();
  const mystic = await gifted(world, "white", ["edges/goetia", "edges/soul-drain"], { "power.spent": 3 });
  const own = await world.sheet(player, mystic, "actions");
  await own.getByRole("button", { name: "Bind a spirit" }).click();
  await player.page.locator("[data-path=item]").selectOption({ label: "Shashka" });
  await world.click(player, submit(player), WORKS);
  await world.update(
    `${mystic.actor}.Item.${await player.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Shashka").id, mystic.actor)}`,
    { "system.carry": "oneHand" },
  );
  await expect(stat(own, "parry")).toHaveText("7");
  await own.locator(".tab.active").getByRole("button", { name: "Soul Drain" }).first().click();
  await player.page.locator("[data-path=points]").selectOption("3");
  await world.click(player, submit(player), faces("7/8 2/6"));
  expect(await world.read(mystic, "power.spent")).toBe(2);
  await world.click(player, own.getByRole("button", { name: "Free the spirit" }));
  await expect(stat(own, "parry")).toHaveText("6");
  await own.locator(".tab.active").getByRole("button", { name: "Soul Drain" }).first().click();
  await world.click(player, submit(player), faces("1/8 5/6 3/6"));
  expect([await world.read(mystic, "wounds"), await world.statuses(mystic)]).toEqual([1, ["senseless", "shaken"]]);
});

test("powers against other casters and spirits", async ({ world }) => {
  const { gm } = world;
  const powers = ["dispel", "drain-power-points", "banish", "warriors-gift", "stun"].map((key) => `powers/${key}`);
  const hero = await gifted(world, "red", [...powers, "edges/power-points"]);
  const rival = await world.place({ key: "white-occultist", at: [3, 0] });
  const spirit = await world.place({ key: "guardian-spirit", at: [0, 3] });
  await cast(world, gm, rival, "Deflection", WORKS);

  // Shaken by no damage, the rival keeps his power up with Smarts.
  await cast(world, gm, hero, "Stun", [...WORKS, ...faces("2/6 2/6 5/8 2/6")], { target0: rival.token });
  await expect(lastCard(gm)).toContainText("The power holds");
  await cast(world, gm, hero, "Dispel", faces("7/8 2/6 4/8 2/6"), { target0: rival.token });
  await expect(lastCard(gm)).toContainText("Another Gift");
  expect(await world.statuses(rival)).toEqual(["shaken"]);
  await cast(world, gm, hero, "Drain Power", faces("7/8 2/6 4/8 2/6 4/6"), { target0: rival.token });
  expect(await world.read(rival, "power.spent")).toBe(7);
  await cast(world, gm, hero, "Banish", faces("7/8 2/6 2/6"), { target0: spirit.token });
  expect(await world.statuses(spirit)).toEqual(["banished", "shaken"]);
  await cast(world, gm, hero, "Warrior's Gift", WORKS, { edge: "block" });
  // Fighting d6, a fixed bayonet, and Block.
  expect(await world.read(hero, "derived.parry.total")).toBe(7);
});

test("a lost focus, Flame Mastery, Supernatural Resistance and Obscure bear on rolls", async ({ world }) => {
  const { gm } = world;
  const entries = ["edges/flame-mastery", "powers/detect-arcana", "powers/stun", "powers/light"];
  const hero = await gifted(world, "black", entries, { holdings: [{ condition: "silenced", source: "x" }] });
  const foe = await world.place({
    key: "raider",
    at: [5, 0],
    system: { attributes: { spirit: 12, vigor: 4 } },
    items: { "edges/supernatural-resistance": { chosen: "spirit" } },
  });
  await cast(world, gm, hero, "Stun", faces("5/8 2/6 2/12"), { target0: foe.token });
  await expect(lastCard(gm)).toContainText("Resists");

  const talisman = await gm.page.evaluate((uuid) => fromUuidSync(uuid).items.getName("Talisman").uuid, hero.actor);
  await world.update(talisman, { "system.quantity": 0 });
  const sheet = await world.sheet(gm, hero);
  const dialog = await choose(powerRow(sheet, "Detect"));
  await expect(dialog).toContainText(/free action[^]*No talisman/);
  await expect(dialog).not.toContainText(/Two actions|cannot speak/);
  await dialog.getByRole("button", { name: "Cancel" }).click();

  await choose(powerRow(sheet, "Light"), { form: "obscure" });
  await submit(gm).click();
  await gm.page.locator(".fk-placer [role=dialog]").waitFor();
  await loadDice(gm.page, faces("7/8 2/6"));
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => world.statuses(hero)).toContain("obscuring");
  await gm.closeWindows();
  await world.target(gm, hero);
  const shot = await world.dialog((await world.sheet(gm, foe)).locator(".fk-attack .fk-roll").first());
  await expect(shot).toContainText(/Light\/Obscure\s*−6/);
});

test("a Gadgeteer's device has its own points, and the colour die adds to a power's damage", async ({ world }) => {
  const { player } = world;
  const hero = await gifted(world, "red", ["edges/gadgeteer"], { holdings: [{ condition: "inColour", source: "x" }] });
  const foe = await world.place({ key: "bull", at: [3, 0] });
  const sheet = await world.sheet(player, hero, "actions");
  await sheet.locator(".tab.active").getByRole("button", { name: "Gadgeteer" }).click();
  await player.page.locator("[data-path=power]").selectOption("bolt");
  await world.click(player, submit(player));
  await world.target(player, foe);
  await cast(world, player, hero, "Device: Bolt", faces("4/8 2/6 2/6 3/6"));
  await expect(lastCard(player).locator(".fk-total strong").last()).toHaveText("6");
  await expect(powerRow(await world.sheet(player, hero), "Device")).toContainText("1 of 4 PP");
  expect(await world.read(hero, "power.spent")).toBe(0);
});

test("a hero is made with Fortune, and raises and learns powers with advances", async ({ world }) => {
  const { player } = world;
  await player.pressTool("createHero");
  const wizard = player.page.locator(".fk-creation");
  await wizard.locator("[data-pick=name]").fill("Monya");
  const steps = {
    movement: ["black"],
    origin: ["townsman"],
    edges: ["edge.fortune"],
    powers: ["power.bolt", "power:Bolt"],
    summary: [],
  };
  for (const [key, ids] of Object.entries(steps)) {
    await wizard.locator(`[data-key=${key}]`).click();
    await expect(wizard.locator(`[data-key=${key}]`)).toHaveAttribute("aria-current", "step");
    for (const id of ids) await pick(wizard, id).click();
  }
  await wizard.locator("[data-action=finish]").click();
  const sheet = player.page.locator(".fk-hero-sheet");
  const die = sheet.locator(".fk-skills .fk-roll", { hasText: "Bolt" });
  await expect(die).toContainText("d6");
  await expect(sheet.locator(".fk-gear")).toContainText("Talisman");

  await world.update(await player.page.evaluate(() => game.actors.getName("Monya").uuid), { "system.experience": 10 });
  await sheet.locator("a[data-tab=features]").click();
  await sheet.locator("[data-do=growthSpend]").click();
  const menu = player.page.locator("[id^=fk-advance]");
  for (const id of ["kind.skill", "raise.power:Bolt"]) await pick(menu, id).click();
  await expect(die).toContainText("d8");
  await expect(pick(menu, "edge.flame-mastery")).toContainText("two powers at d8");
  await pick(menu, "edge.new-power").click();
  const learning = player.page.locator("[id^=fk-learn]");
  await expect(pick(learning, "power.create-undead")).toContainText("raises no undead");
  await pick(learning, "power.speed").click();
  await expect(sheet.locator(".fk-skills .fk-roll", { hasText: "Speed" })).toContainText("d4");
});

for (const [theme, lang] of [
  ["light", "ru"],
  ["dark", "en"],
] as const) {
  test(`a caster's windows are readable: ${theme}, ${lang}`, async ({ world }) => {
    const hero = await gifted(world, "green", [
      "powers/shape-change",
      "powers/light",
      "powers/armor",
      "edges/herbalism",
    ]);
    const user = await world.join({ user: "gm2", lang });
    const looks = await looksChecker(user, theme);
    const check = async (name: string) => {
      await looks(`gifts-${name}`);
      const shown = await user.page.locator(".fk.application, #chat .fk-card").allTextContents();
      expect(shown.join(" "), name).not.toMatch(/FK\.|undefined|яйц|Пустота|Скастовал|\beggs?\b|Void|Forget|iscast/);
    };
    const sheet = await world.sheet(user, hero);
    await world.click(user, powerRow(sheet, "Armour").locator(".fk-roll"), faces("1/8 5/6"));
    await choose(powerRow(sheet, "Shape Change"), { form: "werewolf" });
    await check("dialog");
    await world.click(user, submit(user), faces("7/8 2/6"));
    await check("sheet");
    await powerRow(sheet, "Shape Change").locator("[data-action=openItem]").click();
    const power = user.page.locator(".fk-item-sheet");
    await power.waitFor();
    await check("power");
    await powerRow(sheet, "Armour").locator("[data-action=openItem]").dispatchEvent("click");
    await expect(power).toHaveCount(2);
    await power.last().locator("[data-action=toggleMode]").click();
    await expect(power.last().locator("[data-path='system.forms.0.duration']")).toBeVisible();
    await check("builder");
    await user.page.context().close();
  });
}
