import type { Locator } from "@playwright/test";
import type { TablePage } from "./table-page.ts";
import { type Faces, type Placed, type Placing, World, worldTest } from "./world.ts";

export const d100 = (...faces: number[]): Faces => faces.map((face) => [face, 100]);

export const trait = (sheet: Locator, key: string) => sheet.locator(`[data-line="${key}"] .fk-trait-face`);

/** A roll button, by its kind without the game's prefix and by its words. */
export const deed = (within: Locator, kind: string, words: string) =>
  within.locator(`[data-kind="amake.${kind}"]:visible`, { hasText: words }).first();

export class AmakeWorld extends World {
  readonly game = "amake";

  /** Dexterity and Firearms 40, Resolve + Conviction 60, Health 60, Willpower 6, Defence 30 and Initiative 37. */
  hero(placing: Partial<Placing> = {}) {
    return this.place({ key: "vera-lanskaya", owner: "player", ...placing });
  }

  state({ actor }: Placed) {
    return this.users[0].page.evaluate((uuid) => {
      const { system, statuses, items } = fromUuidSync(uuid);
      return {
        health: system.health.value,
        willpower: system.figures.willpower,
        ...system.sanity,
        statuses: [...statuses].sort((a, b) => a.localeCompare(b)),
        items: items.map(({ name }) => name),
      };
    }, actor);
  }

  async setHouse(key: string, value: number | boolean) {
    await this.gm.page.evaluate(
      ([name, to]) => game.settings.set("four-kingdoms", `amake-${name}`, to).then(() => undefined),
      [key, value],
    );
    await this.settled();
  }

  /** Sends a stress check to the players' characters. */
  async stress(level: number, user: TablePage = this.gm) {
    await user.pressTool("amakeStress");
    await user.page.locator(`[data-path=level][value="${level}"]`).check();
    await this.click(user, user.page.locator(".fk-footer [type=submit]"));
  }
}

export const test = worldTest((browser, generation) => AmakeWorld.open(browser, generation));
