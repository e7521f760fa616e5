import { CardModel } from "../models/card.ts";
import { type Data, updateDocument } from "../platform/casts.ts";
import type { Change } from "../rules/changes.ts";
import { wantedBy } from "../rules/outcome.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { kindOf } from "./read.ts";
import { settle } from "./settle.ts";

/** A card as it stands now. Its model is looked up afresh after each wait, as an update may replace it. */
export function cardOf(id: string): CardModel {
  const system = game.messages.get(id)?.system;
  if (!(system instanceof CardModel)) throw new Refusal("cardGone");
  return system;
}

export function wantedOf(record: ActionRecord): Change[] {
  return wantedBy(record, kindOf(record.intent.kind).resolve(record));
}

/** What it costs, leaving out what it does. */
export function pricesOf(record: ActionRecord): Change[] {
  return wantedOf({ ...record, status: "held" });
}

/** Stores a record before anything is done about it, so that whoever comes next can finish the work. */
export async function storeRecord(record: ActionRecord, also: Data): Promise<void> {
  const card = cardOf(record.id);
  const touched = [...new Set([...card.touched, ...wantedOf(record).map((change) => change.uuid)])];
  await updateDocument(card.parent, { "system.json": JSON.stringify(record), "system.touched": touched, ...also });
}

export async function settleCard(id: string, stillMine: () => void): Promise<void> {
  const { record, touched } = cardOf(id);
  await settle(id, touched, wantedOf(record), stillMine);
}
