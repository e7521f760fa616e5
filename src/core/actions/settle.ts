import { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import { createItem, updateDocument } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { changeable, modelOf, storedNumber, worldActor } from "../platform/lookup.ts";
import { type Change, QUANTITY, amountsIn, netAmount } from "../rules/changes.ts";
import { type Books, bearsMarkOf, pathsAtStake, pruned, settled } from "../rules/ledger.ts";
import { Refusal } from "../rules/phrase.ts";
import { showConditions } from "./conditions.ts";

function booksOf(document: Actor | Item, card: string, wanted: readonly Change[]): Books | null {
  const model = document.system;
  if (!(model instanceof ActorModel) && !(model instanceof ItemModel)) return null;
  const paths = pathsAtStake(model.ledger, card, wanted);
  return {
    uuid: document.uuid,
    ledger: model.ledger,
    holdings: model instanceof ActorModel ? model.holdings : [],
    values: Object.fromEntries(paths.map((path) => [path, storedNumber(document, path)])),
  };
}

async function createdFor(card: string, wanted: readonly Change[]): Promise<Item | undefined> {
  const [creates] = wanted.flatMap((change) => ("creates" in change && change.creates ? [change.creates] : []));
  const owner = creates && worldActor(creates.actor);
  if (!creates || !owner?.isOwner) return undefined;
  const data = foundry.utils.mergeObject(creates.data, { system: { madeBy: card } }, { inplace: false });
  return createItem(owner, { ...data, _id: creates.id });
}

/** What a later card added to an emptied item comes back when the card that took it is undone, so the item must stay. */
function isStockedByOthers({ ledger }: Books): boolean {
  return ledger.some(({ amounts }) => amounts.some(({ path, wanted }) => path === QUANTITY && wanted > 0));
}

/** The numbers and the record of changing them go in one update, so a GM who drops out loses and doubles nothing. */
async function settleDocument(uuid: string, card: string, wanted: readonly Change[]): Promise<void> {
  const document = changeable(uuid) ?? (await createdFor(card, wanted));
  const before = document?.isOwner ? booksOf(document, card, wanted) : null;
  if (!document || !before) return;

  const after = settled(
    pruned(before, (id) => game.messages.has(id)),
    card,
    wanted,
  );
  if (JSON.stringify(after) !== JSON.stringify(before)) {
    const holdings = document instanceof Actor ? { "system.holdings": after.holdings } : {};
    await updateDocument(document, { ...after.values, "system.ledger": after.ledger, ...holdings });
  }
  if (document instanceof Actor) await showConditions(document);
  else if (
    modelOf(document, ItemModel)?.madeBy === card &&
    wanted.length === 0 &&
    storedNumber(document, QUANTITY) === 0 &&
    !isStockedByOthers(after)
  ) {
    await document.delete();
  }
}

/**
 * Every write is a trip to the server, so a blast settles its unlinked tokens side by side. What lives in one token's
 * delta stays in order, and so do the world's actors, which can share wounds.
 */
function lanesOf(uuids: readonly string[]): string[][] {
  const lanes = new Map<string, string[]>();
  for (const uuid of uuids) {
    const [token = ""] = /^Scene\.\w+\.Token\.\w+/.exec(uuid) ?? [];
    lanes.set(token, [...(lanes.get(token) ?? []), uuid]);
  }
  return [...lanes.values()];
}

/**
 * Brings each touched document that this user may change to what the card wants of it.
 * `stillMine` throws if the work has passed to somebody else meanwhile.
 */
export async function settle(
  card: string,
  touched: readonly string[],
  wanted: readonly Change[],
  stillMine: () => void,
): Promise<void> {
  const settleInTurn = async (uuids: readonly string[]): Promise<void> => {
    for (const uuid of uuids) {
      stillMine();
      await settleDocument(
        uuid,
        card,
        wanted.filter((change) => change.uuid === uuid),
      );
    }
  };
  await inOrder(async () => {
    const results = await Promise.allSettled(lanesOf(touched).map(settleInTurn));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  });
}

/**
 * Settling takes back whatever stands under a card's id. So a player's card may not come upon that id on a document
 * of somebody else's: it would be that of a deleted card, of a condition set by hand, or of the card before an edit.
 */
export function assertUnmarked({ id, author }: ChatMessage, uuids: readonly string[]): void {
  if (!id || !author || author.isGM) return;
  for (const document of uuids.flatMap((uuid) => changeable(uuid) ?? [])) {
    const books = document.testUserPermission(author, "OWNER") ? null : booksOf(document, id, []);
    if (books && (bearsMarkOf(books, id) || modelOf(document, ItemModel)?.madeBy === id))
      throw new Refusal("cardAltered");
  }
}

/** Stops a card from taking more of an item than is left, which would be a free reroll or a copied item. */
export function assertAffordable(before: readonly Change[], after: readonly Change[]): void {
  for (const { uuid } of amountsIn([...before, ...after]).filter((amount) => amount.path === QUANTITY)) {
    const difference = netAmount(after, uuid, QUANTITY) - netAmount(before, uuid, QUANTITY);
    if (difference >= 0) continue;
    const item = changeable(uuid);
    if (!item) throw new Refusal("itemGone");
    if (storedNumber(item, QUANTITY) + difference < 0) throw new Refusal("notEnough", { name: item.name });
  }
}
