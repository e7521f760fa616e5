/** Hotbar macros, text links and the examples in the docs. */
import { type Locator, expect } from "@playwright/test";
import type { TablePage } from "./table-page.ts";
import type { Placed, World } from "./world.ts";

export const ODD_NAME = `Д'Арк "2.5" <b>&`;

export const slot = (user: TablePage, number: number) => user.page.locator(`#hotbar [data-slot="${number}"]`);

/** Drags from a sheet to a slot, which it empties first, and gives the macro that is made. */
export async function toHotbar(user: TablePage, source: Locator, number: number) {
  await user.page.evaluate((at) => game.user.assignHotbarMacro(null, at).then(() => undefined), number);
  await expect(slot(user, number)).not.toHaveClass(/full/);
  await user.drag(source, slot(user, number));
  await expect(slot(user, number)).toHaveClass(/full/);
  return user.page.evaluate((at) => {
    const { id, name, command } = game.macros.get(game.user.hotbar[at]);
    return { id, name, command };
  }, number);
}

export function itemOf({ gm }: World, { actor }: Placed, key: string): Promise<{ id: string; uuid: string }> {
  return gm.page.evaluate(
    ([owner, wanted]) => {
      const { id, uuid } = fromUuidSync(owner).items.find(({ system }) => system.key === wanted);
      return { id, uuid };
    },
    [actor, key],
  );
}

export async function select(user: TablePage, ...tokens: Placed[]) {
  await user.page.evaluate(
    (uuids) => {
      for (const token of Array.from(canvas.tokens.controlled)) token.release();
      for (const uuid of uuids) fromUuidSync(uuid).object.control({ releaseOthers: false });
    },
    tokens.map(({ token }) => token),
  );
}

/** Puts text in a journal that everybody may read, and opens it for the users. Gives each one's links. */
export async function showText({ gm }: World, content: string, ...users: TablePage[]) {
  const id = await gm.page.evaluate(async (html) => {
    for (const old of game.journal.contents) await old.delete();
    const pages = [{ name: "Trap", type: "text", text: { content: html } }];
    return (await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } })).id;
  }, content);
  for (const { page } of users) {
    await page.waitForFunction((wanted) => game.journal.has(wanted), id);
    await page.evaluate(
      async (wanted) =>
        Boolean(
          await game.journal.get(wanted).sheet.render({ force: true, position: { left: 60, width: 700, height: 400 } }),
        ),
      id,
    );
  }
  return users.map(({ page }) => page.locator(".journal-sheet .fk-text-link"));
}

/** Calls a function of the API. Gives "card" for a message, what else it returns, or what it throws. */
export function call(user: TablePage, name: string, ...args: unknown[]) {
  return user.page.evaluate(
    ([called, given]) =>
      game.system.api[called](...given).then(
        (result) => (result instanceof ChatMessage ? "card" : result),
        (error) => `${error.name}: ${error.message}`,
      ),
    [name, args] as const,
  );
}
