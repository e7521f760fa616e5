import type { Audience } from "./audience.ts";
import { diceSoNice } from "./casts.ts";

const ANIMATION_TIMEOUT_MS = 5000;

/** How long results may be kept waiting for 3D dice. */
export function longestAnimation(): number {
  return diceSoNice() ? ANIMATION_TIMEOUT_MS : 0;
}

/** A broken or hidden animation must not hold up the game. */
async function atMostTimeout(animation: Promise<unknown>): Promise<void> {
  const timeout = new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS));
  await Promise.race([animation.catch((error: unknown) => console.warn(error)), timeout]);
}

/** The module animates a new message's rolls by itself. */
export async function diceHaveLanded(message: ChatMessage): Promise<void> {
  const dice = diceSoNice();
  if (dice && message.id && message.rolls.length > 0)
    await atMostTimeout(dice.waitFor3DAnimationByMessageID(message.id));
}

/** For dice rolled later, which are kept in the card's record and not in the message's rolls. */
export async function showDice(rolls: readonly Roll[], { whisper, blind }: Audience): Promise<void> {
  const dice = diceSoNice();
  if (!dice) return;
  const watchers = whisper.length > 0 ? game.users.filter((user) => whisper.includes(user.id)) : null;
  const hiddenFromMe = blind && !game.user.isGM;
  await atMostTimeout(
    Promise.all(rolls.map((roll) => dice.showForRoll(roll, game.user, true, watchers, hiddenFromMe))),
  );
}
