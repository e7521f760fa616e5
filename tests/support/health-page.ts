/** Fills the forms of hazards and roll requests, and moves a fight on. */
import type { Page } from "@playwright/test";
import { submit } from "./system-page.ts";
import { type TablePage, freeDice, loadDice } from "./table-page.ts";
import type { Placed, ZhitaWorld } from "./zhita-world.ts";

/** Faces from text such as "5/8 2/6": a 5 on a d8, then a 2 on a d6. */
export function faces(text: string) {
  return text.split(" ").map((each) => {
    const [face, sides] = each.split("/").map(Number);
    return [face, sides] as const;
  });
}

export async function fill(page: Page, values: Record<string, string | true>) {
  for (const [path, value] of Object.entries(values)) {
    const control = page.locator(`.fk-dialog [data-path=${path}]`);
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT")) await control.selectOption(value);
    else await control.fill(value);
  }
}

export async function tickOnly(page: Page, ...who: Placed[]) {
  const boxes = page.locator(".fk-dialog [data-path=who]");
  await boxes.first().waitFor();
  for (const box of await boxes.all()) {
    const value = await box.inputValue();
    await box.setChecked(who.some(({ token }) => token === value));
  }
}

/** Leaves the GM at the hazard's last button. */
export async function prepareHazard(gm: TablePage, hazard: string, who: Placed[], values = {}) {
  await gm.pressTool("fourKingdomsHazards");
  await fill(gm.page, { hazard });
  await tickOnly(gm.page, ...who);
  if (hazard === "fatigue") return;
  await submit(gm).click();
  await gm.page.locator("[data-path=hazard]").waitFor({ state: "detached" });
  await fill(gm.page, values);
}

export async function startFight({ gm }: ZhitaWorld) {
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("#fk-turns [data-action=join]").click();
  await submit(gm).click();
  await gm.page.waitForFunction(() => game.combat?.round === 1);
}

/** Gives how many of the GM's queued faces were left unrolled. */
export async function nextRound(world: ZhitaWorld, rolled: ReturnType<typeof faces> = []) {
  const { gm } = world;
  const round = await gm.page.evaluate(() => game.combat.round);
  await loadDice(gm.page, rolled);
  await gm.combat("nextRound");
  await gm.page.waitForFunction((before) => game.combat.round > before, round);
  await world.settled();
  await gm.openTab("chat");
  return freeDice(gm.page);
}

export function injuries({ gm }: ZhitaWorld, { actor }: Placed): Promise<string[]> {
  return gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.filter(({ system }) => system.kind === "injury")
        .map(({ name }) => name),
    actor,
  );
}

export async function passTime(world: ZhitaWorld, seconds: number) {
  await world.gm.page.evaluate((by) => game.time.advance(by), seconds);
  await world.settled();
}
