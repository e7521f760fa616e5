import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, test, type Page } from "@playwright/test";
import { openTable, untilReady, type Table } from "../support/table.ts";
import { freeDice, loadDice, TablePage } from "../support/table-page.ts";

/** Script for the page. `part(html)` makes a framed application whose one part renders that markup. */
const PRELUDE = `
  const { api, handlebars, sheets, ux } = foundry.applications;
  const PARTS = { body: { template: "systems/window-system/templates/raw.hbs" } };
  class Raw extends api.HandlebarsApplicationMixin(api.ApplicationV2) {
    static PARTS = PARTS;
    async _prepareContext() { return { html: this.options.html }; }
  }
  const part = (html, options) => new Raw({ html, ...options }).render({ force: true });
`;

/** Errors are thrown anew, as those of Handlebars lose their message on the way out of the page. */
const run = (page: Page, body: string): Promise<unknown> =>
  page.evaluate(`(async () => { ${PRELUDE} ${body} })().catch(({ message }) => { throw new Error(message); })`);

let system: string;

test.beforeAll(async () => {
  system = mkdtempSync(join(tmpdir(), "window-system-"));
  cpSync(join(import.meta.dirname, "window-system"), system, { recursive: true });
  const sources = join(system, "sources");
  const boar = {
    _id: "boar000000000001",
    name: "Boar",
    type: "hero",
    prototypeToken: { name: "Boar", width: 2, height: 2 },
  };
  mkdirSync(sources);
  writeFileSync(
    join(sources, "boar.json"),
    JSON.stringify({ ...boar, _key: `!actors!${boar._id}`, _stats: { coreVersion: "13.351" } }),
  );
  for (const pack of ["beasts", "unlisted"]) await compilePack(sources, join(system, "packs", pack));
});
test.afterAll(() => rmSync(system, { recursive: true, force: true }));

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.describe.configure({ mode: "serial" });
    let table: Table;
    let gm: TablePage;
    let player: TablePage;
    const asGM = (body: string) => run(gm.page, body);

    test.beforeAll(async ({ browser }) => {
      table = await openTable({ system, generation });
      gm = new TablePage(await table.join(browser));
      player = new TablePage(await table.join(browser, { user: "player", lang: "ru" }));
    });
    test.afterEach(async () => {
      await gm.closeWindows();
      expect(table.errors.splice(0)).toEqual([]);
    });
    test.afterAll(() => table.close());

    test("refuses what breaks in Foundry", async () => {
      const refusals: [script: string, error: RegExp][] = [
        [`await part("<p></p><p></p>")`, /exactly one root/],
        [`await part("")`, /exactly one root/],
        [`await part("<div><form></form></div>", { tag: "form" })`, /nests a <form>/],
        [`(await part("<a data-group='g' data-tab='t'></a>")).changeTab("t", "g")`, /inside ".tabs"/],
        [`await handlebars.renderTemplate("/systems/window-system/templates/raw.hbs")`, /no template path/],
        [`Handlebars.compile("{{> systems/window-system/templates/unloaded.hbs}}")({})`, /could not be found/],
        [`Handlebars.compile("{{add 1 2}}")({})`, /Missing helper/],
        [`Handlebars.compile("{{editor text}}")({})`, /deprecated/],
        [`Handlebars.compile("{{formInput nothing}}")({})`, /need a data field/],
        [`new foundry.appv1.sheets.ActorSheet()`, /deprecated/],
        [`ux.ContextMenu`, /ContextMenu is not provided/],
        [`canvas.regions`, /canvas.regions is not provided/],
      ];
      for (const [script, error] of refusals) await expect(asGM(script), script).rejects.toThrow(error);
      expect(await asGM(`return "_onDrop" in sheets.ItemSheetV2.prototype`)).toBe(generation >= 14);
    });

    test("merges options, needs force, and runs the life cycle in order", async () => {
      const result = await asGM(`
        const steps = [];
        class Parent extends Raw { static DEFAULT_OPTIONS = { classes: ["a"], window: { title: "T" }, html: "<p></p>" }; }
        class Child extends Parent { static DEFAULT_OPTIONS = { classes: ["b"], window: { resizable: true } }; }
        for (const step of ["_preFirstRender", "_preRender", "_onFirstRender", "_onRender", "_preClose", "_onClose"]) {
          Child.prototype[step] = async () => steps.push(step);
        }
        for (const hook of ["renderParent", "closeChild"]) Hooks.once(hook, () => steps.push(hook));
        const app = await new Child().render();
        const unforced = app.rendered;
        await app.render({ force: true, position: { left: 9000, top: -50 } });
        const { right, top } = app.element.getBoundingClientRect();
        await app.close();
        return { unforced, steps, top, inside: right <= innerWidth + 1, classes: app.options.classes, title: app.title };
      `);
      const steps = "_preFirstRender _preRender _onFirstRender _onRender renderParent _preClose _onClose closeChild";
      const options = { classes: ["application", "a", "b"], title: "T" };
      expect(result).toEqual({ unforced: false, steps: steps.split(" "), top: 0, inside: true, ...options });
    });

    test("reads a form as Foundry does", async () => {
      const inputs = `<input name="a" disabled><input name="b" readonly value="x"><input name="n" type="number">
        <input name="twice" value="1"><input name="twice" value="2"><input name="c" type="checkbox">
        <input name="v" type="checkbox" value="on"><select name="s" data-dtype="Number"><option>4</option></select>`;
      const script = `return new ux.FormDataExtended((await part(\`<div>${inputs}</div>\`, { tag: "form" })).form).object`;
      expect(await asGM(script)).toEqual({ b: "x", n: null, twice: ["1", "2"], c: false, v: null, s: 4 });
    });

    test("a dialog cleans its content and gives null when dismissed", async () => {
      const answer = asGM(`return api.DialogV2.prompt({ content: "<p onclick='x()'>Sure?</p>" })`);
      await expect(gm.windows.locator("p")).not.toHaveAttribute("onclick");
      await gm.page.keyboard.press("Escape");
      expect(await answer).toBeNull();
    });

    test("a sheet saves, keeps focus, takes drops and edits rich text", async () => {
      await gm.create("items", "gear", "<i>Rope</i>");
      await gm.closeWindows();
      const sheet = await gm.create("actors", "hero", "Ann");
      await expect(sheet.locator("h1"), "the system's layer beats the table's").toHaveCSS("color", "rgb(1, 2, 3)");
      const health = sheet.locator('[name="system.health.value"]');
      await sheet.locator('[name="name"]').fill("Anna");
      await gm.page.keyboard.press("Tab");
      await expect(sheet.locator("h1")).toHaveText("Hero: Anna");
      await expect(health).toBeFocused();
      await gm.dragFromDirectory("items", "<i>Rope</i>", sheet);
      await expect(sheet.locator("[data-item-id]")).toHaveText(["<i>Rope</i>"]);
      await sheet.locator('a[data-tab="notes"]').click();
      await sheet.locator("prose-mirror .toggle").click();
      await gm.page.keyboard.type("Brave");
      await sheet.locator("prose-mirror .save").click();
      await expect.poll(() => asGM(`return game.actors.getName("Anna").system.notes`)).toBe("<p>Brave</p>");
      await expect(sheet.locator("prose-mirror")).toBeVisible();
    });

    test("a window is moved, resized and minimised, and its picture is changed", async () => {
      const sheet = await gm.openEntry("actors", "Anna");
      await gm.drag(sheet.locator("h1"), [6, 2]);
      await gm.drag(sheet.locator(".window-resize-handle"), [16, 12]);
      const box = await sheet.boundingBox();
      expect([box && box.y < 200, box && box.width > 500]).toEqual([true, true]);
      await sheet.locator("img").click();
      await gm.windows.locator('[name="path"]').fill("icons/svg/aura.svg");
      await gm.page.keyboard.press("Enter");
      await expect.poll(() => asGM(`return game.actors.getName("Anna").img`)).toBe("icons/svg/aura.svg");
      await sheet.locator("h1").dblclick();
      await expect(sheet.locator("img")).toBeHidden();
    });

    test("enriched text loses its secrets and links to sheets", async () => {
      await asGM(`
        const text = "<p>" + game.items.contents[0].link + "</p><section class='secret'>Trap</section>";
        await part("<div>" + (await ux.TextEditor.implementation.enrichHTML(text)) + "</div>");
      `);
      await expect(gm.windows).not.toContainText("Trap");
      await gm.windows.locator("a.content-link").click();
      await expect(gm.windows).toHaveCount(2);
    });

    test("an observer's sheet is disabled, and an owner's is not", async () => {
      await asGM(`await game.actors.getName("Anna").update({ "ownership.default": 2 })`);
      const sheet = await player.openEntry("actors", "Anna");
      await expect(sheet.locator('[data-action="roll"]')).toBeDisabled();
      await gm.assignCharacter("Anna", String(await run(player.page, "return game.user.id")));
      await expect(sheet.locator('[data-action="roll"]')).toBeEnabled();
    });

    test("a blind roll shows its faces to the GM alone", async () => {
      await player.setVisibility("blind");
      await loadDice(player.page, [
        [6, 6],
        [5, 6],
      ]);
      await player.windows.locator('[data-action="roll"]').click();
      await expect(gm.messages.locator(".dice-total")).toHaveText("11");
      await expect(player.messages.locator(".dice-total")).toHaveText("?");
      expect(await freeDice(player.page)).toBe(0);
      await player.closeWindows();
      await gm.say("<b>plain</b>");
      await expect(player.messages.last().locator(".message-content")).toHaveText("<b>plain</b>");
      await gm.messages.last().locator(".message-delete").click();
      await expect(player.messages).toHaveCount(1);
    });

    test("tokens are dropped, moved, marked, targeted, hidden and deleted", async () => {
      await asGM(`await game.actors.getName("Anna").update({ "prototypeToken.name": "Anna" })`);
      await asGM(`Hooks.once("dropCanvasData", () => false)`);
      for (const column of [1, 3, 5]) await gm.dragFromDirectory("actors", "Anna", [column, 2]);
      const tokens = gm.token("Anna");
      await expect(tokens).toHaveCount(2);
      await gm.drag(tokens.first(), [8, 6]);
      const places = `return canvas.tokens.placeables.map(({ x, y }) => [x, y].join())`;
      await expect.poll(() => asGM(places)).toEqual(["800,600", "500,200"]);
      await gm.toggleStatus(tokens.first(), "dazed");
      await expect.poll(() => player.statuses(player.token("Anna").first())).toEqual(["dazed"]);
      expect(await gm.statuses(tokens.last())).toEqual([]);
      await player.target(player.token("Anna").last());
      await expect(tokens.last().locator(".token-watchers")).toBeVisible();
      await gm.toggleHidden(tokens.last());
      await expect(player.token("Anna")).toHaveCount(1);
      await gm.select(tokens.last());
      await gm.page.keyboard.press("Delete");
      await expect(tokens).toHaveCount(1);
      await expect(await gm.openSheet(tokens)).toContainText("Rope");
    });

    test("combat, tools and the hotbar answer to clicks", async () => {
      await gm.toggleCombat(gm.token("Anna"));
      await gm.combat("begin");
      await gm.combat("nextRound");
      await expect(gm.page.locator("[data-combat-id]")).toHaveText("Round 2");
      await gm.pressTool("bell");
      await expect(gm.notifications.locator("b"), "notifications are markup").toHaveText("Rung");
      const slot = gm.page.locator('#hotbar [data-slot="1"]');
      await gm.dragFromDirectory("actors", "Anna", slot);
      await slot.and(gm.page.locator(".full")).click();
      await expect(gm.windows).toHaveCount(1);
    });

    test("a pack can be hidden, its sheets are locked, and each drop imports afresh", async () => {
      await expect((await gm.openTab("compendium")).locator("details [data-pack]")).toHaveText([/Beasts/]);
      for (const column of [2, 5]) await gm.dragFromPack("beasts", "Boar", [column, 9]);
      await expect(gm.token("Boar")).toHaveCount(2);
      const sources = await asGM(`return game.actors.contents.flatMap((actor) => actor._stats.compendiumSource ?? [])`);
      expect(sources).toEqual(Array(2).fill("Compendium.window-system.beasts.Actor.boar000000000001"));
      await player.dragFromPack("beasts", "Boar", [9, 9]);
      await expect(player.notifications).toHaveText(["Токены расставляет ведущий."]);
      await (await gm.packEntry("beasts", "Boar")).locator(".entry-name").click();
      await expect(gm.windows.locator('[name="name"]')).toBeDisabled();
    });

    test("a plain tooltip is text, and cards stay light in the dark", async () => {
      await asGM(`await part("<p data-tooltip-text='<b>x</b>'>Hover</p>")`);
      await gm.windows.locator("p").hover();
      await expect(gm.tooltip).toHaveText("<b>x</b>");
      await gm.setTheme("dark");
      await expect(gm.messages.first()).toHaveCSS("color-scheme", "light");
    });

    test("a new scene and a changed setting reach the player", async () => {
      const scenes = await gm.openTab("scenes");
      await scenes.locator('[data-control="create"]').click();
      await gm.windows.locator('[name="grid"]').selectOption("2");
      await gm.windows.locator('[name="name"]').fill("Marsh");
      await gm.page.keyboard.press("Enter");
      await scenes.locator('[data-name="Marsh"] [data-control="activate"]').click();
      await expect.poll(() => run(player.page, "return canvas.grid.isHexagonal")).toBe(true);
      await (await gm.openTab("settings")).locator('[data-control="configure"]').click();
      await gm.windows.locator("select").selectOption("2");
      await gm.windows.locator('[type="submit"]').click();
      const reloads = [gm, player].map(({ page }) => page.waitForEvent("load").then(() => untilReady(page)));
      await gm.windows.locator('[data-action="yes"]').click();
      await Promise.all(reloads);
      expect(await run(player.page, `return game.settings.get("window-system", "pace")`)).toBe(2);
    });
  });
}
