/** The migration runner, in a build whose history has one format more than the released system's. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, expect, test } from "@playwright/test";
import { CURRENT_FORMAT } from "../../src/core/migrations/history.ts";
import { bundleSystem } from "../../tools/bundles.ts";
import { DIST, ROOT, readText, writeJson } from "../../tools/paths.ts";
import { cards, shoot } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import type { Table } from "../support/table.ts";
import { AGEING } from "./next-history.ts";
import { type Files, documentsIn, filesOfWorld, openStored, readFixture, systemsIn } from "./stored.ts";

let scratch: string;
const systemOf = (version: "released" | "next") => join(scratch, version);

test.beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "systems-"));
  // Without its packs, a system starts sooner.
  const manifest = { ...JSON.parse(readText(DIST, "system.json")), packs: [], packFolders: [] };
  for (const version of ["released", "next"] as const) {
    cpSync(DIST, systemOf(version), { recursive: true, filter: (path) => path !== join(DIST, "packs") });
    writeJson(join(systemOf(version), "system.json"), manifest);
  }
  const next = join(ROOT, "tests/worlds/next-history.ts");
  const resolveId = (source: string, importer = "") =>
    source === "./history.ts" && importer.includes("core/migrations/") ? next : null;
  await bundleSystem(systemOf("next"), [{ name: "next-history", enforce: "pre", resolveId }]);
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

const [IN_PACK, SETTING] = ["inWorldPack00001", "packLocks0000001"];

/** The stored Zhita world, with a token whose skills are its own, and three packs, of which one is locked. */
function playedWorld(): Files {
  const files = readFixture(CURRENT_FORMAT, "zhita");
  const scene = documentsIn(files, "scenes").find(({ active }) => active);
  const token = scene.tokens.find(({ delta }) => delta.items.length > 0);
  token.delta.system.skills = { fighting: 4, notice: 12 };
  const hero = documentsIn(files, "actors").find(({ system }) => system.key === "ila-tavi");
  const packs = [
    { name: "heroes", type: "Actor", folder: "actors", entry: hero },
    { name: "gear", type: "Item", folder: "items", entry: hero.items.find(({ type }) => type === "zhitaArms") },
    { name: "maps", type: "Scene", folder: "scenes", entry: { ...scene, active: false, tokens: [token] } },
  ];
  files["world.json"].packs = packs.map(({ name, type }) => ({ name, type }));
  for (const { name, folder, entry } of packs)
    files[`packs/${name}/${folder}/${IN_PACK}.json`] = structuredClone({ ...entry, _id: IN_PACK });
  const locks = JSON.stringify({ "world.heroes": { locked: true } });
  files[`settings/${SETTING}.json`] = { _id: SETTING, key: "core.compendiumConfiguration", value: locks };
  return files;
}

function aged(files: Files): Files {
  const copy = structuredClone(files);
  for (const { type, system } of systemsIn(copy)) AGEING[type]?.(system);
  return copy;
}

function setting(table: Table, key: string) {
  const found = documentsIn(filesOfWorld(table.world), "settings").find((each) => each.key === key);
  return found && JSON.parse(found.value);
}

const onDisk = (table: Table) => systemsIn(filesOfWorld(table.world));

/** A GM whose connection dies as the first write to a pack goes out. */
async function gmWhoDropsOut(table: Table, browser: Browser) {
  const page = await (await browser.newContext()).newPage();
  let cut = false;
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      cut ||= Boolean(JSON.parse(String(message)).operation?.pack);
      if (!cut) server.send(message);
    });
  });
  await page.goto(`${table.url}/?user=gm&lang=ru`);
  await expect.poll(() => cut, { timeout: 60_000 }).toBe(true);
  return new TablePage(page);
}

const editOwnHero = (user: TablePage) =>
  user.page.evaluate(async () => Boolean(await game.user.character.update({ "system.skills.notice": 10 })));

for (const generation of [13, 14] as const) {
  test(`an interrupted migration resumes, and is stored and not only in memory, on v${generation}`, async ({
    browser,
  }) => {
    const played = playedWorld();
    const old = aged(played);
    const table = await openStored(old, { system: systemOf("next"), generation });
    const player = new TablePage(await table.join(browser, { user: "player" }));

    await test.step("before a GM joins, a player reads the old data and cannot edit it", async () => {
      await expect(player.notifications).toContainText("when a GM joins");
      await expect(cards(player).filter({ hasText: "Spear" })).toHaveCount(1);
      expect(await player.page.evaluate(() => game.user.character.system.skills.fighting)).toBe(8);
      expect(await editOwnHero(player)).toBe(false);
      await player.notifications.first().dispatchEvent("click");
      expect(onDisk(table)).toEqual(systemsIn(old));
    });

    await test.step("the first GM drops out with a pack unlocked", async () => {
      const gm = await gmWhoDropsOut(table, browser);
      const bar = gm.notifications.filter({ has: gm.page.locator("progress") });
      await expect(bar).toHaveText(/Обновление данных мира: [1-9]\d* из \d+/);
      await shoot(gm, "migration-progress");
      await gm.page.context().close();
      await player.page.waitForFunction(() => !game.users.activeGM);
      expect(setting(table, "core.compendiumConfiguration")["world.heroes"].locked).toBe(false);
      expect(setting(table, "four-kingdoms.dataFormat")).toBe(CURRENT_FORMAT);
      expect(onDisk(table)).not.toEqual(systemsIn(old));
      expect(onDisk(table)).not.toEqual(systemsIn(played));
    });

    const halfway = filesOfWorld(table.world);
    const gm = new TablePage(await table.join(browser, { user: "gm2" }));

    await test.step("the second writes only what is left, and locks the pack again", async () => {
      await expect(gm.notifications).toHaveText("The world's data is up to date.");
      expect(onDisk(table)).toEqual(systemsIn(played));
      const finished = filesOfWorld(table.world);
      for (const path of Object.keys(halfway).filter((each) => /^(actors|items|scenes|messages|combats)\//.test(each)))
        expect(finished[path], path).toEqual(halfway[path]);
      expect(setting(table, "four-kingdoms.dataFormat")).toBe(CURRENT_FORMAT + 1);
      expect(setting(table, "core.compendiumConfiguration")).toEqual({ "world.heroes": { locked: true } });
      await expect(player.notifications).toHaveCount(0);
    });

    await test.step("one skill is edited on a hero, a token and a pack's entry, and a reload keeps them all", async () => {
      expect(await editOwnHero(player)).toBe(true);
      await player.page.context().close();
      const uuids = await gm.page.evaluate(async (id) => {
        const pack = game.packs.get("world.heroes");
        await pack.configure({ locked: false });
        const { actor } = canvas.scene.tokens.find(({ delta }) => delta.system.skills);
        const edited = [actor, await pack.getDocument(id)];
        for (const each of edited) await each.update({ "system.skills.notice": 10 });
        return [game.users.getName("player").character, ...edited].map(({ uuid }) => uuid);
      }, IN_PACK);
      await table.restart();
      const [hero, token, entry] = await gm.page.evaluate(
        (all) => Promise.all(all.map(async (uuid) => (await fromUuid(uuid)).toObject().system.skills)),
        uuids,
      );
      for (const skills of [hero, entry]) expect(skills).toMatchObject({ notice: 10, fighting: 8, tracking: 8 });
      expect(token).toMatchObject({ notice: 10, fighting: 4, swimming: 12 });
      await expect(gm.notifications).toHaveCount(0);
    });

    expect(table.errors).toEqual([]);
    await table.close();
  });
}

test("a world that a newer system has begun on, or finished, is left alone with a message", async ({ browser }) => {
  for (const name of ["migratingTo", "dataFormat"]) {
    const files = readFixture(CURRENT_FORMAT, "zhita");
    const recorded = documentsIn(files, "settings").find(({ key }) => key.endsWith(".dataFormat"));
    Object.assign(recorded, { key: `four-kingdoms.${name}`, value: String(CURRENT_FORMAT + 1) });
    documentsIn(files, "messages")[0].system.stage = "draft";
    const table = await openStored(files, { system: systemOf("released"), generation: 13 });
    const gm = new TablePage(await table.join(browser));
    await expect(gm.notifications).toContainText(`is in format ${CURRENT_FORMAT + 1}`);
    const written = await gm.page.evaluate(async () => [
      await game.actors.contents[0].update({ name: "Changed" }),
      await game.items.contents[0].update({ name: "Changed" }),
      await game.combat.update({ round: 9 }),
      await canvas.scene.tokens.find(({ actorLink }) => !actorLink).actor.update({ "system.wounds": 1 }),
    ]);
    expect(written.filter(Boolean)).toEqual([]);
    expect(filesOfWorld(table.world)).toEqual(files);
    expect(table.errors).toEqual([]);
    await table.close();
  }
});

test("data that a migration cannot read stops it, and stays as it was", async ({ browser }) => {
  const old = aged(playedWorld());
  documentsIn(old, "actors").find(({ type }) => type === "zhitaHero").system.skillList = 7;
  const table = await openStored(old, { system: systemOf("next"), generation: 14, tolerate: [/not iterable/] });
  const gm = new TablePage(await table.join(browser));
  await expect(gm.notifications).toContainText(/has stopped.*could not read some old data \(Actor zhita/);
  expect(onDisk(table)).toEqual(systemsIn(old));
  expect(setting(table, "four-kingdoms.dataFormat")).toBe(CURRENT_FORMAT);
  expect(table.errors).toEqual([]);
  await table.close();
});
