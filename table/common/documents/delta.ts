/** An unlinked token's actor is the world actor with the token's delta laid over it. */
import { applyChanges } from "../utils/merge.ts";
import { type Data, dataOf, deepClone, recordsOf } from "../utils/objects.ts";

export const DELTA_COLLECTIONS = ["items", "effects"];

function mergeCollection(base: Data[], delta: Data[]): Data[] {
  const byId = new Map([...base, ...delta].map((source) => [source._id, source]));
  return [...byId.values()].filter((source) => !source._tombstone);
}

/** The synthetic actor's source. A key deleted from the delta shows the base's value again. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = { ...base };
  for (const key of DELTA_COLLECTIONS) actor[key] = mergeCollection(recordsOf(base[key]), recordsOf(delta[key]));
  const { name, type, img, system, ownership, flags } = delta;
  const overrides = Object.entries({ name, type, img, system, ownership, flags }).filter(([, value]) => value !== null);
  return applyChanges(deepClone(actor), dataOf(Object.fromEntries(overrides)));
}

/** Makes the delta hold `source` whole, so that later edits to the base's copy no longer show. */
export function adoptInDelta(delta: Data, collection: string, source: Data): void {
  const entries = recordsOf(delta[collection]);
  const index = entries.findIndex(({ _id }) => _id === source._id);
  delta[collection] = index < 0 ? [...entries, source] : entries.with(index, source);
}

export function removeFromDelta(delta: Data, base: Data, collection: string, id: string): void {
  delta[collection] = recordsOf(delta[collection]).filter(({ _id }) => _id !== id);
  const inherited = recordsOf(base[collection]).some(({ _id }) => _id === id);
  if (inherited) adoptInDelta(delta, collection, { _id: id, _tombstone: true });
}
