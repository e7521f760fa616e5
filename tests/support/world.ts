/** One world with a GM and two players, shared by every test and emptied between them. */
import { type Browser, type Locator, test as base, expect } from "@playwright/test";
import { chooseGame } from "./chosen-game.ts";
import { TablePage, freeDice, loadDice } from "./table-page.ts";
import { type JoinOptions, type Table, openTable } from "./table.ts";

export type Faces = readonly (readonly [face: number, sides: number])[];

export interface Placing {
  /** A pack entry's key. */
  key: string;
  at?: [column: number, row: number];
  name?: string;
  owner?: "player" | "player2";
  /** Dotted paths inside `system`. */
  system?: Record<string, unknown>;
  /** Entries as `subject/key`, or keys of gear, each with changes to its `system`. */
  items?: Record<string, Record<string, unknown>>;
}

export interface Placed {
  token: string;
  actor: string;
  name: string;
}

/** Runs in a page. */
async function resetInterface() {
  for (const app of Array.from(foundry.applications.instances.values()))
    if (app.hasFrame) await app.close({ animate: false });
  if (game.user.getFlag("four-kingdoms", "draft")) await game.user.unsetFlag("four-kingdoms", "draft");
  const [key, value] = game.release.generation >= 14 ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  await game.settings.set("core", key, value);
  document.querySelector('#sidebar-tabs [data-tab="chat"]').click();
}

/** Runs in a page, and tells whether there were any. */
async function endFights() {
  if (game.combats.size === 0) return false;
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  await Combat.deleteDocuments(game.combats.map(({ id }) => id));
  return true;
}

/** Runs in a page. Waits until no card or request is left to serve, and gives how many requests the page has made. */
async function requestsOnceServed() {
  const served = ({ type, system }) => type !== "request" && (type !== "action" || system.stage === "settled");
  for (const start = Date.now(); game.users.activeGM && !game.messages.contents.every(served);) {
    if (Date.now() - start > 60_000) throw new Error("The writer has left work undone");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  // The answer comes only after all that the server sent before it.
  await game.packs.contents[0].getDocument("noSuchEntry00000");
  return --globalThis.requestsSent;
}

/** Runs in a page. After it, `messagesChange` waits until they differ from what they are now, and tells if they did. */
function noteMessages() {
  // A request can come and go between two looks, so messages are also counted as they arrive.
  if (globalThis.messagesHeard === undefined) {
    globalThis.messagesHeard = 0;
    Hooks.on("createChatMessage", () => globalThis.messagesHeard++);
  }
  const digest = () => JSON.stringify([globalThis.messagesHeard, game.messages.contents.map((each) => each._source)]);
  const before = digest();
  globalThis.messagesChange = async () => {
    for (const start = Date.now(); digest() === before; await new Promise((resolve) => setTimeout(resolve, 20)))
      if (Date.now() - start > 15_000) return false;
    return true;
  };
}

export abstract class World {
  /** The key of the game that it plays. */
  abstract readonly game: string;
  table!: Table;
  browser!: Browser;
  gm!: TablePage;
  player!: TablePage;
  /** Plays in Russian. */
  player2!: TablePage;

  static async open<Kind extends World>(this: new () => Kind, browser: Browser, generation: 13 | 14 = 14) {
    const world = Object.assign(new this(), { browser });
    world.table = await openTable({ system: "dist", generation });
    await chooseGame(world.table, world.game);
    world.gm = await world.join({ user: "gm" });
    world.player = await world.join({ user: "player" });
    world.player2 = await world.join({ user: "player2", lang: "ru" });
    return world;
  }

  get users() {
    return [this.gm, this.player, this.player2].filter(({ page }) => !page.isClosed());
  }

  async join(options: JoinOptions) {
    return new TablePage(await this.table.join(this.browser, options));
  }

  async gmLeaves() {
    await this.gm.page.context().close();
    await this.player.page.waitForFunction(() => !game.users.activeGM);
  }

  async gmReturns() {
    this.gm = await this.join({ user: "gm" });
  }

  /** With the GM alone, a long test takes a third of the time. */
  async playersLeave() {
    await Promise.all([this.player, this.player2].map(({ page }) => page.context().close()));
  }

  async empty() {
    if (this.gm.page.isClosed()) await this.gmReturns();
    if (this.player.page.isClosed()) this.player = await this.join({ user: "player" });
    if (this.player2.page.isClosed()) this.player2 = await this.join({ user: "player2", lang: "ru" });
    await Promise.all(this.users.map(({ page }) => freeDice(page).then(() => page.evaluate(resetInterface))));
    // The end of a fight sets off writes to its fighters, which must be over before those are deleted.
    if (await this.gm.page.evaluate(endFights)) await this.settled();
    await this.gm.page.evaluate(async () => {
      for (const user of game.users) if (user.character) await user.update({ character: null });
      const scene = game.scenes.active;
      const areas = scene[game.release.generation >= 14 ? "regions" : "templates"];
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      const { actors, items, journal, macros, tables } = game;
      // Actors go before their tokens, whose loss the system would otherwise be noting on them.
      for (const collection of [actors, scene.tokens, items, areas, journal, macros, tables]) {
        const ids = collection.map(({ id }) => id);
        await collection.documentClass.deleteDocuments(ids, { parent: collection.contents[0]?.parent });
      }
      for (const flag of Object.keys(scene.flags["four-kingdoms"] ?? {})) await scene.unsetFlag("four-kingdoms", flag);
      await game.settings.set("four-kingdoms", "confirmResults", false);
    });
    await Promise.all(this.users.map((user) => user.dismissNotifications()));
  }

  /** Imports a pack actor, or reuses the import, and puts a token of it on the map. */
  async place(placing: Placing): Promise<Placed> {
    const placed = await this.gm.page.evaluate(async ({ key, at = [0, 0], name, owner, system = {}, items = {} }) => {
      const played = game.settings.get("four-kingdoms", "game");
      const find = async (subject, wanted) => {
        const pack = game.packs.get(`four-kingdoms.${played}-${subject}-en`);
        return (await pack.getDocuments({ "system.key": wanted }))[0];
      };
      const entry = (await find("bestiary", key)) ?? (await find("heroes", key));
      const ownership = owner ? { [game.users.getName(owner).id]: 3 } : {};
      const data = { ...game.actors.fromCompendium(entry), ownership, name: name ?? entry.name };
      data.prototypeToken.name = data.name;
      const copy = !entry.prototypeToken.actorLink && !name && game.actors.find((actor) => actor.system.key === key);
      const base = copy || (await Actor.create(data));
      const { sceneX, sceneY, size } = canvas.dimensions;
      const prepared = await base.getTokenDocument({ x: sceneX + at[0] * size, y: sceneY + at[1] * size });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [prepared.toObject()]);
      const { actor } = token;
      await actor.update({ system: foundry.utils.expandObject(system) });
      for (const [reference, changes] of Object.entries(items)) {
        const [itemKey, subject = "gear"] = reference.split("/").reverse();
        const owned = actor.items.find((item) => item.system.key === itemKey);
        if (owned) await owned.update({ system: changes });
        else
          await actor.createEmbeddedDocuments("Item", [
            foundry.utils.mergeObject((await find(subject, itemKey)).toObject(), { system: changes }),
          ]);
      }
      return { token: token.uuid, actor: actor.uuid, name: token.name };
    }, placing);
    await this.settled();
    return placed;
  }

  async sheet(user: TablePage, { actor }: Placed, tab = "main"): Promise<Locator> {
    const id = await user.page.evaluate(
      async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id,
      actor,
    );
    const sheet = user.page.locator(`[id="${id}"]`);
    await sheet.locator(`a[data-tab=${tab}]`).click();
    return sheet;
  }

  async target(user: TablePage, ...targets: Placed[]) {
    await user.page.evaluate(
      (uuids) => {
        for (const token of Array.from(game.user.targets)) token.setTarget(false, { releaseOthers: false });
        for (const uuid of uuids) fromUuidSync(uuid).object.setTarget(true, { releaseOthers: false });
      },
      targets.map(({ token }) => token),
    );
  }

  /** Clicks with the given faces queued, and waits until all that follows from it is done. */
  async click(user: TablePage, button: Locator, faces: Faces = []) {
    await user.page.evaluate(noteMessages);
    await loadDice(user.page, faces);
    await button.click();
    expect(await user.page.evaluate(() => globalThis.messagesChange()), "the click changes the chat").toBe(true);
    await this.settled();
    expect(await freeDice(user.page), "every queued face is rolled").toBe(0);
  }

  /** For what the GM's tab rolls by itself after a player's click. */
  async writerRolls(faces: Faces, work: () => Promise<void>) {
    await loadDice(this.gm.page, faces);
    await work();
    expect(await freeDice(this.gm.page), "every queued face is rolled").toBe(0);
  }

  /** Shift-clicks a roll button and gives its dialog. */
  async dialog(button: Locator): Promise<Locator> {
    await button.click({ modifiers: ["Shift"] });
    return button.page().locator(".fk-roll-dialog");
  }

  /** Waits until the writer has nothing left to do, and every client has heard of it. */
  async settled() {
    // One write leads to the next, so it is over only when no page has asked for anything during a whole round.
    const round = async () =>
      (await Promise.all(this.users.map(({ page }) => page.evaluate(requestsOnceServed)))).join();
    for (let before = "", now = await round(); now !== before; now = await round()) before = now;
  }

  count({ actor }: Placed, key: string) {
    return this.users[0].page.evaluate(
      ([uuid, wanted]) =>
        fromUuidSync(uuid)
          .items.filter((item) => item.system.key === wanted)
          .reduce((sum, item) => sum + item.system.quantity, 0),
      [actor, key],
    );
  }

  async update(uuid: string, changes: object) {
    await this.gm.page.evaluate(
      ([id, data]) =>
        fromUuidSync(id)
          .update(data)
          .then(() => undefined),
      [uuid, changes] as const,
    );
    await this.settled();
  }
}

/** Playwright's `test` with a `world`. Call it once for each game, as every call starts a table of its own. */
export function worldTest<Kind extends World>(open: (browser: Browser, generation: 13 | 14) => Promise<Kind>) {
  return base.extend<{ world: Kind }, { shared: Kind }>({
    shared: [
      async ({ browser }, use) => {
        const world = await open(browser, process.env.GENERATION === "13" ? 13 : 14);
        await use(world);
        await world.table.close();
      },
      { scope: "worker" },
    ],
    world: async ({ shared }, use) => {
      await shared.empty();
      await use(shared);
      expect(shared.table.errors.splice(0)).toEqual([]);
    },
  });
}
