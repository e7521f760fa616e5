/** Where a naive stand-in would be kinder than Foundry. Scripts are text: these tests have none of Foundry's types. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { openTable, type Table } from "../support/table.ts";
import { TablePage } from "../support/table-page.ts";
import { buildFixture, WOLF_ID } from "./fixture-system.ts";

const PRELUDE = `
  const hero = (data) => Actor.create({ name: "Hero", type: "hero", ...data });
  const place = async (actor) =>
    (await canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]))[0];
  const failure = async (step) => { try { await step(); } catch (error) { return error.message; } };`;

function run(page: Page, script: string): Promise<unknown> {
  return page.evaluate(`(async () => { ${PRELUDE} ${script} })()`);
}

for (const generation of [13, 14] as const) {
  test.describe(`the table as v${generation}`, () => {
    const v14 = generation === 14;
    let system: string;
    let table: Table;
    let gm: Page;
    let player: Page;

    const expectError = async (text: string) => {
      await expect.poll(() => table.errors.join("\n")).toContain(text);
      table.errors.splice(0);
    };

    test.beforeAll(async ({ browser }) => {
      system = await buildFixture();
      table = await openTable({ system, generation });
      gm = await table.join(browser, { user: "gm" });
      player = await table.join(browser, { user: "player", lang: "ru" });
    });

    test.afterEach(() => expect(table.errors.splice(0)).toEqual([]));

    test.afterAll(async () => {
      await table.close();
      rmSync(system, { recursive: true });
    });

    test("starts in Foundry's order, with nothing ahead of its time", async () => {
      const later = ["setup", "canvasReady", "ready"].map((hook) => `${hook} texts user actors`);
      expect(await run(gm, "return seen.startUp")).toEqual(["init", "i18nInit texts", ...later]);
      const label = `const { label, fieldPath } = CONFIG.Actor.dataModels.hero.schema.getField("hp.value");`;
      expect(await run(player, `${label} return [label, fieldPath]`)).toEqual(["Health", "system.hp.value"]);
    });

    test("names what is missing or deprecated, and withholds what plain HTTP does", async () => {
      for (const name of [
        "renderTemplate",
        "Dialog",
        "mergeObject",
        "Math.clamped",
        "foundry.canvas",
        "game.playlists",
      ]) {
        expect(await run(gm, `return failure(() => ${name})`)).toContain(name);
      }
      const absent = "[crypto.randomUUID, crypto.subtle, navigator.locks, navigator.clipboard, game.dice3d]";
      expect(await run(gm, `return ${absent}.filter(Boolean)`)).toEqual([]);
      await run(gm, `Hooks.once("x", () => { throw new Error("from a hook"); }); Hooks.callAll("x");`);
      await expectError("from a hook");
    });

    test("cleans an update, and rejects an invalid one without throwing", async () => {
      const script = `
        const actor = await hero({ _id: "a".repeat(16), system: { stray: 1 } });
        await actor.update({ "system.hp.value": "99.2" });
        const rejected = await actor.update({ name: "New", "system.mood": "sad" });
        return [actor.id === "a".repeat(16), actor.system.stray, actor.system.hp.value, rejected, actor.name];`;
      expect(await run(gm, script)).toEqual([false, undefined, 10, undefined, "Hero"]);
      await expectError("system.mood: sad is not a valid choice");
    });

    test("replaces arrays whole, splits dotted keys and migrates partial data", async () => {
      const script = `
        const actor = await hero({ system: { scars: [{ place: "leg", size: 2 }, { place: "eye" }] } });
        await actor.update({ "system.scars.0.size": 3, flags: { fixture: { "Actor.abc": 1 } } });
        actor.updateSource({ "system.rank": 1 }, { dryRun: true });
        return [actor.system.scars, actor.flags.fixture, seen.migrated];`;
      expect(await run(gm, script)).toEqual([[{ place: "arm", size: 3 }], { Actor: { abc: 1 } }, ["rank"]]);
    });

    test("sends only a difference, with its options and its writer, to every client", async () => {
      await run(
        player,
        `seen.updates = []; Hooks.once("updateActor", (_a, c, o) => seen.updates.push([c.system, c._stats.lastModifiedBy, o.why]));`,
      );
      await run(
        gm,
        `
        const actor = await hero();
        await actor.update({ "system.hp.value": 5, "system.rank": undefined });
        await actor.update({ "system.hp": { value: 4, max: 10 } }, { why: "bite" });`,
      );
      await expect
        .poll(() => run(player, "return seen.updates"))
        .toEqual([[{ hp: { value: 4 } }, "gamemaster000001", "bite"]]);
    });

    test("deletes and replaces keys in its own generation's way only", async () => {
      const [deletion, replacement] = v14
        ? [`{ "system.marks.a": _del }`, `{ "system.marks": _replace({ c: 3 }) }`]
        : [`{ "system.marks.-=a": null }`, `{ "system.==marks": { c: 3 } }`];
      const script = `
        const actor = await hero({ system: { marks: { a: 1, b: 2 } }, flags: { fixture: { x: 1 } } });
        await actor.update(${deletion});
        const left = { ...actor.system.marks };
        await actor.update(${replacement});
        await actor.unsetFlag("fixture", "x");
        ${v14 ? `await actor.update({ "system.marks.-=c": null });` : ""}
        return [left, actor.system.marks, actor.flags.fixture, typeof _del];`;
      expect(await run(gm, script)).toEqual([{ b: 2 }, { c: 3 }, {}, v14 ? "object" : "undefined"]);
      if (v14) await expectError('"-=c" is deprecated');
    });

    test("prepares items, then effects, then derived data", async () => {
      const script = `
        const effects = [{ name: "Tough", changes: [{ key: "system.hp.max", mode: 2, value: "2" }] }];
        const actor = await hero({ items: [{ name: "Charm", type: "gear", effects }] });
        await actor.toggleStatusEffect("dead");
        return [seen.prepared, actor.system.twice, actor.toObject().system.hp.max, [...actor.statuses], actor.effects.contents[0].id];`;
      const order = ["base", "item sees undefined", "derived"];
      expect(await run(gm, script)).toEqual([order, 24, 10, ["dead"], "fixturedead00000"]);
    });

    test("prepares an owned item twice, with no reset between", async () => {
      const script = `
        const actor = await hero({ items: [{ name: "Charm", type: "gear" }] });
        return actor.items.contents[0].system.preparations;`;
      expect(await run(gm, script)).toBe(2);
    });

    test("loads bad stored data leniently, sets a hopeless item aside, and reports both", async () => {
      const [_id, itemId] = ["a".repeat(16), "b".repeat(16)];
      const items = [{ _id: itemId, name: "Odd", type: "retired" }];
      const file = join(table.world, "actors", `${_id}.json`);
      writeFileSync(file, JSON.stringify({ _id, name: "Old", type: "hero", system: { mood: "sad" }, items }));
      await table.restart();
      const script = `
        const actor = game.actors.get("${_id}");
        await actor.update({ name: "Older" });
        const found = [actor.name, actor.system.mood, actor.items.size, [...actor.items.invalidDocumentIds]];
        await actor.delete();
        return found;`;
      expect(await run(gm, script)).toEqual(["Older", "calm", 0, [itemId]]);
      expect(table.errors.join()).toContain("sad is not a valid choice");
      await expectError("is set aside");
    });

    test("has one active GM, in every tab of that user", async ({ browser }) => {
      const [tab, other] = [await table.join(browser, { user: "gm" }), await table.join(browser, { user: "gm2" })];
      const active = await Promise.all([gm, tab, other].map((page) => run(page, "return game.user.isActiveGM")));
      expect(active).toEqual([true, true, false]);
      await tab.close();
      await other.close();
      const connected = "return game.users.filter((user) => user.active).map((user) => user.name)";
      await expect.poll(() => run(player, connected)).toEqual(["gm", "player"]);
    });

    test("keeps unlinked tokens apart, and shows the base where their deltas are silent", async () => {
      const script = `
        const base = await hero({ items: [{ name: "Rope", type: "gear" }, { name: "Lamp", type: "gear" }] });
        const [one, two] = [(await place(base)).actor, (await place(base)).actor];
        let hooked;
        Hooks.once("updateActor", (actor) => (hooked = actor));
        await one.update({ "system.hp.value": 1 });
        await one.items.getName("Rope").delete();
        await one.items.getName("Lamp").update({ "system.uses": 1 });
        await one.toggleStatusEffect("dead");
        await base.update({ "system.hp": { value: 7, max: 8 } });
        seen.uuids = [one.uuid, two.uuid];
        return [hooked === one, one.id === base.id, fromUuidSync(one.uuid) === one, seen.uuids];`;
      const result = await run(gm, script);
      expect(result).toEqual([
        true,
        true,
        true,
        Array(2).fill(expect.stringMatching(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/)),
      ]);
      const read = `return ${JSON.stringify(await run(gm, "return seen.uuids"))}.map((uuid) => fromUuidSync(uuid))
        .map(({ system, items, statuses }) => [system.hp, items.map((item) => item.system.uses), statuses.size]);`;
      const expected = [
        [{ value: 1, max: 8 }, [1], 1],
        [{ value: 7, max: 8 }, [3, 3], 0],
      ];
      expect(await run(gm, read)).toEqual(expected);
      await table.restart();
      expect(await run(player, read)).toEqual(expected);
    });

    test("leaves a moved token where it was while the hooks run, as an animation does", async () => {
      const script = `
        const token = await place(await hero());
        let seen;
        Hooks.once("updateToken", () => (seen = [token.x, token.elevation, token._source.x]));
        await token.move({ x: 300, y: 0, elevation: 2 });
        return [...seen, token.x];`;
      expect(await run(gm, script)).toEqual([0, 0, 300, 300]);
    });

    test("gives bare rows for a pack, keeps it locked, and hides it from players", async () => {
      const uuid = `Compendium.fixture.foes.Actor.${WOLF_ID}`;
      const script = `
        const pack = game.packs.get("fixture.foes");
        const wolf = await fromUuid("${uuid}");
        const copy = await game.actors.importFromCompendium(pack, wolf.id);
        return [fromUuidSync(wolf.uuid).system, await failure(() => fromUuidSync(wolf.items.contents[0].uuid)),
          await failure(() => wolf.update({ name: "Dog" })), copy.id === wolf.id, copy._stats.compendiumSource];`;
      const [unresolved, locked] = [expect.stringContaining("cannot resolve"), expect.stringContaining("locked")];
      expect(await run(gm, script)).toEqual([undefined, unresolved, locked, v14, uuid]);
      expect(await run(player, `return game.packs.get("fixture.foes").visible`)).toBe(false);
    });

    test("conceals a blind roll from its author, and knows one generation's modes", async () => {
      const [own, other] = v14 ? ["applyMode", "applyRollMode"] : ["applyRollMode", "applyMode"];
      const script = `
        const data = ChatMessage.${own}({ rolls: [await new Roll("1d6").evaluate()] }, "${v14 ? "blind" : "blindroll"}");
        const { visible, isContentVisible, rolls } = await ChatMessage.create(data);
        const styled = await ChatMessage.create({ type: 1 });
        return [visible, isContentVisible, rolls[0] instanceof Roll, styled?.style, await failure(() => ChatMessage.${other}({}))];`;
      expect(await run(player, script)).toEqual([
        true,
        false,
        true,
        v14 ? undefined : 1,
        expect.stringContaining(other),
      ]);
      if (v14) await expectError("is not a ChatMessage type");
      await run(gm, `game.settings.get("core", "rollMode")`);
      if (v14) await expectError("core.rollMode");
    });

    test("tells every client of a world setting, which a player cannot write", async () => {
      await run(gm, `await game.settings.set("fixture", "level", 2)`);
      await expect.poll(() => run(player, "return seen.level")).toBe(2);
      expect(await run(player, `return failure(() => game.settings.set("fixture", "level", 3))`)).toContain(
        "lacks permission",
      );
      await expectError("lacks permission");
      expect(await run(player, `return game.users.activeGM.query("fixture.who", {})`)).toBe("gm");
    });

    test("has only its own generation's areas, and checks their shapes", async () => {
      const region = `"Region", [{ name: "Blast", visibility: 2, shapes: [{ type: "polygon", points: POINTS }] }]`;
      const template = `"MeasuredTemplate", [{ t: "cone", x: 100, y: 100, distance: 9, angle: 23 }]`;
      const [own, other] = v14 ? [region, template] : [template, region];
      const create = (what: string, points = "[0, 0, 300, 0, 300, 200]") =>
        `canvas.scene.createEmbeddedDocuments(${what.replace("POINTS", points)})`;
      await run(gm, `await ${create(own)}`);
      await expect(player.locator(".map-areas path")).toHaveCount(1);
      expect(await run(gm, `return failure(() => ${create(other)})`)).toContain("is not embedded in a Scene");
      expect(await run(gm, `return failure(() => canvas.scene.${v14 ? "templates" : "regions"})`)).toContain(
        "not provided",
      );
      const removal = `canvas.scene.${v14 ? "regions" : "templates"}.contents[0].delete()`;
      expect(await run(player, `return failure(() => ${removal})`)).toMatch(/permission/);
      await expectError("permission");
      await run(gm, `await ${v14 ? create(own, "[0, 0, 0, 0, 5, 5]") : create(own.replace("cone", "blob"))}`);
      await expectError(v14 ? "zero length" : "blob");
    });

    test("keeps roll tables, which can be read, reworded and rolled", async () => {
      const rows = (range: string) =>
        `{ name: "Weather", formula: "1d2", results: [{ name: "Rain", range: ${range} }] }`;
      await run(gm, `await RollTable.create(${rows("[2, 1]")})`);
      await expectError("the lower first");
      await run(gm, `await RollTable.create(${rows("[1, 2]")})`);
      expect(await run(gm, `return failure(() => game.tables.contents[0].results.contents[0].text)`)).toContain(
        "deprecated",
      );
      await new TablePage(gm).dismissNotifications();
      await gm.locator("#sidebar-tabs [data-tab=tables]").click();
      await gm.locator("#tables .entry-name").click();
      const sheet = gm.locator(".roll-table-sheet");
      await sheet.locator("[data-field=name]").fill("<i>Hail");
      await sheet.locator("[data-field=name]").blur();
      await expect.poll(() => run(player, "return game.tables.contents[0].results.contents[0].name")).toBe("<i>Hail");
      await sheet.locator("[data-action=draw]").click();
      await expect(player.locator("#chat .chat-message").last()).toContainText("<i>Hail");
      await sheet.locator("[data-action=close]").click();
    });

    test("measures by the grid", async () => {
      const script = `
        const hex = new Scene({ name: "Hex", grid: { type: 2 } }).grid;
        const path = [{ i: 0, j: 0 }, { i: 3, j: 3 }];
        return [canvas.grid.measurePath(path).distance, hex.measurePath(path).spaces, hex.getOffset(hex.getCenterPoint(path[1]))];`;
      expect(await run(gm, script)).toEqual([8, 5, { i: 3, j: 3 }]);
    });

    test("runs turn events on the active GM alone, and never without one", async () => {
      await run(
        gm,
        `
        const combatants = [{ name: "Slow", initiative: 1 }, { name: "Quick", initiative: 9 }];
        const combat = await Combat.create({ active: true, combatants });
        await combat.startCombat();
        await combat.createEmbeddedDocuments("Combatant", [{ name: "Late", initiative: 20 }]);
        await combat.nextTurn();`,
      );
      await expect
        .poll(() => run(gm, "return seen.turns"))
        .toEqual(["round 1", "start Quick", "end Quick", "start Slow"]);
      await gm.close();
      await expect.poll(() => run(player, "return game.users.activeGM?.name")).toBeUndefined();
      expect(await run(player, "await game.combat.nextTurn(); return [game.combat.round, seen.turns]")).toEqual([
        2,
        [],
      ]);
    });
  });
}
