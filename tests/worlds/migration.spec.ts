/** The migration runner, in a build whose history has one format more than the released system's. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, expect, test } from "@playwright/test";
import { CURRENT_FORMAT } from "../../src/core/migrations/history.ts";
import { bundleSystem } from "../../tools/bundles.ts";
import { DIST, ROOT, readText, writeJson } from "../../tools/paths.ts";
import { FIRST_BLOW, GAMES, type Game } from "../support/adventure-page.ts";
import { cards, shoot } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import type { Table } from "../support/table.ts";
import { AGEING, RESHAPED } from "./next-history.ts";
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

/** The trait that the test edits, and another that a token has at a value of its own. */
const TRAITS = {
  zhita: ["notice", "fighting"],
  odessa: ["notice", "fighting"],
  oldschool: ["will", "str"],
  amake: ["alertness", "brawl"],
};

/** A stored world, with a token whose traits are its own, and three packs, of which one is locked. */
function playedWorld(key: Game): Files {
  const files = readFixture(CURRENT_FORMAT, key);
  const { traits, weapon } = RESHAPED[key];
  const scene = documentsIn(files, "scenes").find(({ active }) => active);
  const token = scene.tokens.find(({ delta }) => delta.items.length > 0);
  token.delta.system[traits] = { [TRAITS[key][0]]: 8, [TRAITS[key][1]]: 4 };
  const hero = documentsIn(files, "actors").find(({ system }) => system.key === FIRST_BLOW[key].hero);
  const packs = [
    { name: "heroes", type: "Actor", folder: "actors", entry: hero },
    { name: "gear", type: "Item", folder: "items", entry: hero.items.find(({ type }) => type === weapon) },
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

/** A field that a model has gained since the world was recorded is stored too, so equality cannot show that these are gone. */
const oldFieldsIn = (systems: object[]) =>
  systems.flatMap((system) => ["traitList", "amount", "formerly", "text"].filter((field) => field in system));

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

for (const [index, key] of GAMES.entries()) {
  const generation = index % 2 === 0 ? 14 : 13;
  const { traits } = RESHAPED[key];
  const edit = { [`system.${traits}.${TRAITS[key][0]}`]: 12 };
  const editOwnHero = (user: TablePage) =>
    user.page.evaluate(async (changes) => Boolean(await game.user.character.update(changes)), edit);
  const traitsOf = (user: TablePage, uuids: string[]) =>
    user.page.evaluate(
      ([all, field]) => Promise.all(all.map(async (uuid) => (await fromUuid(uuid)).toObject().system[field])),
      [uuids, traits] as const,
    );

  test(`an interrupted migration of ${key} resumes, and is stored and not only in memory, on v${generation}`, async ({
    browser,
  }) => {
    const played = playedWorld(key);
    const hero = documentsIn(played, "actors").find(({ system }) => system.key === FIRST_BLOW[key].hero);
    const [token] = played[`packs/maps/scenes/${IN_PACK}.json`].tokens;
    const foe = played[`actors/${token.actorId}.json`];
    const old = aged(played);
    const table = await openStored(old, { system: systemOf("next"), generation });
    const player = new TablePage(await table.join(browser, { user: "player" }));

    await test.step("before a GM joins, a player reads the old data and cannot edit it", async () => {
      await expect(player.notifications).toContainText("when a GM joins");
      await expect(cards(player).filter({ hasText: FIRST_BLOW[key].weapon })).toHaveCount(1);
      expect(await traitsOf(player, [`Actor.${hero._id}`])).toEqual([hero.system[traits]]);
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
      expect(oldFieldsIn(onDisk(table).map(({ system }) => system))).not.toEqual([]);
    });

    const halfway = filesOfWorld(table.world);
    const gm = new TablePage(await table.join(browser, { user: "gm2" }));

    await test.step("the second writes only what is left, and locks the pack again", async () => {
      await expect(gm.notifications).toHaveText("The world's data is up to date.");
      expect(onDisk(table)).toMatchObject(systemsIn(played));
      expect(oldFieldsIn(onDisk(table).map(({ system }) => system))).toEqual([]);
      const finished = filesOfWorld(table.world);
      for (const path of Object.keys(halfway).filter((each) => /^(actors|items|scenes|messages|combats)\//.test(each)))
        expect(finished[path], path).toEqual(halfway[path]);
      expect(setting(table, "four-kingdoms.dataFormat")).toBe(CURRENT_FORMAT + 1);
      expect(setting(table, "core.compendiumConfiguration")).toEqual({ "world.heroes": { locked: true } });
      await expect(player.notifications).toHaveCount(0);
    });

    await test.step("an old scene is stored migrated as it is imported, even before its token's actor", async () => {
      const scene = old[`packs/maps/scenes/${IN_PACK}.json`];
      const deltaIn = (id: string) => filesOfWorld(table.world)[`scenes/${id}.json`].tokens[0].delta;
      const load = (name: string, data: object) =>
        gm.page.evaluate(
          ([kind, source]) => CONFIG[kind].documentClass.create(source, { keepId: true }).then(() => {}),
          [name, data] as const,
        );
      const [first, second, late] = ["importedScene001", "importedScene002", "importedActor001"];
      await load("Scene", { ...scene, _id: first });
      await load("Scene", { ...scene, _id: second, tokens: [{ ...scene.tokens[0], actorId: late }] });
      await load("Actor", { ...old[`actors/${foe._id}.json`], _id: late });
      const systems = ({ system, items }) => [system, ...items.map((item) => item.system)];
      for (const id of [first, second]) {
        await expect.poll(() => oldFieldsIn(systems(deltaIn(id)))).toEqual([]);
        expect(systems(deltaIn(id))).toMatchObject(systems(token.delta));
      }
    });

    await test.step("one trait is edited on a hero, a token and a pack's entry, and a reload keeps them all", async () => {
      expect(await editOwnHero(player)).toBe(true);
      await player.page.context().close();
      const uuids = await gm.page.evaluate(
        async ([entryId, tokenId, changes]) => {
          const pack = game.packs.get("world.heroes");
          await pack.configure({ locked: false });
          const edited = [await pack.getDocument(entryId), canvas.scene.tokens.get(tokenId).actor];
          for (const each of edited) await each.update({ ...changes });
          return edited.map(({ uuid }) => uuid);
        },
        [IN_PACK, token._id, edit] as const,
      );
      await table.restart();
      const before = [
        hero.system[traits],
        hero.system[traits],
        { ...foe.system[traits], ...token.delta.system[traits] },
      ];
      expect(await traitsOf(gm, [`Actor.${hero._id}`, ...uuids])).toEqual(
        before.map((each) => ({ ...each, [TRAITS[key][0]]: 12 })),
      );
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
  const old = aged(playedWorld("zhita"));
  documentsIn(old, "actors").find(({ type }) => type === "zhitaHero").system.traitList = 7;
  const table = await openStored(old, { system: systemOf("next"), generation: 14, tolerate: [/not iterable/] });
  const gm = new TablePage(await table.join(browser));
  await expect(gm.notifications).toContainText(/has stopped.*could not read some old data \(Actor zhita/);
  expect(onDisk(table)).toEqual(systemsIn(old));
  expect(setting(table, "four-kingdoms.dataFormat")).toBe(CURRENT_FORMAT);
  expect(table.errors).toEqual([]);
  await table.close();
});
