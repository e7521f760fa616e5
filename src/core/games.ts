import type { Chapter, Condition } from "./chapter.ts";
import type { GameDefinition, Gameplay } from "./game-definition.ts";
import { LANGUAGES, type Language, SYSTEM_ID } from "./system.ts";

let games: readonly GameDefinition[] = [];

const loaded = new Map<GameDefinition | undefined, Gameplay>();

export function setGames(list: readonly GameDefinition[]): void {
  games = list;
}

export function allGames(): readonly GameDefinition[] {
  return games;
}

/** The game this world plays; none until the GM has picked one. */
export function activeGame(): GameDefinition | undefined {
  const key = game.settings.get(SYSTEM_ID, "game");
  return games.find((each) => each.key === key);
}

export function setGameplay(of: GameDefinition, gameplay: Gameplay): void {
  loaded.set(of, gameplay);
}

/** None until `loading.ts` has fetched it. */
export function activeGameplay(): Gameplay | undefined {
  return loaded.get(activeGame());
}

export function openTurns(): void {
  activeGameplay()?.openTurns();
}

export function gameConditions(): readonly Condition[] {
  return activeGame()?.conditions ?? [];
}

type Listed = Exclude<keyof Chapter, "start">;

/** Everything of one sort that the loaded chapters of some games add; by default, of this world's game. */
export function gameParts<Key extends Listed>(
  key: Key,
  of: readonly (GameDefinition | undefined)[] = [activeGame()],
): NonNullable<Chapter[Key]>[number][] {
  // Every lookup of an action comes through here, and `flatMap` is several times slower.
  const parts: NonNullable<Chapter[Key]>[number][] = [];
  for (const each of of) for (const chapter of loaded.get(each)?.chapters ?? []) parts.push(...(chapter[key] ?? []));
  return parts;
}

export function contentLanguage(): Language {
  const language = game.settings.get(SYSTEM_ID, "contentLanguage");
  return LANGUAGES.find((each) => each === language) ?? "en";
}

/** The CSS classes that give an element the look of a game; by default, of this world's. */
export function lookOf(key = (activeGame() ?? games[0])?.key): string[] {
  return ["fk", `fk-${key}`];
}
