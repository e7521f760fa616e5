import { expect } from "@playwright/test";
import { examplesIn } from "../support/doc-examples.ts";
import { faces, tickOnly } from "../support/health-page.ts";
import { looksChecker } from "../support/looks.ts";
import { call, itemOf, select, showText, slot, toHotbar } from "../support/macros.ts";
import { mockAnimations, mockDiceSoNice } from "../support/modules.ts";
import { caster } from "../support/power-page.ts";
import { SURFACE } from "../support/public-surface.ts";
import { cards, lastCard, offer, submit, totals, verdicts } from "../support/system-page.ts";
import { type TablePage, freeDice, loadDice } from "../support/table-page.ts";
import { UNHURT, test } from "../support/zhita-world.ts";

/** Runs the example whose comment starts so, as a script macro. */
async function runExample(user: TablePage, left: string[], start: string, dice = "") {
  const [command] = left.splice(
    left.findIndex((each) => each.startsWith(`// ${start}`)),
    1,
  );
  expect(command).toContain(start);
  await loadDice(user.page, dice ? faces(dice) : []);
  await user.page.evaluate(async (script) => {
    const macro = await Macro.create({ name: "Example", type: "script", command: script });
    await Promise.resolve(macro.execute());
  }, command);
  expect(await freeDice(user.page), "every queued face is rolled").toBe(0);
}

function forgetListeners({ page }: TablePage) {
  return page.evaluate((hooks) => {
    for (const hook of hooks) for (const { id } of Hooks.events[hook] ?? []) Hooks.off(hook, id);
  }, SURFACE.hooks);
}

test("every macro in the API's manual does what it says", async ({ world }) => {
  const { gm } = world;
  const [hero, boar] = [await world.hero(), await world.place({ key: "boar", at: [1, 0] })];
  const left = examplesIn("api.md").filter((each) => !each.startsWith("import"));
  await select(gm, hero);
  await world.target(gm, boar);

  await runExample(gm, left, "Look around", "3/4 5/6");
  await expect(totals(lastCard(gm))).toHaveText(["3"]);
  await expect(lastCard(gm)).toContainText("6");
  await expect(gm.notifications.last()).toHaveText("Nothing here.");
  await runExample(gm, left, "Whisper");
  await expect(gm.messages.last()).toContainText("Spear: melee, thrown");
  await runExample(gm, left, "Throw a spear", "2/6 1/6");
  await expect(lastCard(gm)).toHaveAttribute("data-status", "undone");

  await runExample(gm, left, "A rockfall", "1/6 2/6");
  expect(await world.state(hero)).toEqual({ wounds: 0, statuses: ["prone"] });
  await expect(lastCard(world.player)).toContainText("To crawl out");

  await runExample(gm, left, "Nobody attacks");
  expect(await call(gm, "useItem", hero.token, "dagger")).toBeNull();
  await call(gm, "setCondition", hero.token, "prone", { active: false });
  await runExample(gm, left, "Night falls");
  const logged = gm.page.waitForEvent("console", (line) => line.text() === "Ila Tavi: Spear at Boar");
  await loadDice(gm.page, faces("5/8 1/6"));
  await call(gm, "useItem", hero.token, "spear");
  await logged;
  await expect(totals(lastCard(gm)), "darkness takes 2").toHaveText(["3"]);
  await gm.page.evaluate(() => canvas.scene.setFlag("four-kingdoms", "light", "bright").then(() => undefined));
  await forgetListeners(gm);
  expect(left).toEqual([]);

  const [listing] = examplesIn("macros-and-links.md");
  const tables = gm.page.waitForEvent("console", (line) => line.type() === "table");
  await runExample(gm, [`// Keys\n${listing}`], "Keys");
  expect(await (await tables).args()[0].jsonValue()).toContainEqual({ key: "agility", name: "Agility" });
});

test("hooks tell of each action in plain terms, from a sheet too, and can cancel it", async ({ world }) => {
  const { gm, player } = world;
  const [hero, boar] = [await world.hero(), await world.place({ key: "boar", at: [1, 0] })];
  for (const { page } of [gm, player]) {
    await page.evaluate(([before, after]) => {
      const plain = (action) =>
        JSON.parse(
          JSON.stringify(action, function (key) {
            const value = this[key];
            return value?.documentName === "ChatMessage" ? "message" : (value?.name ?? value);
          }),
        );
      Object.assign(globalThis, { heard: [], refusing: false });
      Hooks.on(
        before as "fourKingdoms.preAction",
        (action) => !globalThis.refusing && void globalThis.heard.push(plain(action)),
      );
      Hooks.on(after as "fourKingdoms.action", ({ type, targets }, message) =>
        globalThis.heard.push([type, message.documentName, ...targets.map(({ system }) => system.wounds)].join(" ")),
      );
    }, SURFACE.hooks);
  }
  const heard = ({ page }: TablePage) => page.evaluate(() => globalThis.heard);
  await world.attack(player, hero, "Spear", [boar], faces("7/8 1/6 7/8 5/6"));
  await expect
    .poll(() => heard(player))
    .toEqual([{ type: "useItem", actor: "Ila Tavi", targets: ["Boar"], item: "Spear" }, "useItem ChatMessage 1"]);

  const card = await gm.page.evaluate(() => game.messages.contents[0].id);
  expect(await call(player, "undo", card)).toBeNull();
  expect(await call(gm, "undo", card)).toBe("card");
  expect(await world.state(boar)).toEqual(UNHURT);
  await loadDice(gm.page, faces("3/6 4/6"));
  await call(gm, "rollTrait", hero.actor, "vigor");
  await call(gm, "requestRoll", [hero.actor], "vigor");
  await call(gm, "dealDamage", boar.token, 1);
  await call(gm, "setCondition", boar.token, "prone", { active: false });
  expect(await heard(gm)).toEqual([
    { type: "undo", actor: null, targets: [], message: "message" },
    "undo ChatMessage",
    { type: "rollTrait", actor: "Ila Tavi", targets: [], trait: "vigor" },
    "rollTrait ChatMessage",
    { type: "requestRoll", actor: null, targets: ["Ila Tavi"], trait: "vigor" },
    "requestRoll ChatMessage 0",
    { type: "dealDamage", actor: null, targets: ["Boar"], formula: "1" },
    "dealDamage ChatMessage 0",
    { type: "setCondition", actor: null, targets: ["Boar"], condition: "prone", active: false },
    "setCondition ChatMessage 0",
  ]);

  await gm.page.evaluate(() => (globalThis.refusing = true));
  expect([await call(gm, "dealDamage", boar.token, 30), await world.state(boar)]).toEqual([null, UNHURT]);
  await expect(cards(gm)).toHaveCount(5);
  for (const user of [gm, player]) await forgetListeners(user);
});

test("a macro's mistake throws with its cause, a refusal is told to the user, and neither posts", async ({ world }) => {
  const { gm, player } = world;
  const [{ actor }, boar] = [await world.hero(), await world.place({ key: "boar", at: [1, 0] })];
  for (const [cause, name, ...args] of [
    ["rollTrait: actor must be an actor, a token or the UUID of one, but got nothing", "rollTrait", undefined, "vigor"],
    ['actor must be an actor, a token or the UUID of one, but got "Ila Tavi"', "useItem", "Ila Tavi", "spear"],
    ["trait must be a trait's key, but got 3", "rollTrait", actor, 3],
    ["difficulty must be a whole number from 2 to 30, but got 31", "rollTrait", actor, "vigor", { difficulty: 31 }],
    ['there is no option "bonus"', "useItem", actor, "spear", { bonus: 1 }],
    ["options must be an object, but got null", "useItem", actor, "spear", null],
    ["at most 100 dice", "dealDamage", actor, "101d6"],
    ["“-3” is not a damage formula", "dealDamage", actor, -3],
    ["condition must be one of ", "setCondition", actor, "sleepy"],
    ['active must be true or false, but got "no"', "setCondition", actor, "prone", { active: "no" }],
    ["reason must be text", "requestRoll", actor, "vigor", { reason: {} }],
    ["message must be an action's chat message", "undo", 7],
  ] as [string, string, ...unknown[]][]) {
    const thrown = await call(gm, name, ...args);
    expect([thrown.split(":")[0], thrown]).toEqual(["TypeError", expect.stringContaining(cause)]);
  }
  for (const [cause, name, ...args] of [
    ["no trait with the key “<b>luck”", "rollTrait", actor, "<b>luck"],
    ["Its modes: melee, thrown", "useItem", actor, "spear", { mode: "auto" }],
    ["is no weapon or power", "useItem", actor, "danger-sense"],
    ["no longer in the world", "rollTrait", "Actor.0123456789abcdef", "vigor"],
    ["is not yours", "listItems", boar.token],
    ["ask the GM", "requestRoll", actor, "vigor"],
    ["Nobody is named", "dealDamage", [], "d6"],
  ] as [string, string, ...unknown[]][]) {
    expect(await call(player, name, ...args)).toBeNull();
    await expect(player.notifications.filter({ hasText: cause })).toHaveCount(1);
    await player.dismissNotifications();
  }
  await expect(cards(gm)).toHaveCount(0);
});

test("a creature's macro serves whichever copy is selected, and a power's is paid for", async ({ world }) => {
  const { gm, player } = world;
  const boars = [await world.place({ key: "boar", at: [1, 0] }), await world.place({ key: "boar", at: [2, 0] })];
  await toHotbar(gm, (await world.sheet(gm, boars[0])).locator('button[data-subject="vigor"]'), 1);
  await gm.closeWindows();
  await select(gm);
  await slot(gm, 1).click();
  await expect(gm.notifications.last()).toContainText("has several tokens here");
  await select(gm, boars[1]);
  await world.click(gm, slot(gm, 1), faces("4/8"));
  expect(boars[1].token).toContain(await gm.page.evaluate(() => game.messages.contents[0].speaker.token));

  const mage = await caster(world, ["armor"], { items: { sack: { carry: "oneHand" } } });
  expect(
    (await call(player, "listItems", mage.actor)).map(({ name }) => name),
    "what is in hand can be thrown",
  ).toContain("Sack");
  const power = await itemOf(world, mage, "armor");
  await toHotbar(player, (await world.sheet(player, mage)).locator(`.fk-roll[data-subject="${power.id}"]`), 1);
  await player.closeWindows();
  await world.target(player, boars[0]);
  await world.click(player, slot(player, 1), faces("5/8 2/6"));
  expect((await world.state(mage)).statuses, "a targeted foe gets no blessing").toContain("armored");
  expect(await world.count(mage, "egg")).toBe(6);
});

test("a link works by keyboard, asks a GM who has marked nobody, and waits for a soak", async ({ world }) => {
  const { gm, player } = world;
  const hero = await world.hero();
  const looksRight = await looksChecker(gm, "light");
  await gm.openTab("chat");
  const [links] = await showText(world, "<p>A wave: @Damage[2к6 + 1|nonlethal] @Condition[luck]</p>", gm);
  await select(gm);
  await world.target(gm);
  await links.first().press("Enter");
  await tickOnly(gm.page, hero);
  await looksRight("link-list");
  await world.click(gm, submit(gm), faces("5/6 4/6"));
  expect(await world.state(hero)).toEqual(UNHURT);
  await world.click(player, offer(lastCard(player), "accept"));
  expect(await world.state(hero)).toEqual({ wounds: 1, statuses: ["shaken"] });
  await expect(verdicts(lastCard(player))).toHaveCount(1);
  await looksRight("link-card");
  await links.last().click();
  await expect(gm.notifications.last()).toContainText("no condition with the key “luck”");
  await gm.closeWindows();
  await gm.setTheme("dark");
});

test("the wild die has its own colour, and an animation follows the card and gives nothing away", async ({ world }) => {
  const { player, player2 } = world;
  const [hero, boar] = [await world.hero(), await world.place({ key: "boar", at: [1, 0] })];
  const [own, watching] = [await mockDiceSoNice(player), await mockDiceSoNice(player2)];
  const played = await mockAnimations(player);
  await world.target(player);
  await loadDice(player.page, faces("2/8 1/6"));
  await call(player, "useItem", hero.actor, "spear", { targets: boar.token });
  await world.settled();
  expect(await watching.thrown()).toEqual(["d8 own", "d6 #e8b320"]);
  await world.click(player, offer(lastCard(player), "reroll"), faces("7/8 1/6 1/8 1/6"));
  expect((await own.thrown()).slice(2)).toEqual(["d8 own", "d6 #e8b320", "d8 own", "d6 own"]);

  await player.setVisibility("gm");
  await loadDice(player.page, faces("2/8 1/6"));
  await call(player, "useItem", hero.actor, "spear", { targets: boar.token });
  expect(await played()).toEqual([{ names: ["Spear", "spear"], from: hero.token, to: [boar.token] }]);
  await world.settled();
  for (const mock of [own, watching]) await mock.remove();
});
