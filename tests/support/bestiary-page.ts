/** Steps that the bestiary's and the whale's scenarios share. */
import { expect } from "@playwright/test";
import type { TablePage } from "./table-page.ts";
import type { Placed, ZhitaWorld } from "./zhita-world.ts";

export const NO_HEADS = { "dried-head": { quantity: 0 } };

/** Presses a button of a sheet's tab, with these faces queued. */
export async function press(world: ZhitaWorld, user: TablePage, who: Placed, label: string, faces = [], tab = "main") {
  const sheet = await world.sheet(user, who, tab);
  await world.click(user, sheet.locator(`section[data-tab=${tab}] .fk-roll`, { hasText: label }).first(), faces);
}

export const statuses = async (world: ZhitaWorld, who: Placed) => (await world.state(who)).statuses;

export const cellOf = ({ gm }: ZhitaWorld, { token }: Placed) =>
  gm.page.evaluate((uuid) => {
    const { x, y } = fromUuidSync(uuid);
    const { sceneX, sceneY, size } = canvas.dimensions;
    return [(x - sceneX) / size, (y - sceneY) / size];
  }, token);

/** The GM selects a token and walks it with an arrow key. */
export async function walk(world: ZhitaWorld, who: Placed, key: "Right" | "Left" | "Up" | "Down", cells: number) {
  const { gm } = world;
  await gm.closeWindows();
  await gm.select(gm.token(who.name));
  for (let step = 0; step < cells; step++) {
    const before = await cellOf(world, who);
    await gm.page.keyboard.press(`Arrow${key}`);
    await expect.poll(() => cellOf(world, who), { intervals: [10] }).not.toEqual(before);
  }
  await world.settled();
}

/** The token of this name, once it is on the map. */
export async function onMap({ gm }: ZhitaWorld, name: string): Promise<Placed> {
  await expect(gm.token(name)).toHaveCount(1);
  return gm.page.evaluate((wanted) => {
    const token = canvas.scene.tokens.find((each) => each.name === wanted);
    return { token: token.uuid, actor: token.actor.uuid, name: wanted };
  }, name);
}

export async function startFight(world: ZhitaWorld) {
  const { gm } = world;
  await gm.closeWindows();
  await gm.page.evaluate(() => canvas.tokens.releaseAll());
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-action=join]").click();
  await gm.page.locator(".fk-footer [type=submit]").click();
  await expect(gm.page.locator("#fk-turns [data-step=nextSide]")).toBeVisible();
  await world.settled();
}
