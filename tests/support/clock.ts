/** Moves the world's clock, and waits until the writer has dealt with it. */
import type { ZhitaWorld } from "./zhita-world.ts";

export const HOUR = 3600;
const SECONDS = { hour: HOUR, day: 24 * HOUR, week: 7 * 24 * HOUR };

async function served(world: ZhitaWorld, time: number) {
  await world.gm.page.waitForFunction((at) => game.settings.get("four-kingdoms", "clock").startsWith(`${at} `), time);
  await world.settled();
}

export async function setTime(world: ZhitaWorld, time: number) {
  await world.gm.page.evaluate((at) => game.time.set(at), time);
  await served(world, time);
}

/** Day 1, 00:00, in a world that has never been further. */
export async function fromMidnight(world: ZhitaWorld) {
  await setTime(world, 0);
  await world.gm.page.evaluate(() => game.settings.set("four-kingdoms", "clock", "0 0").then(() => undefined));
}

/** By the GM's button. */
export async function pass(world: ZhitaWorld, step: keyof typeof SECONDS) {
  const { gm } = world;
  const before = await gm.page.evaluate(() => game.time.worldTime);
  await gm.pressTool("fourKingdomsClock");
  await gm.page.locator(`.fk-clock [data-step=${step}]`).click();
  await served(world, before + SECONDS[step]);
}
