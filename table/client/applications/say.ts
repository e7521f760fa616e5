import { game } from "../game/globals.ts";

/** The table's own wording. It stays out of `game.i18n`, where a system could come to lean on keys Foundry lacks. */
export function say(english: string, russian: string): string {
  return game.i18n.lang === "ru" ? russian : english;
}
