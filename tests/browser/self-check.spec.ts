import { type Browser, expect, test } from "@playwright/test";
import { looksChecker } from "../support/looks.ts";
import { mockDiceSoNice } from "../support/modules.ts";
import { TablePage } from "../support/table-page.ts";
import { type Table, openTable, untilReady } from "../support/table.ts";

const STEPS = 29;

let table: Table;

test.afterEach(async () => {
  const errors = table.errors.splice(0);
  await table.close();
  expect(errors).toEqual([]);
});

async function gmOf(browser: Browser, key: string, generation: 13 | 14, lang: string, confirmResults = false) {
  table = await openTable({ system: "dist", generation });
  const page = await table.join(browser, { lang });
  const settings = { confirmResults, game: key, contentLanguage: lang };
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate((all) => {
      for (const [name, value] of Object.entries(all)) void game.settings.set("four-kingdoms", name, value);
    }, settings),
  ]);
  await untilReady(page);
  return new TablePage(page);
}

async function start(gm: TablePage) {
  await gm.page.evaluate(() => {
    let seed = 2024;
    CONFIG.Dice.randomUniform = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
  await gm.openTab("settings");
  await gm.page.locator("#settings [data-control=configure]").click();
  await gm.page.locator('[data-control="four-kingdoms.selfCheck"]').click();
  await gm.page.locator("#fk-self-check [data-action=run]").click();
}

async function reportOf({ page }: TablePage) {
  const report = page.locator("#fk-self-check .fk-report");
  await expect(report).toBeVisible({ timeout: 120_000 });
  return report.innerText();
}

const unpassed = (report: string) => [...report.matchAll(/^\[(FAILED|skipped)\] (\w+)/gm)].map((line) => line[0]);

const skipped = (...steps: string[]) => steps.map((step) => `[skipped] ${step}`);

/**
 * All that is stored but the users and the settings, which change as a tab comes and goes, and the time when a scene
 * was last written, which activating it changes.
 */
const documentsOf = ({ page }: TablePage) =>
  page.evaluate(() => [
    [...game.packs.keys()],
    game.user.hotbar,
    ...[...game.collections]
      .filter(({ documentName }) => documentName !== "User" && documentName !== "Setting")
      .flatMap((collection) => collection.contents)
      .map((each) => ({ ...each.toObject(), ...(each instanceof Scene && { _stats: null }) })),
  ]);

/** Odessa makes the GM's pool of chips as it starts. */
const untilStarted = ({ page }: TablePage) =>
  page.waitForFunction(() => game.settings.get("four-kingdoms", "game") !== "odessa" || game.items.size > 0);

for (const [key, generation, lang, confirms] of [
  ["odessa", 13, "ru", true],
  ["oldschool", 14, "ru", true],
  ["amake", 13, "en", false],
] as const) {
  test(`the self-check passes in ${key}, on v${generation} in ${lang}, and leaves nothing`, async ({ browser }) => {
    const gm = await gmOf(browser, key, generation, lang, confirms);
    await untilStarted(gm);
    const before = await documentsOf(gm);
    // In one game it is run by a GM whose tab is not the writer.
    const runner = key === "amake" ? new TablePage(await table.join(browser, { user: "gm2", lang })) : gm;
    await start(runner);
    const report = await reportOf(runner);
    const left = runner === gm ? skipped("dice3d", "closedPack") : skipped("dice3d", "closedPack", "activation");
    expect(unpassed(report), report).toEqual(left);
    expect(report).toContain(`${lang === "ru" ? "Пройдено" : "Passed"}: ${STEPS - left.length}.`);
    expect(report).toContain(`Foundry ${generation}.`);
    expect(await documentsOf(runner)).toEqual(before);
    if (key === "odessa") await (await looksChecker(gm, "dark"))("self-check-ru");
  });
}

test("in Zhita on v14 it passes unnoticed in the middle of a fight", async ({ browser }) => {
  const gm = await gmOf(browser, "zhita", 14, "en");
  await gm.page.evaluate(async () => {
    const entries = await game.packs.get("four-kingdoms.zhita-bestiary-en").getDocuments();
    const boar = await Actor.create(game.actors.fromCompendium(entries.find(({ system }) => system.key === "boar")));
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [(await boar.getTokenDocument()).toObject()]);
    await token.toggleCombatant();
    await game.combat.startCombat();
    token.object.setTarget(true);
    token.object.control();
  });
  await gm.page.waitForFunction(() => game.combat.started && game.messages.size === 0);
  await gm.page.evaluate(async () => {
    await game.time.advance(3600);
    await ChatMessage.create({ content: "Careful!" });
  });
  await gm.page.waitForFunction(() => game.settings.get("four-kingdoms", "clock").startsWith("3600"));
  await gm.page.evaluate(async () => {
    const blast = { name: "Blast", flags: { "four-kingdoms": { card: "gone", lasting: false } } };
    await canvas.scene.createEmbeddedDocuments("Region", [blast]);
  });
  const player = new TablePage(await table.join(browser, { user: "player" }));
  await expect(player.messages).toHaveCount(1);
  await expect(player.page.locator(".fk.application")).toHaveCount(1);
  await player.page.evaluate(() => {
    globalThis.noticed = [];
    const watched =
      "#chat .chat-message, #notifications *, .application, [data-entry-id], [data-folder-id], [data-pack]";
    const known = new Set([...document.querySelectorAll(watched)].map((each) => each.textContent));
    new MutationObserver(() => {
      for (const { textContent } of document.querySelectorAll(watched))
        if (!known.has(textContent)) globalThis.noticed.push(textContent);
    }).observe(document.body, { childList: true, subtree: true });
    Hooks.on("createChatMessage", ({ sound }) => sound && globalThis.noticed.push(sound));
    Hooks.on("canvasReady", () => globalThis.noticed.push("canvasReady"));
  });
  const viewOf = ({ page }: TablePage) =>
    page.evaluate(() => {
      const selected = canvas.tokens.controlled.map(({ id }) => id);
      return [canvas.scene.id, game.combat.id, game.time.worldTime, game.user.targets.ids, selected];
    });
  const [ownDice, playersDice] = [await mockDiceSoNice(gm), await mockDiceSoNice(player)];
  const before = [await documentsOf(gm), await viewOf(gm), await viewOf(player)];

  await start(gm);
  const report = await reportOf(gm);
  expect(unpassed(report), report).toEqual(skipped("activation"));
  expect(report).toContain(`Passed: ${STEPS - 1}. Failed: 0. Skipped: 1.`);
  expect(report).toContain("[ ] Press F6");
  expect([await ownDice.thrown(), await playersDice.thrown()]).toEqual([["d6 own"], []]);
  expect([await documentsOf(gm), await viewOf(gm), await viewOf(player)]).toEqual(before);
  expect(await player.page.evaluate(() => [...new Set(globalThis.noticed)])).toEqual([]);
  await expect(gm.messages).toHaveCount(1);

  await player.openTab("settings");
  await player.page.locator("#settings [data-control=configure]").click();
  await expect(player.page.locator("#settings-config")).toBeVisible();
  await expect(player.page.locator('[data-control="four-kingdoms.selfCheck"]')).toHaveCount(0);
});

test("a run cut short is cleared at the reload, and a step that fails is reported", async ({ browser }) => {
  const gm = await gmOf(browser, "amake", 14, "en");
  const { page } = gm;
  const before = await documentsOf(gm);
  await page.evaluate(() => {
    // The run stops for good with its fight begun and its cards posted.
    CONFIG.Combat.documentClass.prototype.nextTurn = () => new Promise(() => (globalThis.stalled = true));
  });
  await start(gm);
  await page.waitForFunction(() => globalThis.stalled, null, { timeout: 120_000 });
  expect(await page.evaluate(() => [game.folders.size, game.scenes.size, game.combats.size])).toEqual([2, 2, 1]);
  const second = new TablePage(await table.join(browser, { user: "gm2" }));
  await start(second);
  await expect(second.page.getByText("gm is running the self-check")).toBeVisible();
  await second.page.context().close();
  // As it would stand had it stopped in its other steps too.
  await page.evaluate(async () => {
    const [stage, flags] = [game.scenes.get("FkSelfCheckScene"), { "four-kingdoms": { selfCheck: game.user.id } }];
    await stage.update({ active: true, "flags.four-kingdoms.formerScene": game.scenes.active.id });
    await game.user.assignHotbarMacro(await Macro.create({ name: "Left", type: "script", flags }), 10);
    const metadata = { type: "Actor", name: "four-kingdoms-self-check", label: "Left" };
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
    await pack.configure({ locked: true });
  });
  await page.reload();
  await untilReady(page);
  await expect(page.getByText("A self-check was cut short")).toBeVisible();
  expect(await documentsOf(gm)).toEqual(before);

  await gm.dismissNotifications();
  await page.evaluate(() => {
    Hooks.on("preCreateRegion", () => false);
    game.keybindings.activeKeys.set("F6", [{ action: "some-module.zoom" }]);
    // A host that pays no heed to what the hook changes imports the creature.
    Hooks.on("dropCanvasData", (_canvas, data) => {
      const { uuid } = data;
      Object.defineProperty(data, "uuid", { get: () => uuid, set() {} });
    });
  });
  await start(gm);
  const report = await reportOf(gm);
  expect(unpassed(report), report).toEqual([
    "[FAILED] keys",
    "[skipped] dice3d",
    "[FAILED] area",
    "[skipped] closedPack",
    "[FAILED] drop",
  ]);
  expect(report).toContain('F6: expected [], found ["some-module.zoom"]');
  expect(report).toContain("Region.create: burst: expected true, found false");
  expect(await documentsOf(gm)).toEqual(before);

  await page.evaluate(() => void (game.clipboard.copyPlainText = async (text) => (globalThis.copied = text)));
  await page.locator("#fk-self-check [data-action=copy]").click();
  await expect.poll(() => page.evaluate(() => globalThis.copied)).toBe(report);
  await gm.dismissNotifications();
  await (
    await looksChecker(gm, "light")
  )("self-check-failed");
});
