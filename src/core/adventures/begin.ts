/** An adventure needs its game's rules running, and picking a game reloads the page. So the wish outlives the reload. */
import { activeGame } from "../games.ts";
import { untilPlaying } from "../loading.ts";
import { SYSTEM_ID } from "../system.ts";

/** In session storage, which belongs to one tab: only the GM who asked will load it. */
const WISH = `${SYSTEM_ID}.adventure`;

let loading: Promise<void> | undefined;

export function wishForAdventure(key: string, deal: boolean): void {
  sessionStorage.setItem(WISH, JSON.stringify([key, deal]));
}

/** Loads the adventure, if this tab has asked for that of the world's game. */
export async function beginWishedAdventure(): Promise<void> {
  const wish = sessionStorage.getItem(WISH);
  sessionStorage.removeItem(WISH);
  const played = activeGame();
  const deal = [true, false].find((each) => wish === JSON.stringify([played?.key, each]));
  if (!played || deal === undefined || !game.user.isGM) return;
  loading ??= untilPlaying()
    .then(() => import("./load.ts"))
    .then(({ loadAdventure }) => loadAdventure(played, deal))
    .finally(() => (loading = undefined));
  await loading;
}
