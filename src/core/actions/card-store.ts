import { CardModel } from "../models/card.ts";
import type { Audience } from "../platform/audience.ts";
import { modelOf } from "../platform/lookup.ts";
import type { Change } from "../rules/changes.ts";
import { wantedBy } from "../rules/outcome.ts";
import { Refusal } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { kindOf } from "./read.ts";
import { assertUnmarked, settle } from "./settle.ts";
import { type CardData, VOUCHING, beforeMeddling, dataOf, isVouched } from "./vouched.ts";

/** A card as it stands now, less what its author has done to it behind the writer's back. Look it up after each wait. */
export function cardOf(id: string): CardModel {
  const card = modelOf(game.messages.get(id), CardModel);
  if (!card) throw new Refusal("cardGone");
  const stored = beforeMeddling(card.parent);
  return stored ? card.clone(stored) : card;
}

/** For the writer's steps after reading it. Between two, its author could delete it and post another under its id. */
export function vouchedCard(id: string): CardModel {
  const card = cardOf(id);
  if (game.user.isGM && !isVouched(card.parent)) throw new Refusal("cardGone");
  return card;
}

/** A player's card is vouched for by the write that accepts or refuses it, which is the one to set `refusal`. */
export async function writeCard(id: string, changes: Partial<CardData>, audience?: Audience): Promise<void> {
  const card = changes.refusal === undefined ? vouchedCard(id) : cardOf(id);
  const whole = game.user.isGM && !card.parent.author?.isGM;
  const system: object = whole ? dataOf({ ...dataOf(card), ...changes }) : changes;
  await card.parent.update({ system, ...audience }, whole ? { ...VOUCHING } : {});
}

export function wantedOf(record: ActionRecord): Change[] {
  return wantedBy(record, kindOf(record.intent.kind).resolve(record));
}

/** What it costs, leaving out what it does. */
export function pricesOf(record: ActionRecord): Change[] {
  return wantedOf({ ...record, status: "held" });
}

/** Stores a record before anything is done about it, so that whoever comes next can finish the work. */
export async function storeRecord(
  record: ActionRecord,
  also: Partial<CardData> = {},
  audience?: Audience,
): Promise<void> {
  const card = cardOf(record.id);
  const before = also.touched ?? card.touched;
  const touched = [...new Set([...before, ...wantedOf(record).map((change) => change.uuid)])];
  assertUnmarked(card.parent, touched.slice(before.length));
  await writeCard(record.id, { ...also, json: JSON.stringify(record), touched }, audience);
}

/** An item that a redo makes afresh has lost what later cards did to it, so they do it again. */
async function settleOnMade(id: string, wanted: readonly Change[], stillMine: () => void): Promise<void> {
  const made = wanted.flatMap((change) => ("creates" in change && change.creates ? change.uuid : []));
  if (made.length === 0) return;
  for (const message of game.messages.contents) {
    if (message.id === id || !modelOf(message, CardModel) || !game.messages.has(message.id)) continue;
    const card = cardOf(message.id);
    const touched = made.filter((uuid) => card.touched.includes(uuid));
    if (touched.length > 0 && isVouched(message) && card.stage !== "draft" && !card.refusal)
      await settle(message.id, touched, wantedOf(card.record), stillMine);
  }
}

export async function settleCard(id: string, stillMine: () => void): Promise<void> {
  const { record, touched } = vouchedCard(id);
  const wanted = wantedOf(record);
  await settle(id, touched, wanted, stillMine);
  await settleOnMade(id, wanted, stillMine);
}

/** Ids of the GM's automatic cards can be foreseen, and a player's message under one must not stand in for it. */
export async function isPosted(id: string): Promise<boolean> {
  const message = game.messages.get(id);
  if (game.user.isGM && message?.author?.isGM === false) await message.delete();
  return game.messages.has(id);
}
