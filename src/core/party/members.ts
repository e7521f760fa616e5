import { activeGame } from "../games.ts";

/** The players' heroes; in a world that has none, every hero that this user owns. */
export function partyHeroes(): Actor[] {
  const heroes: Actor[] = game.actors.filter(({ type }) => String(type) === activeGame()?.heroType);
  const played = heroes.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : heroes.filter(({ isOwner }) => isOwner);
}
