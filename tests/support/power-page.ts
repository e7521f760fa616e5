/** Casters, and casting by clicking. */
import { type Locator, expect } from "@playwright/test";
import { submit } from "./system-page.ts";
import type { TablePage } from "./table-page.ts";
import type { Faces, Placed, Placing } from "./world.ts";
import type { ZhitaWorld } from "./zhita-world.ts";

/** A Veteran with Nanotechnology d8, Smarts d8, 8 eggs and two heads. */
export async function caster(world: ZhitaWorld, powers: string[], placing: Partial<Placing> = {}) {
  const hero = await world.hero({
    ...placing,
    system: { "skills.nanotechnology": 8, "attributes.smarts": 8, transcendence: 12, ...placing.system },
    items: {
      ...Object.fromEntries(powers.map((key) => [`powers/${key}`, {}])),
      "edges/nanotechnology": {},
      ...placing.items,
    },
  });
  // The gift opens a list of powers to learn, which would be redrawn after every write.
  if (powers.length > 0) await world.gm.closeWindows();
  return hero;
}

export const powerRow = (sheet: Locator, name: string) => sheet.locator(".fk-power", { hasText: name }).first();

/** Opens a power's dialog, and sets its options in order, by their values. */
export async function choose(row: Locator, options: Record<string, string> = {}) {
  await row.locator("[data-ask]").click();
  const dialog = row.page().locator(".fk-roll-dialog");
  await expect(dialog).toBeVisible();
  for (const [key, value] of Object.entries(options)) await dialog.locator(`[data-path=${key}]`).selectOption(value);
  return dialog;
}

export async function cast(world: ZhitaWorld, user: TablePage, who: Placed, name: string, faces: Faces, options?) {
  await user.closeWindows();
  const row = powerRow(await world.sheet(user, who), name);
  if (options) await choose(row, options);
  await world.click(user, options ? submit(user) : row.locator(".fk-roll"), faces);
}

export const running = (sheet: Locator, name: string) => sheet.locator(".fk-running li", { hasText: name });

export const statuses = async (world: ZhitaWorld, who: Placed) => (await world.state(who)).statuses;
