/** Loads a starter adventure and plays its first blow, by clicks alone and in either language. */
import { expect } from "@playwright/test";
import { faces } from "./health-page.ts";
import { submit } from "./system-page.ts";
import { type TablePage, loadDice } from "./table-page.ts";
import { untilReady } from "./table.ts";

export const GAMES = ["zhita", "odessa", "oldschool", "amake"] as const;
export type Game = (typeof GAMES)[number];

export const brief = (gm: TablePage) => gm.page.locator(".journal-sheet");

/** From the welcome window of a world that has no game yet. */
export async function beginAdventure(gm: TablePage, game: Game) {
  await Promise.all([gm.page.waitForEvent("load"), gm.page.locator(`[data-adventure=${game}]`).click()]);
  await untilReady(gm.page);
  await expect(brief(gm)).toBeVisible();
}

/** The first token placed of a pack entry, as a user sees it. */
export async function tokenOf(user: TablePage, key: string) {
  const id = await user.page.evaluate(
    (wanted) =>
      canvas.scene.tokens
        .filter(({ actor }) => actor.system.key === wanted)
        .sort((a, b) => a.name.localeCompare(b.name))[0].id,
    key,
  );
  return user.page.locator(`.map-token[data-token-id="${id}"]`);
}

/** The hero that the first player is dealt, the foe they strike, the weapon and the dice. */
export const FIRST_BLOW = {
  // 8 + 1 reaches Parry 8, and 7 + 5 reaches Toughness 12.
  zhita: { hero: "ila-tavi", foe: "whale-head", weapon: /Spear|Копьё/, dice: "8/8 1/8 2/6 7/8 5/6" },
  // 5 hits at short range, and 3 + 3 is over Toughness 5.
  odessa: { hero: "stepan-koval", foe: "raider", weapon: /Mosin|Мосин/, dice: "5/8 2/6 3/8 3/8" },
  // 12 + 1 hits AC 10, for 1 + 2 damage.
  oldschool: { hero: "borislav", foe: "goblin", weapon: /Longsword|Длинный меч/, dice: "12/20 1/8" },
  // A firearm deals the roll itself.
  amake: { hero: "vera-lanskaya", foe: "cultist", weapon: /Light Pistol|Лёгкий пистолет/, dice: "35/100" },
};

/** Everybody on the map joins. */
export async function startFight(gm: TablePage) {
  await gm.pressTool("fourKingdomsTurns");
  await gm.page.locator("[data-action=join]").click();
  await submit(gm).click();
  await gm.page.waitForFunction(() => game.combat?.started);
}

/** Old School has no blow out of turn: it is declared, revealed and resolved. */
async function strikeInRound(gm: TablePage, player: TablePage) {
  const { hero, foe, weapon, dice } = FIRST_BLOW.oldschool;
  await player.drag(await tokenOf(player, hero), [9, 8]);
  const sheet = await player.openSheet(await tokenOf(player, hero));
  const goblin = await (await tokenOf(player, foe)).getAttribute("data-token-id");
  await startFight(gm);
  await expect(player.page.locator(".os-round [data-side=party]")).toBeVisible();
  await expect(sheet.locator(".os-banner")).toBeAttached();
  await sheet.locator(".os-attack > .fk-roll", { hasText: weapon }).click();
  const target = player.page.locator(`.os-action [data-pick$="${goblin}"]`);
  await target.click();
  await expect(target).toHaveAttribute("aria-pressed", "true");
  await player.page.locator(".os-action [data-action=confirm]").click();
  await expect(gm.page.locator(".os-round [data-side=party] [data-state=ready]")).toHaveCount(1);
  await loadDice(gm.page, faces(dice));
  for (const step of ["commit", "reveal", "all"]) await gm.page.locator(`.os-round [data-step=${step}]`).click();
}

export async function strikeFirstBlow(gm: TablePage, player: TablePage, game: Game) {
  if (game === "oldschool") return strikeInRound(gm, player);
  const { hero, foe, weapon, dice } = FIRST_BLOW[game];
  await player.target(await tokenOf(player, foe));
  const sheet = await player.openSheet(await tokenOf(player, hero));
  await loadDice(player.page, faces(dice));
  await sheet.locator(".tab.active .fk-roll", { hasText: weapon }).first().click();
}

/** What the first blow does to its foe, and how the foe was before. */
export const HARM = {
  zhita: { before: { statuses: ["inWater"] }, after: { statuses: ["inWater", "shaken"] } },
  odessa: { before: { statuses: [] }, after: { statuses: ["shaken"] } },
  oldschool: { before: { lost: 0 }, after: { lost: 3 } },
  amake: { before: { lost: 0 }, after: { lost: 35 } },
};

/** For `expect.poll`. */
export async function harmOfFirstBlow(gm: TablePage, game: Game) {
  const foe = await (await tokenOf(gm, FIRST_BLOW[game].foe)).getAttribute("data-token-id");
  return gm.page.evaluate((id) => {
    const { statuses, system } = canvas.scene.tokens.get(id).actor;
    const { value, max } = system.hp ?? system.health ?? {};
    return { statuses: [...statuses].sort((a, b) => a.localeCompare(b)), lost: max - value };
  }, foe);
}
