import { expect, type Locator, type Page } from "@playwright/test";

export type SidebarTab =
  "chat" | "combat" | "scenes" | "actors" | "items" | "journal" | "tables" | "compendium" | "settings";
export type Visibility = "public" | "gm" | "blind" | "self";

/** Counted from the scene's top left corner. The start view shows 24 columns and 16 rows; a pack window covers the last 7 columns. */
export type Cell = readonly [column: number, row: number];

interface Point {
  x: number;
  y: number;
}

/** The little that this file reads from the page's globals. */
interface Globals {
  CONFIG: { Dice: { randomUniform: () => number } };
  canvas: {
    dimensions: { sceneX: number; sceneY: number };
    grid: {
      size: number;
      getOffset(point: Point): { i: number; j: number };
      getCenterPoint(offset: { i: number; j: number }): Point;
    };
    clientCoordinatesFromCanvas(point: Point): Point;
  };
  loadedDice?: { draws: number[]; original: () => number };
}

const quoted = (text: string) => JSON.stringify(text);

/** Works the table as a person does, by clicks, keys and drags, in either language. */
export class TablePage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get windows(): Locator {
    return this.page.locator("body > .application");
  }

  get messages(): Locator {
    return this.page.locator("#chat .chat-message");
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  get tooltip(): Locator {
    return this.page.locator("#tooltip.active");
  }

  async openTab(tab: SidebarTab): Promise<Locator> {
    await this.page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    return this.page.locator(`#sidebar > #${tab}`);
  }

  /** Opens a pack, or raises its window. The id may leave out the system's prefix. */
  async openPack(id: string): Promise<Locator> {
    const pack = `:is([data-pack=${quoted(id)}], [data-pack$=${quoted(`.${id}`)}])`;
    await (await this.openTab("compendium")).locator(`${pack} .entry-name`).click();
    const window = this.page.locator(`.compendium-window${pack}`);
    await expect(window).toBeVisible();
    return window;
  }

  async packEntry(packId: string, name: string): Promise<Locator> {
    return (await this.openPack(packId)).locator(`[data-name=${quoted(name)}]`);
  }

  async directoryEntry(tab: "actors" | "items", name: string): Promise<Locator> {
    return (await this.openTab(tab)).locator(`[data-name=${quoted(name)}]`).first();
  }

  async dragFromPack(packId: string, name: string, to: Cell | Locator): Promise<void> {
    await this.drag(await this.packEntry(packId, name), to);
  }

  async dragFromDirectory(tab: "actors" | "items", name: string, to: Cell | Locator): Promise<void> {
    await this.drag(await this.directoryEntry(tab, name), to);
  }

  /** Drags anything to the middle of a cell, or to a spot of a locator that no other window covers. */
  async drag(source: Locator, to: Cell | Locator): Promise<void> {
    await source.hover();
    await this.page.mouse.down();
    const { x, y } = "locator" in to ? await uncoveredPoint(to) : await this.#cellPoint(to);
    await this.page.mouse.move(x, y, { steps: 4 });
    await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async pointAt(cell: Cell): Promise<void> {
    const { x, y } = await this.#cellPoint(cell);
    await this.page.mouse.move(x, y);
  }

  async clickCell(cell: Cell): Promise<void> {
    const { x, y } = await this.#cellPoint(cell);
    await this.page.mouse.click(x, y);
  }

  /** The templates or regions drawn on the map. */
  get areas(): Locator {
    return this.page.locator(".map-areas path");
  }

  #cellPoint(cell: Cell): Promise<Point> {
    return this.page.evaluate(([column, row]) => {
      const { canvas } = globalThis as unknown as Globals;
      const { grid, dimensions } = canvas;
      const { i, j } = grid.getOffset({ x: dimensions.sceneX + grid.size / 2, y: dimensions.sceneY + grid.size / 2 });
      const { x, y } = canvas.clientCoordinatesFromCanvas(grid.getCenterPoint({ i: i + row, j: j + column }));
      if (!document.elementFromPoint(x, y)?.closest("#board")) throw new Error(`Cell ${column}, ${row} is covered`);
      return { x, y };
    }, cell);
  }

  /** Creates an actor or item through its directory, and gives its sheet. */
  async create(tab: "actors" | "items", type: string, name: string): Promise<Locator> {
    await (await this.openTab(tab)).locator('[data-control="create"]').click();
    const dialog = this.page.locator("dialog.application").last();
    await dialog.locator('[name="name"]').fill(name);
    await dialog.locator('[name="type"]').selectOption(type);
    return this.#sheetOpenedBy(() => dialog.locator('[data-action="ok"]').click());
  }

  async openEntry(tab: "actors" | "items", name: string): Promise<Locator> {
    const entry = await this.directoryEntry(tab, name);
    return this.#sheetOpenedBy(() => entry.locator(".entry-name").click());
  }

  /** Makes an actor the character of the user with this name or id, who then owns it. */
  async assignCharacter(actorName: string, user: string): Promise<void> {
    await (await this.directoryEntry("actors", actorName)).locator('[data-control="ownership"]').click();
    const dialog = this.page.locator("dialog.application").last();
    await dialog.locator(`:is([data-user-id=${quoted(user)}], [data-name=${quoted(user)}]) [type=checkbox]`).check();
    await dialog.locator('[data-action="ok"]').click();
    await expect(dialog).toBeHidden();
  }

  /** Every token of this name, oldest first: narrow it with `nth`. */
  token(name: string): Locator {
    return this.page.locator(`.map-token[data-name=${quoted(name)}]`);
  }

  async select(token: Locator, { add = false } = {}): Promise<void> {
    await token.click({ modifiers: add ? ["Shift"] : [] });
    await expect(token).toHaveClass(/\bcontrolled\b/);
  }

  /** Toggles the target mark, as the T key does. */
  async target(token: Locator, { add = false } = {}): Promise<void> {
    await this.page.locator("#board").focus();
    await token.hover();
    await this.page.keyboard.press(add ? "Shift+KeyT" : "KeyT");
  }

  openSheet(token: Locator): Promise<Locator> {
    return this.#sheetOpenedBy(() => token.dblclick());
  }

  /** Runs `open` and gives the sheet that it brings to the top. */
  async #sheetOpenedBy(open: () => Promise<void>): Promise<Locator> {
    const topSheet = () =>
      this.windows.evaluateAll((windows) => {
        const [top] = windows.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex));
        return top?.matches(".sheet") ? top.id : "";
      });
    const before = await topSheet();
    await open();
    // A sheet that was on top already gives no sign, so that case waits out a short timeout.
    const changed = expect.poll(async () => [before, ""].includes(await topSheet()), {
      timeout: before ? 3000 : 15_000,
    });
    await changed.toBe(false).catch(() => undefined);
    const id = await topSheet();
    expect(id, "a sheet opens").not.toBe("");
    return this.page.locator(`[id=${quoted(id)}]`);
  }

  /** The status ids drawn on a token, its overlay included. Use it with `expect.poll`. */
  statuses(token: Locator): Promise<string[]> {
    return token
      .locator("[data-statuses]")
      .evaluateAll((icons) => icons.flatMap((icon) => icon.dataset.statuses?.split(" ").filter(Boolean) ?? []));
  }

  toggleStatus(token: Locator, statusId: string): Promise<void> {
    return this.#pressInHud(token, `[data-status-id=${quoted(statusId)}]`);
  }

  toggleCombat(token: Locator): Promise<void> {
    return this.#pressInHud(token, '[data-control="combat"]');
  }

  toggleHidden(token: Locator): Promise<void> {
    return this.#pressInHud(token, '[data-control="hidden"]');
  }

  async #pressInHud(token: Locator, selector: string): Promise<void> {
    await token.click({ button: "right" });
    const button = this.page.locator(`#token-hud ${selector}`);
    const before = await button.getAttribute("aria-pressed");
    await button.click();
    await expect(button).not.toHaveAttribute("aria-pressed", before ?? "");
    await this.page.keyboard.press("Escape");
  }

  async combat(control: "create" | "begin" | "nextTurn" | "nextRound" | "end"): Promise<void> {
    await (await this.openTab("combat")).locator(`[data-control="${control}"]`).click();
  }

  /** Presses a button that the system adds beside the map. */
  async pressTool(name: string): Promise<void> {
    await this.page.locator(`#scene-controls [data-tool=${quoted(name)}]`).click();
  }

  async say(text: string): Promise<void> {
    const box = (await this.openTab("chat")).locator("#chat-message");
    await box.fill(text);
    await box.press("Enter");
  }

  async setVisibility(visibility: Visibility): Promise<void> {
    await (await this.openTab("chat")).locator("#roll-visibility").selectOption(visibility);
  }

  async setTheme(theme: "light" | "dark"): Promise<void> {
    await (await this.openTab("settings")).locator(`[data-control="theme-${theme}"]`).click();
    await expect(this.page.locator("body")).toHaveClass(new RegExp(`theme-${theme}`));
  }

  /** Closes every window by its own button, from the top down. */
  async closeWindows(): Promise<void> {
    await this.dismissNotifications();
    const ids = await this.windows.evaluateAll((windows) =>
      windows.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex)).map(({ id }) => id),
    );
    for (const id of ids) {
      const window = this.page.locator(`[id=${quoted(id)}]`);
      if (await window.isVisible()) await window.locator('> .window-header [data-action="close"]').click();
      await expect(window).toHaveCount(0);
    }
  }

  readNotifications(): Promise<string[]> {
    return this.notifications.allInnerTexts();
  }

  /** They expire by themselves, so a real click could wait for one that has just gone. */
  async dismissNotifications(): Promise<void> {
    await this.notifications.evaluateAll((all) => all.forEach((one) => one.dispatchEvent(new MouseEvent("click"))));
  }
}

function uncoveredPoint(target: Locator): Promise<Point> {
  return target.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
    const points = shares.flatMap((v) => shares.map((h) => ({ x: box.x + box.width * h, y: box.y + box.height * v })));
    const point = points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y)));
    if (!point) throw new Error("The drop target is covered");
    return point;
  });
}

/** Queues the faces that this page rolls next, in the order drawn. Rolling past the end throws until `freeDice`. */
export async function loadDice(page: Page, faces: readonly (readonly [face: number, sides: number])[]): Promise<void> {
  const draws = faces.map(([face, sides]) => {
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new Error(`A d${sides} has no face ${face}`);
    return 1 - (face - 0.5) / sides;
  });
  await page.evaluate((queued) => {
    const globals = globalThis as unknown as Globals;
    const loaded = (globals.loadedDice ??= { draws: [], original: globals.CONFIG.Dice.randomUniform });
    loaded.draws.push(...queued);
    globals.CONFIG.Dice.randomUniform = () => {
      const draw = loaded.draws.shift();
      if (draw === undefined) throw new Error("More dice were rolled than loadDice queued");
      return draw;
    };
  }, draws);
}

/** Gives chance back, and tells how many queued faces were never rolled. */
export function freeDice(page: Page): Promise<number> {
  return page.evaluate(() => {
    const globals = globalThis as unknown as Globals;
    const { loadedDice } = globals;
    if (!loadedDice) return 0;
    globals.CONFIG.Dice.randomUniform = loadedDice.original;
    delete globals.loadedDice;
    return loadedDice.draws.length;
  });
}
