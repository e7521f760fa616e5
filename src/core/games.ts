import type { GameDefinition } from "./game-definition.ts";
import { LANGUAGES, type Language, SYSTEM_ID } from "./system.ts";

let games: readonly GameDefinition[] = [];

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

export function contentLanguage(): Language {
  const language = game.settings.get(SYSTEM_ID, "contentLanguage");
  return LANGUAGES.find((each) => each === language) ?? "en";
}

/** The CSS classes that give an element the look of a game; by default, of this world's. */
export function lookOf(key = (activeGame() ?? games[0])?.key): string[] {
  return ["fk", `fk-${key}`];
}
