/** Opens each of a game's sheets, windows and cards, and checks how it looks. */
import { expect } from "@playwright/test";
import { galleryOf } from "../worlds/gallery.ts";
import { audit } from "./audit.ts";
import { DOORS } from "./doors.ts";
import { loadAxe } from "./looks.ts";
import type { Cast } from "./stages.ts";
import { signTemplates, surfacesOf } from "./surfaces.ts";
import type { TablePage } from "./table-page.ts";
import { addUsher } from "./usher.ts";
import type { Placed, World } from "./world.ts";

/** Runs in the page. axe would pass over text on a gradient, and a text of one character, which here is often a die. */
function judgeAllText() {
  const { options } = axe._audit.checks["color-contrast"];
  axe.configure({ checks: [{ id: "color-contrast", options: { ...options, ignoreLength: true } }] });
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = ".no-gradients :is(.fk, .fk *) { background-image: none !important }";
}

/** Runs in the page. `look` checks whatever is open and has not been checked yet. */
function addLook({ themes, foreign, pictures }) {
  globalThis.found = new Set();
  globalThis.look = async (name: string) => {
    for (const folded of document.querySelectorAll<HTMLDetailsElement>(".fk details")) folded.open = true;
    for (const problem of await globalThis.audit({ themes, thorough: true, foreign })) found.add(`${name}: ${problem}`);
    if (pictures && new RegExp(pictures).test(name)) await globalThis.shoot(name);
  };
}

/** Runs in the page. Every tab, in both modes unless `modes` names one. */
async function seeSheet({ name, uuid, modes }) {
  await usher.shutAll();
  const sheet = await usher.sheetOf(uuid);
  const tabs = [...sheet.querySelectorAll(".fk-tabs a")].map(({ dataset }) => dataset.tab);
  const editing = usher.isEditing(sheet);
  const hasModes = sheet.querySelector("[data-action=toggleMode]") !== null;
  for (const edit of hasModes ? (modes ?? [editing, !editing]) : [editing]) {
    await usher.setMode(sheet, edit);
    for (const tab of tabs.length > 0 ? tabs : [""]) {
      if (tab) sheet.querySelector(`a[data-tab=${tab}]`)?.click();
      if (tab) await usher.until(() => sheet.querySelector(`.tab.active[data-tab=${tab}]`), `tab ${tab}`);
      await look(`${name}-${edit ? "edit" : "play"}-${tab}`);
    }
  }
}

/** Runs in the page. The tip and the dialog of each kind of roll on a sheet, and the tip of each sum. */
async function seeRolls({ name, uuid }) {
  await usher.shutAll();
  const sheet = await usher.sheetOf(uuid);
  await usher.setMode(sheet, false);
  const seen = (globalThis.rollsSeen ??= new Set());
  const fresh = (selector: string) =>
    [...sheet.querySelectorAll(selector)].filter(({ dataset }) => {
      const key = `${selector} ${dataset.kind ?? dataset.sum}`;
      return !seen.has(key) && seen.add(key);
    });
  for (const tip of ["odds-tip", "sum-tip"])
    await foundry.applications.handlebars.getTemplate(`systems/four-kingdoms/templates/core/${tip}.hbs`);
  for (const { dataset } of fresh("[data-tip]")) {
    const key = dataset.kind ? `[data-kind="${dataset.kind}"]` : `[data-sum="${dataset.sum}"]`;
    sheet.querySelector(`[data-tip]${key}`).dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
    // With its template at hand, a tip is drawn before any other task runs. A roll that is refused has none.
    await usher.pause();
    await look(`${name}-tip-${dataset.kind ?? dataset.sum}`);
  }
  sheet.dispatchEvent(new PointerEvent("pointerleave"));
  for (const button of fresh("[data-action=roll], [data-do=castPower]")) {
    const refused = () => document.querySelector<HTMLElement>("#notifications .notification");
    usher.click(button, true);
    const dialog = await usher.until(() => document.querySelector(".fk-roll-dialog") ?? refused(), "roll dialog");
    if (dialog === refused()) dialog.click();
    else {
      await look(`${name}-dialog-${button.dataset.kind}`);
      await usher.shut(dialog.closest(".application"));
    }
    await usher.until(() => !refused(), "end to the refusal");
  }
}

/** Runs in the page. Every step of making a random hero, who is the same on every run. */
async function seeCreation() {
  await usher.shutAll();
  const guide = await usher.enter({ tool: "createHero" });
  const steps = () => [...guide.querySelectorAll("[data-key]")];
  const reached = (index: number) => usher.until(() => steps().at(index).ariaCurrent === "step", `step ${index}`);
  const { random } = Math;
  let seed = 1;
  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  guide.querySelector("[data-action=random]").click();
  Math.random = random;
  await reached(-1);
  for (const [index, { dataset }] of steps().entries()) {
    steps()[index].click();
    await reached(index);
    await look(`creation-${dataset.key}`);
  }
  guide.querySelector("[data-action=restart]").click();
  await reached(0);
}

/** Runs in the page. Stored cards are drawn into the log, about those on the stage, and are never posted. */
async function seeCards({ records, actors }) {
  await usher.shutAll();
  const log = document.querySelector("#chat .chat-log");
  const drawn = [];
  for (const json of records) {
    const { actor, targets, intent } = JSON.parse(json);
    const parties = [...new Set([...targets.map(({ party }) => party.uuid), actor.uuid])].slice(0, actors.length);
    const system = {
      json: json.replace(new RegExp(parties.join("|"), "g"), (uuid) => actors[parties.indexOf(uuid)]),
      stage: "settled",
    };
    const data = { _id: foundry.utils.randomID(), type: "action", author: game.user.id, system };
    drawn.push(await new ChatMessage.implementation(data).renderHTML());
    if (!drawn.at(-1).querySelector(".fk-card-title")) found.add(`cards: a stored ${intent.kind} cannot be read`);
  }
  log.append(...drawn);
  await look("cards");
  for (const card of drawn) card.remove();
}

interface Options {
  /** Matches the words of another game. */
  foreign?: RegExp;
}

/**
 * Two GMs go round: a Russian one, whose words run longer and who is checked by axe in both themes, and an English one,
 * for clipping and texts. With `SCREENSHOTS`, they save the views whose names match `VIEWS`.
 */
export class Tour {
  readonly #world: World;
  readonly #cast: Cast;
  readonly #users: TablePage[];

  private constructor(world: World, cast: Cast, users: TablePage[]) {
    this.#world = world;
    this.#cast = cast;
    this.#users = users;
  }

  /** All that they find is reported together, with any template or window that they did not meet. */
  static async take(world: World, cast: Cast, work: (tour: Tour) => Promise<void>, { foreign }: Options = {}) {
    const users = [];
    try {
      // The shared pages remember what earlier tests typed into their windows.
      for (const lang of ["ru", "en"]) users.push(await Tour.#seat(world, lang, foreign));
      await work(new Tour(world, cast, users));
      await world.settled();
      for (const { page } of users) {
        const { problems, met } = await page.evaluate(() => ({ problems: [...found], met: [...audited.surfaces] }));
        const unmet = surfacesOf(world.game).filter((name) => !met.includes(name));
        expect.soft([...problems, ...unmet.map((name) => `never shown: ${name}`)], page.url()).toEqual([]);
      }
    } finally {
      for (const { page } of users) await page.context().close();
    }
  }

  static async #seat(world: World, lang: string, foreign?: RegExp) {
    const user = await world.join({ user: "gm2", lang });
    const { page } = user;
    const folder = process.env.SCREENSHOTS;
    const themes = lang === "ru" ? ["light", "dark"] : [];
    if (lang === "ru") await loadAxe(page).then(() => page.evaluate(judgeAllText));
    await addUsher(page);
    await page.evaluate(signTemplates);
    await page.addScriptTag({ content: `globalThis.audit = ${String(audit)}` });
    await page.evaluate(addLook, { themes, foreign, pictures: folder && (process.env.VIEWS ?? ".") });
    await page.exposeFunction("shoot", async (name: string) => {
      for (const theme of ["light", "dark"]) {
        await page.evaluate((next) => {
          for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === next);
        }, theme);
        await page.screenshot({ path: `${folder}/${world.game}-${name}-${lang}-${theme}.png` });
      }
    });
    return user;
  }

  async #each<Given>(work: (given: Given) => Promise<unknown>, given: Given) {
    for (const { page } of this.#users) await page.evaluate(work, given);
  }

  async target(...targets: Placed[]) {
    for (const user of this.#users) await this.#world.target(user, ...targets);
  }

  sheet(name: string, { actor }: Placed, modes?: boolean[]) {
    return this.#each(seeSheet, { name, uuid: actor, modes });
  }

  /** The sheets of all on the stage, who must be of every subtype, with their tips and roll dialogs. */
  async actorSheets(target: Placed) {
    const { body: _body, blank, ...others } = this.#cast;
    for (const [name, who] of Object.entries(others)) await this.sheet(name, who);
    await this.sheet("blank", blank, [false]);
    await this.target(target);
    for (const [name, { actor }] of Object.entries(others)) await this.#each(seeRolls, { name, uuid: actor });
    await this.target();
    const unseen = await this.#world.gm.page.evaluate(
      ([played, uuids]) =>
        game.documentTypes.Actor.filter(
          (type) => type.startsWith(played) && !uuids.some((uuid) => fromUuidSync(uuid).type === type),
        ),
      [this.#world.game, Object.values(others).map(({ actor }) => actor)] as const,
    );
    expect(unseen).toEqual([]);
  }

  /** How far a sheet's first tab would have to be scrolled. */
  async overflowOf({ actor }: Placed) {
    return this.#users[0].page.evaluate(async (uuid) => {
      await usher.shutAll();
      const sheet = await usher.sheetOf(uuid);
      await usher.setMode(sheet, false);
      sheet.querySelector("a[data-tab=main]").click();
      const { scrollHeight, clientHeight } = sheet.querySelector(".tab.active");
      return scrollHeight - clientHeight;
    }, actor);
  }

  /** An item of each subtype, from the packs of each user's language where they have one. */
  async itemSheets() {
    for (const { page } of this.#users) {
      const items = await page.evaluate(async (played) => {
        const packs = game.packs.filter(({ collection }) => collection.match(`\\.${played}-.*-${game.i18n.lang}$`));
        const types = game.documentTypes.Item.filter((type) => type.startsWith(played));
        const data = types.map(async (type) => {
          const row = packs.flatMap(({ index }) => index.contents).find((each) => each.type === type);
          return row ? game.items.fromCompendium(await fromUuid(row.uuid)) : { type, name: type };
        });
        // They are an actor's, as every client reloads its shops when the world's own items change.
        const type = game.documentTypes.Actor.find((each) => each.startsWith(played) && !each.endsWith("Hero"));
        const holder = await Actor.create({ name: "Holder", type, items: await Promise.all(data) });
        return holder.items.map((item) => ({ name: item.type, uuid: item.uuid, modes: undefined }));
      }, this.#world.game);
      expect(items.length).toBeGreaterThan(5);
      for (const item of items) await page.evaluate(seeSheet, item);
      await page.evaluate(async () => {
        await usher.shutAll();
        await game.actors.getName("Holder").delete();
      });
    }
  }

  /** The two are one user and share a draft, so each starts only once the other's has been cleared from its page. */
  async creation() {
    const draft = () => game.user.getFlag("four-kingdoms", "draft") ?? null;
    for (const { page } of this.#users) {
      await page.evaluate(seeCreation);
      await page.evaluate(async () => Boolean(await game.user.unsetFlag("four-kingdoms", "draft")));
      for (const user of this.#users) await expect.poll(() => user.page.evaluate(draft)).toBeNull();
    }
  }

  /** The window of each map tool. */
  tools() {
    return this.#each(async () => {
      for (const { dataset } of document.querySelectorAll<HTMLElement>("#scene-controls [data-tool]")) {
        await usher.shutAll();
        await usher.enter({ tool: dataset.tool });
        await look(dataset.tool);
      }
    }, undefined);
  }

  /** By default, all of the game's. A form that has a number to type is also seen refusing one. */
  async doors(doors = DOORS[this.#world.game]) {
    await this.#each(
      async ([all, cast]) => {
        for (const [name, door] of Object.entries(all)) {
          await usher.shutAll();
          const window = await usher.enter(door, cast).catch(({ message }) => void found.add(`${name}: ${message}`));
          if (!window) continue;
          await look(name);
          const number = window.querySelector("[type=submit]") && window.querySelector("[data-kind=number]");
          if (!number) continue;
          number.value = "9".repeat(12);
          window.requestSubmit();
          await usher.until(() => window.querySelector(".fk-problem"), `refusal from ${name}`);
          await look(`${name}-refusing`);
        }
        await usher.shutAll();
      },
      [doors, this.#cast] as const,
    );
  }

  cards() {
    const { hero, body, blank, stash: _stash, ...others } = this.#cast;
    const actors = [hero, blank, ...Object.values(others), body].map(({ actor }) => actor);
    return this.#each(seeCards, { records: galleryOf(this.#world.game), actors });
  }
}
