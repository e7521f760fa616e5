import type { TablePage } from "./table-page.ts";
import { type Faces, type Placed, type Placing, World, worldTest } from "./world.ts";

/** The ready heroes. Each has Toughness 5 (Green 6) and Fighting d6 (White d8). */
const HEROES = { red: "stepan-koval", white: "andrei-lanskoy", green: "ganna-lisova", black: "senya-valet" };

export class OdessaWorld extends World {
  readonly game = "odessa";

  hero(movement: keyof typeof HEROES, placing: Partial<Placing> = {}) {
    return this.place({ key: HEROES[movement], owner: "player", ...placing });
  }

  /** Clicks the button on a sheet's tab that has this text. */
  async press(user: TablePage, placed: Placed, tab: string, text: string | RegExp, faces: Faces = []) {
    const sheet = await this.sheet(user, placed, tab);
    await this.click(user, sheet.locator(".tab.active button.fk-roll", { hasText: text }).first(), faces);
  }

  /** A value on an actor, by its path inside `system`. */
  read({ actor }: Placed, path: string) {
    return this.gm.page.evaluate(
      ([uuid, at]) => foundry.utils.getProperty(fromUuidSync(uuid).system, at),
      [actor, path],
    );
  }

  statuses({ actor }: Placed) {
    return this.gm.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses].sort((a, b) => a.localeCompare(b)), actor);
  }
}

export const test = worldTest((browser, generation) => OdessaWorld.open(browser, generation));
