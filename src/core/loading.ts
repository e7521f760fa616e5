/** Fetches the games' scripts. Foundry waits for none of them, so whatever needs one waits here. */
import { loadPartials } from "./apps/templates.ts";
import type { GameDefinition, Gameplay } from "./game-definition.ts";
import { allGames, setGameplay } from "./games.ts";
import { untilEntriesAreKept } from "./kept-entries.ts";
import { notify, report } from "./platform/notify.ts";
import { worldChanged } from "./platform/revision.ts";
import { Refusal, say } from "./rules/phrase.ts";

const SLOW_MS = 5000;

const loads = new Map<GameDefinition, Promise<Gameplay>>();
let playing: Promise<void> = Promise.resolve();

/** A browser remembers an import that failed, so only a reload tries again. */
async function fetchGame(definition: GameDefinition): Promise<Gameplay> {
  const gameplay = await definition.load().catch((error: unknown) => {
    console.warn(error);
    throw new Refusal("scriptMissing", { name: say(`${definition.key}.name`) });
  });
  await loadPartials(["core", ...gameplay.partials]);
  setGameplay(definition, gameplay);
  return gameplay;
}

export function loadGame(definition: GameDefinition): Promise<Gameplay> {
  const load = loads.get(definition) ?? fetchGame(definition);
  loads.set(definition, load);
  return load;
}

/** Called in `init`. The chapters wait for `setup`, when the packs and the world's documents exist. */
export function startLoading(played: GameDefinition): void {
  const setUp = new Promise((resolve) => Hooks.once("setup", () => resolve(true)));
  playing = Promise.all([loadGame(played), setUp]).then(async ([{ chapters }]) => {
    for (const chapter of chapters) chapter.start?.();
    await untilEntriesAreKept();
    // Numbers worked out until now lacked what the chapters add to them.
    worldChanged();
  });
  // Each who waits for it reports its failure, and the first does so at `ready`.
  playing.catch(() => undefined);
}

/** Waits until the rules of this world's game are running. */
export function untilPlaying(): Promise<void> {
  return playing;
}

/** Called at `ready`. Sheets and cards show nothing meanwhile, so a long wait is explained. */
export async function untilPlayingWithNotice(): Promise<void> {
  const timer = setTimeout(() => notify("info", say("notice.stillLoading")), SLOW_MS);
  await playing.finally(() => clearTimeout(timer));
}

export function whenReady(work: () => void): void {
  if (game.ready) work();
  else Hooks.once("ready", work);
}

/** A sheet of another game still opens, as changing a world's game destroys nothing. */
export async function presenterOf<Presenter>(
  type: string,
  among: (gameplay: Gameplay) => Record<string, Presenter>,
): Promise<Presenter> {
  const owner = allGames().find(({ actors, items }) => type in actors || type in items);
  const [gameplay] = await Promise.all([owner && loadGame(owner), playing]).catch((error: unknown) => {
    // Foundry would leave a sheet's failure in the console.
    report(error);
    throw error;
  });
  const presenter = gameplay && among(gameplay)[type];
  if (!presenter) throw new Error(`No game has a sheet for ${type}`);
  return presenter;
}
