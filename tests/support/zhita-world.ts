import type { TablePage } from "./table-page.ts";
import { type Faces, type Placed, type Placing, World, worldTest } from "./world.ts";

export type { Placed };

export class ZhitaWorld extends World {
  readonly game = "zhita";

  /** The ready hero: Agility, Strength and Fighting d8, Vigor d6, Parry 7, Toughness 5 and two heads, with a spear in hand. */
  hero(placing: Partial<Placing> = {}) {
    return this.place({
      key: "ila-tavi",
      owner: "player",
      ...placing,
      items: { spear: { carry: "oneHand" }, ...placing.items },
    });
  }

  async attack(user: TablePage, attacker: Placed, weapon: string, targets: Placed[], faces: Faces) {
    await this.target(user, ...targets);
    const sheet = await this.sheet(user, attacker);
    await this.click(user, sheet.locator(".fk-attack > .fk-roll", { hasText: weapon }), faces);
  }

  /** What stands on an actor, as the first user still online sees it. */
  state({ actor }: Placed) {
    return this.users[0].page.evaluate((uuid) => {
      const { system, statuses } = fromUuidSync(uuid);
      return { wounds: system.wounds, statuses: [...statuses].sort((a, b) => a.localeCompare(b)) };
    }, actor);
  }
}

export const UNHURT = { wounds: 0, statuses: [] };

export const test = worldTest((browser, generation) => ZhitaWorld.open(browser, generation));
