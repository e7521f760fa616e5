/** Opens each of a game's sheets, windows and cards, and checks how it looks. */
import { type Locator, expect } from "@playwright/test";
import { audit } from "./audit.ts";
import { loadAxe } from "./looks.ts";
import { shoot } from "./system-page.ts";
import type { TablePage } from "./table-page.ts";
import type { Placed, World } from "./world.ts";

/** Runs in the page. Each call of `seeded` gives the same run of chances. */
function addSeededChance() {
  globalThis.seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function showTab({ id, tab }) {
  const sheet = document.getElementById(id);
  sheet.querySelector<HTMLElement>(`a[data-tab=${tab}]`)?.click();
  return sheet.querySelector(`.tab.active[data-tab=${tab}]`) !== null;
}

async function toggleMode(id) {
  const sheet = document.getElementById(id);
  const isEditing = () => sheet.querySelector("[data-pick-image]") !== null;
  const before = isEditing();
  sheet.querySelector<HTMLElement>("[data-action=toggleMode]").click();
  while (isEditing() === before) await new Promise(requestAnimationFrame);
}

/** A click that neither scrolls nor minds what lies on top, as a tour makes hundreds. */
const press = (target: Locator) => target.dispatchEvent("click");

export class Tour {
  readonly world: World;
  readonly user: TablePage;
  readonly #themes: string[];
  readonly #foreign?: RegExp;
  readonly #problems: Set<string>;

  private constructor(world: World, user: TablePage, themes: string[], problems: Set<string>, foreign?: RegExp) {
    this.#foreign = foreign;
    this.world = world;
    this.user = user;
    this.#themes = themes;
    this.#problems = problems;
  }

  /**
   * Gives `work` a Russian GM, whose words run longer and who is checked in both themes, and an English one, for
   * clipping and texts alone. All that they find is reported together. `foreign` matches the words of another game.
   */
  static async take(world: World, work: (russian: Tour, english: Tour) => Promise<void>, foreign?: RegExp) {
    const problems = new Set<string>();
    const user = await world.join({ user: "gm2", lang: "ru" });
    // The shared pages remember what earlier tests typed into their windows.
    const other = await world.join({ user: "gm2", lang: "en" });
    await loadAxe(user.page);
    for (const { page } of [user, other, world.gm]) await page.evaluate(addSeededChance);
    try {
      await work(
        new Tour(world, user, ["light", "dark"], problems, foreign),
        new Tour(world, other, [], problems, foreign),
      );
      await world.settled();
    } finally {
      for (const { page } of [user, other]) await page.context().close();
    }
    expect([...problems]).toEqual([]);
  }

  get page() {
    return this.user.page;
  }

  /** Checks whatever is open and has not been checked yet. */
  async check(name: string) {
    const found = await this.page.evaluate(audit, { themes: this.#themes, thorough: true, foreign: this.#foreign });
    for (const problem of found) this.#problems.add(`${name}: ${problem}`);
    if (this.#themes.length > 0) await shoot(this.user, `${this.world.game}-${name}`);
  }

  async close() {
    await this.page.evaluate(async () => {
      for (const app of Array.from(foundry.applications.instances.values()))
        if (app.hasFrame) await app.close({ animate: false });
    });
  }

  async open(uuid: string) {
    await this.close();
    const id = await this.page.evaluate(
      async (of) => (await (await fromUuid(of)).sheet.render({ force: true })).id,
      uuid,
    );
    return this.page.locator(`[id="${id}"]`);
  }

  /** Every tab, in both modes. A blank item opens in edit mode. */
  async sheet(name: string, uuid: string, bothModes = true) {
    const sheet = await this.open(uuid);
    const { id, tabs, editing } = await sheet.evaluate((root) => ({
      id: root.id,
      tabs: [...root.querySelectorAll<HTMLElement>(".fk-tabs a")].map(({ dataset }) => dataset.tab),
      editing: root.querySelector("[data-pick-image]") !== null,
    }));
    for (const mode of editing ? ["edit", "play"] : ["play", "edit"]) {
      for (const tab of tabs) {
        expect(await this.page.evaluate(showTab, { id, tab }), `the tab ${tab} shows`).toBe(true);
        await this.check(`${name}-${mode}-${tab}`);
      }
      if (tabs.length === 0) await this.check(`${name}-${mode}`);
      if (!bothModes) break;
      await this.page.evaluate(toggleMode, id);
    }
  }

  /** An item of each subtype, from the packs of this user's language where they have one. */
  async itemSheets() {
    const items = await this.page.evaluate(async (played) => {
      const packs = game.packs.filter(({ collection }) =>
        new RegExp(`\\.${played}-.*-${game.i18n.lang}$`).test(collection),
      );
      const types = game.documentTypes.Item.filter((type) => type.startsWith(played));
      const data = types.map(async (type) => {
        const row = packs.flatMap(({ index }) => index.contents).find((each) => each.type === type);
        return row ? game.items.fromCompendium(await fromUuid(row.uuid)) : { type, name: type };
      });
      // They are an actor's, as every client reloads its shops when the world's own items change.
      const type = game.documentTypes.Actor.find((each) => each.startsWith(played) && !each.endsWith("Hero"));
      const holder = await Actor.create({ name: "Holder", type, items: await Promise.all(data) });
      return holder.items.map((item) => ({ type: item.type, uuid: item.uuid }));
    }, this.world.game);
    expect(items.length).toBeGreaterThan(5);
    for (const { type, uuid } of items) await this.sheet(type, uuid);
    await this.close();
    await this.page.evaluate(() =>
      game.actors
        .getName("Holder")
        .delete()
        .then(() => undefined),
    );
  }

  /** Presses something that opens one more window, and checks that. */
  async window(name: string, button: Locator) {
    const windows = this.page.locator("body > .application:has(> .window-content > *)");
    const before = await windows.count();
    await press(button.first());
    await expect(windows, name).toHaveCount(before + 1);
    await this.check(name);
  }

  /** The windows behind a sheet's buttons, by a selector for each. */
  async windowsOf({ actor }: Placed, buttons: Record<string, string>) {
    for (const [name, selector] of Object.entries(buttons)) {
      const sheet = await this.open(actor);
      await this.window(name, sheet.locator(selector));
    }
    await this.close();
  }

  async tools() {
    const buttons = this.page.locator("#scene-controls [data-tool]");
    for (const name of await buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.tool))) {
      await this.close();
      await this.window(name, buttons.and(this.page.locator(`[data-tool="${name}"]`)));
    }
    await this.close();
    await this.window("party", buttons.and(this.page.locator("[data-tool=fourKingdomsParty]")));
    for (const order of ["award", "rest"]) await this.window(order, this.page.locator(`#fk-party [data-key=${order}]`));
    await this.close();
  }

  /** Every step of making a random hero, who is the same for the same seed. */
  async creation(seed: number) {
    await this.close();
    await this.window("creation", this.page.locator("[data-tool=createHero]"));
    await this.page.locator(".fk-creation [data-action=random]").evaluate((button: HTMLElement, from) => {
      const { random } = Math;
      Math.random = globalThis.seeded(from);
      button.click();
      Math.random = random;
    }, seed);
    await expect(this.page.locator(".fk-creation [data-key]").last()).toHaveAttribute("aria-current", "step");
    const keys = await this.page
      .locator(".fk-creation [data-key]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.key));
    for (const key of keys) {
      const step = this.page.locator(`.fk-creation [data-key=${key}]`);
      await press(step);
      await expect(step).toHaveAttribute("aria-current", "step");
      await this.check(`creation-${key}`);
    }
    await press(this.page.locator(".fk-creation [data-action=restart]"));
    await expect(this.page.locator(".fk-creation [data-key]").first()).toHaveAttribute("aria-current", "step");
    await this.close();
  }

  /** Presses a roll button of each kind on a sheet, with seeded dice. Each gives a card, a dialog or a refusal. */
  async rolls(roller: Placed, target: Placed) {
    await this.world.target(this.user, target);
    const sheet = await this.open(roller.actor);
    const buttons = sheet.locator("[data-action=roll]");
    const kinds = await buttons.evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.kind))]);
    const pages = [this.page, this.world.gm.page];
    for (const page of pages)
      await page.evaluate(() => {
        globalThis.unseeded = CONFIG.Dice.randomUniform;
        CONFIG.Dice.randomUniform = globalThis.seeded(7);
      });
    try {
      for (const kind of kinds) await this.#roll(sheet, kind);
    } finally {
      for (const page of pages) await page.evaluate(() => void (CONFIG.Dice.randomUniform = globalThis.unseeded));
    }
    await this.world.target(this.user);
    await this.close();
  }

  async #roll(sheet: Locator, kind: string) {
    const selector = `[data-action=roll][data-kind="${kind}"]`;
    await this.user.dismissNotifications();
    const outcome = await sheet.evaluate(async (root, wanted) => {
      const button = root.querySelector<HTMLElement>(wanted);
      const count = game.messages.size;
      const result = () =>
        (game.messages.size > count && "card") ||
        (document.querySelector(".fk-roll-dialog") && "dialog") ||
        (document.querySelector("#notifications .notification.warning") && "refusal");
      // An earlier roll may have taken the button away.
      if (!button) return "gone";
      button.click();
      while (!result()) await new Promise(requestAnimationFrame);
      return result();
    }, selector);
    if (outcome === "dialog") {
      await this.check(`dialog-${kind}`);
      await press(this.page.locator(".fk-roll-dialog [data-action=cancel]"));
      await expect(this.page.locator(".fk-roll-dialog")).toHaveCount(0);
    }
    if (outcome === "card") await this.world.settled();
  }

  /** Every card in the chat. Gives their kinds. */
  async cards() {
    await this.close();
    await this.user.openTab("chat");
    const kinds = await this.world.gm.page.evaluate(() => game.messages.map(({ system }) => system.record.intent.kind));
    await expect(this.page.locator("#chat .fk-card[data-settled=true]")).toHaveCount(kinds.length);
    await this.check("cards");
    return [...new Set(kinds)];
  }
}
