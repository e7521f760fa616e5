/** One Old School world with a GM and two players, on a hex map. */
import { type Locator, expect } from "@playwright/test";
import { submit } from "./system-page.ts";
import type { TablePage } from "./table-page.ts";
import { type Faces, type Placed, type Placing, World, worldTest } from "./world.ts";

export const d20 = (face: number) => [face, 20] as const;

export class OldSchoolWorld extends World {
  readonly game = "oldschool";

  override async empty() {
    if (this.gm.page.isClosed()) await this.gmReturns();
    // Fighters leave first, or the end of the fight would be tidying tokens as they are deleted.
    await this.gm.page.evaluate(async () => {
      for (const combat of game.combats)
        await combat.deleteEmbeddedDocuments(
          "Combatant",
          combat.combatants.map(({ id }) => id),
        );
    });
    await super.empty();
    await this.gm.page.evaluate(async () => {
      await game.settings.set("four-kingdoms", "oldschool-surgeOdds", 0);
      if (!game.scenes.active.grid.isHexagonal)
        await game.scenes.active.update({ "grid.type": CONST.GRID_TYPES.HEXODDR });
    });
    await this.gm.page.waitForFunction(() => canvas.ready && canvas.grid.isHexagonal);
  }

  /** Puts a token in the middle of a hex. Odd rows are indented. */
  override async place(placing: Placing): Promise<Placed> {
    const placed = await super.place(placing);
    const [column, row] = placing.at ?? [2, 2];
    await this.gm.page.evaluate(
      async ([uuid, i, j]) => {
        await fromUuidSync(uuid).update(canvas.grid.getTopLeftPoint({ i, j }));
      },
      [placed.token, row, column] as const,
    );
    await this.settled();
    return placed;
  }

  /** Level 1, 6 hit points, AC 14; a longsword at +1 for d8+2, a wooden shield and Defender. */
  warrior(placing: Partial<Placing> = {}) {
    return this.place({ key: "borislav", owner: "player", ...placing });
  }

  /** Level 1, 5 hit points, AC 11; spells at +3, with Frost Dart, Fireball and Heal prepared. */
  mage(placing: Partial<Placing> = {}) {
    return this.place({ key: "miron", owner: "player2", ...placing });
  }

  state({ actor }: Placed) {
    return this.users[0].page.evaluate((uuid) => {
      const { system, statuses } = fromUuidSync(uuid);
      return { hp: system.hp.value, statuses: [...statuses].sort((a, b) => a.localeCompare(b)) };
    }, actor);
  }

  hexOf({ token }: Placed) {
    return this.gm.page.evaluate((uuid) => {
      const { i, j } = canvas.grid.getOffset(fromUuidSync(uuid).getCenterPoint());
      return [j, i];
    }, token);
  }

  round(user: TablePage): Locator {
    return user.page.locator(".os-round");
  }

  row(user: TablePage, { name }: Pick<Placed, "name">): Locator {
    return this.round(user).locator(".fk-fighter", { has: user.page.locator(".os-who", { hasText: name }) });
  }

  /** Everyone on the map joins. */
  async startFight() {
    await this.gm.pressTool("fourKingdomsTurns");
    await this.round(this.gm).locator("[data-action=join]").click();
    await submit(this.gm).click();
    for (const user of this.users) await expect(this.round(user).locator("[data-side]").first()).toBeVisible();
    await this.settled();
  }

  /** In the window that is open. */
  async pick(user: TablePage, choice: string | null, target?: Placed, ...more: string[]) {
    const window = user.page.locator(".os-action");
    for (const id of [choice && `choice.${choice}`, target && `target.${target.token}`, ...more].filter(Boolean)) {
      await window.locator(`[data-pick="${id}"]`).click();
      await expect(window.locator(`[data-pick="${id}"]`)).toHaveAttribute("aria-pressed", "true");
    }
    await window.locator("[data-action=confirm]").click();
    await expect(window).toHaveCount(0);
    await this.settled();
  }

  async declare(user: TablePage, who: Placed, choice: string, target?: Placed, ...more: string[]) {
    await this.row(user, who).locator("[data-action=declare]").click();
    await this.pick(user, choice, target, ...more);
  }

  /** Presses one of the GM's buttons, and waits until the round stands still. The GM's tab rolls the faces. */
  async step(step: string, faces: Faces = []) {
    const { page } = this.gm;
    const digest = () => page.evaluate(() => JSON.stringify(game.combat._source));
    await this.writerRolls(faces, async () => {
      const before = await digest();
      await this.round(this.gm).locator(`[data-step=${step}]`).click();
      await expect.poll(digest, { intervals: [20] }).not.toBe(before);
      await this.untilStill();
    });
  }

  async untilStill() {
    await this.settled();
    await this.gm.page.waitForFunction(
      () => !game.combat.system.running || document.querySelector(".os-round > .fk-wait"),
      null,
      { polling: 20 },
    );
    await this.settled();
  }

  async reveal() {
    await this.step("commit");
    await this.step("reveal");
  }

  async attack(user: TablePage, attacker: Placed, weapon: string, target: Placed, faces: Faces) {
    await this.target(user, target);
    const sheet = await this.sheet(user, attacker);
    await this.click(user, sheet.locator(".os-attack > .fk-roll", { hasText: weapon }), faces);
  }
}

export const test = worldTest((browser, generation) => OldSchoolWorld.open(browser, generation));
