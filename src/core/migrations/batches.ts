/** The writes that store what has been migrated in memory. Each marks its documents, so none is written twice. */
import { CardModel } from "../models/card.ts";
import { type Data, replacing, rewriteDocuments } from "../platform/casts.ts";
import { modelOf, storedValue } from "../platform/lookup.ts";
import { SYSTEM_ID } from "../system.ts";
import { CURRENT_FORMAT } from "./history.ts";
import { MIGRATED_DOCUMENTS } from "./migration.ts";
import { hasSteps, migrateSystem } from "./on-load.ts";

const BATCH_SIZE = 100;
const MARK = `flags.${SYSTEM_ID}.format`;

type TypedDocument = Actor | Item | ChatMessage | Combat;
type Stored = TypedDocument | TokenDocument;

/** Makes one write, and gives the names of the documents that Foundry would not take. */
export type Batch = () => Promise<string[]>;

/** It may have been deleted since, or written by another tab. A pack holds only the entries loaded lately. */
function isWaiting(document: Stored): boolean {
  const exists = document.inCompendium || document.collection?.has(document.id ?? "") === true;
  return exists && storedValue(document, MARK) !== CURRENT_FORMAT;
}

function isDue(document: TypedDocument): boolean {
  return MIGRATED_DOCUMENTS.some((name) => name === document.documentName && hasSteps(name, document.type));
}

function copyOf(document: Stored, path: string): Data {
  const value = storedValue(document, path);
  return typeof value === "object" ? foundry.utils.deepClone({ ...value }) : {};
}

/** `system` is replaced whole: a merge would leave the old fields in the database. */
function rewritten(document: TypedDocument): Data {
  // A GM's write would hide that a player edited the card last, so it goes back to be read.
  const unread = modelOf(document, CardModel)?.lastWrittenByPlayer && { stage: "draft" };
  return replacing("system", { ...copyOf(document, "system"), ...unread });
}

/** A token stores only how its actor differs, and no model reads that part by itself. */
function rewrittenDelta(token: TokenDocument): Data {
  const system = copyOf(token, "delta.system");
  migrateSystem("Actor", token.actor?.type ?? "", system);
  return { delta: replacing("system", system) };
}

/** The documents are of one collection. */
function batchesOf<Each extends Stored>(documents: Each[], changesOf: (document: Each) => Data): Batch[] {
  const unmarked = documents.filter(isWaiting);
  return Array.from({ length: Math.ceil(unmarked.length / BATCH_SIZE) }, (_, index) => async () => {
    const batch = unmarked.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE).filter(isWaiting);
    const saved = await rewriteDocuments(batch.map((each) => [each, { ...changesOf(each), [MARK]: CURRENT_FORMAT }]));
    return batch.filter((each) => !saved.includes(each.id) && isWaiting(each)).map((each) => each.name ?? each.uuid);
  });
}

export function documentBatches(documents: TypedDocument[]): Batch[] {
  const items = documents.flatMap((each) => (each instanceof Actor ? documentBatches(each.items.contents) : []));
  return [...batchesOf(documents.filter(isDue), rewritten), ...items];
}

/** The other items only show through from the world's actor, and writing them would cut them off from it. */
function ownItems(token: TokenDocument): Item[] {
  const stored = storedValue(token, "delta.items");
  const ids = new Set(Array.isArray(stored) ? stored.map((item: { _id?: unknown }) => item._id) : []);
  return token.actor?.items.filter(({ id }) => ids.has(id)) ?? [];
}

export function sceneBatches(scene: Scene): Batch[] {
  const tokens = scene.tokens.filter((token) => !token.actorLink);
  const due = tokens.filter(({ actor }) => actor && isDue(actor));
  return [...batchesOf(due, rewrittenDelta), ...tokens.flatMap((token) => documentBatches(ownItems(token)))];
}
