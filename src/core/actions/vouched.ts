/**
 * A player can edit a message of their own at any moment, even between two of the writer's steps. So the writer stores a
 * player's card whole, and every GM's tab remembers it as stored, to go by and to put back.
 */
import { CardModel } from "../models/card.ts";
import { modelOf } from "../platform/lookup.ts";
import { SYSTEM_ID } from "../system.ts";

export type CardData = Pick<CardModel, "json" | "stage" | "touched" | "served" | "followed" | "drawn" | "refusal">;

/** Without `diff`, a field that the writer leaves as it was would keep a player's edit that crossed with the write. */
export const VOUCHING = { diff: false, [SYSTEM_ID]: "vouches" };

const vouched = new WeakMap<ChatMessage, CardData>();
const meddled = new WeakSet<ChatMessage>();

export function dataOf({ json, stage, touched, served, followed, drawn, refusal }: CardData): CardData {
  return {
    json,
    stage,
    touched: [...touched],
    served: [...served],
    followed: [...followed],
    drawn: [...drawn],
    refusal,
  };
}

/** On a GM's client: whether no player can have written the card that the writer goes by. */
export function isVouched(message: ChatMessage): boolean {
  return Boolean(message.author?.isGM) || vouched.has(message);
}

/** What the writer last stored, if the card's author has written to it since. */
export function beforeMeddling(message: ChatMessage): CardData | undefined {
  return meddled.has(message) ? vouched.get(message) : undefined;
}

export function isVouching(options: object, userId: string): boolean {
  return foundry.utils.getProperty(options, SYSTEM_ID) === VOUCHING[SYSTEM_ID] && isGamemaster(userId);
}

function isGamemaster(userId: string): boolean {
  return Boolean(game.users.get(userId)?.isGM);
}

function remember(message: ChatMessage): void {
  const card = modelOf(message, CardModel);
  if (!card || message.author?.isGM) return;
  vouched.set(message, dataOf(card));
  meddled.delete(message);
}

/** Called once the world is ready, and before the writer starts. */
export function watchPlayersCards(): void {
  if (!game.user.isGM) return;
  for (const message of game.messages) if (!modelOf(message, CardModel)?.lastWrittenByPlayer) remember(message);
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (isGamemaster(userId)) remember(message);
  });
  Hooks.on("updateChatMessage", (message, _changed, options, userId) => {
    if (!isGamemaster(userId)) meddled.add(message);
    else if (isVouching(options, userId) || (vouched.has(message) && !meddled.has(message))) remember(message);
  });
  // After a reload, any write by a GM would hide that a player wrote before it, so such a card goes back to be read.
  Hooks.on("preUpdateChatMessage", (message, changed) => {
    if ("system" in changed || !modelOf(message, CardModel)?.lastWrittenByPlayer) return;
    foundry.utils.mergeObject(changed, { system: { stage: "draft" } });
  });
}
