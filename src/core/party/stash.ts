/** Finding and making the actor that holds the shared gear. */
import { activeGame } from "../games.ts";
import { GearModel } from "../models/item.ts";
import { STASH_TYPE, StashModel } from "../models/stash.ts";
import { createActor } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { modelOf, storedNumber } from "../platform/lookup.ts";
import { type Operation, ask } from "../platform/requests.ts";
import { contentText } from "../platform/text.ts";
import { writerIsOnline } from "../platform/writer.ts";
import { QUANTITY } from "../rules/changes.ts";
import { derivedId } from "../rules/ids.ts";
import { Refusal } from "../rules/phrase.ts";
import { iconPath } from "../system.ts";

export const STASH_ICON = iconPath("chest");

/** Longer than another of the GM's tabs waits before it takes the writer's role. */
const PATIENCE_MS = 15_000;

/** Each game has its own, so changing the world's game mixes nothing. */
function stashId(): string {
  return derivedId(STASH_TYPE, activeGame()?.key ?? "");
}

export function stashUuid(): string {
  return `Actor.${stashId()}`;
}

export function findStash(): StashModel | null {
  return modelOf(game.actors.get(stashId()), StashModel);
}

function makeStash(): Promise<void> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { _id: stashId(), type: STASH_TYPE, name: contentText("stash"), img: STASH_ICON, ownership };
  return inOrder(async () => {
    if (!findStash()) await createActor(data);
  });
}

export const stashOperation: Operation = { name: "stash", serve: makeStash };

async function askForStash(): Promise<void> {
  let stopWaiting = (): void => undefined;
  const arrival = new Promise<void>((resolve) => {
    stopWaiting = resolve;
  });
  const hook = Hooks.on("createActor", () => {
    if (findStash()) stopWaiting();
  });
  const timer = setTimeout(stopWaiting, PATIENCE_MS);
  try {
    await ask(stashOperation.name, "", {});
    await arrival;
  } finally {
    Hooks.off("createActor", hook);
    clearTimeout(timer);
  }
}

/** It is made on first use, which takes a GM, as players cannot make actors. */
export async function openedStash(): Promise<StashModel> {
  if (game.user.isGM) await makeStash();
  else if (!findStash() && writerIsOnline()) await askForStash();
  const stash = findStash();
  if (!stash) throw new Refusal("stashNeedsGm");
  return stash;
}

/** An emptied item is kept, out of sight, for as long as a card in the chat could be undone on it. */
export function sweepStash(): Promise<void> {
  return inOrder(async () => {
    for (const { parent, ledger, madeBy } of findStash()?.owned(GearModel) ?? []) {
      const undoable = [madeBy, ...ledger.map(({ card }) => card)].some((card) => game.messages.has(card));
      if (!undoable && storedNumber(parent, QUANTITY) === 0) await parent.delete();
    }
  });
}
