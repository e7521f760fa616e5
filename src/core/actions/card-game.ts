import { allGames } from "../games.ts";
import { loadGame, untilPlaying } from "../loading.ts";
import type { CardModel } from "../models/card.ts";
import { findKind } from "./read.ts";

function isOfKnownKind(card: CardModel): boolean {
  try {
    return findKind(card.record.intent.kind) !== undefined;
  } catch {
    // No game could read it.
    return true;
  }
}

/** A world whose game was changed still has cards of the old one. */
export async function loadGameOfCard(card: CardModel): Promise<void> {
  await untilPlaying();
  if (isOfKnownKind(card)) return;
  const loads = allGames().map(loadGame);
  await Promise.allSettled(loads);
  // A script that failed matters only if the card may be of that game.
  if (!isOfKnownKind(card)) await Promise.all(loads);
}
