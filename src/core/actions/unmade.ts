/** An item can be put on somebody as a copy, as a net is. That cannot outlast the card that made the item. */
import { CardModel } from "../models/card.ts";
import { ItemModel } from "../models/item.ts";
import { changeable, modelOf } from "../platform/lookup.ts";
import { type Change, QUANTITY, netAmount } from "../rules/changes.ts";
import type { ActionRecord } from "../rules/record.ts";
import { cardOf, wantedOf } from "./card-store.ts";
import { isVouched } from "./vouched.ts";

function standingOn(item: string): [card: string, wanted: Change[]][] {
  return game.messages.contents.flatMap((message): [string, Change[]][] => {
    const card = modelOf(message, CardModel) && isVouched(message) ? cardOf(message.id) : null;
    return card?.touched.includes(item) && !card.refusal ? [[message.id, wantedOf(card.record)]] : [];
  });
}

function usersOf(item: string): string[] {
  const cards = standingOn(item);
  const putsOn = (change: Change): boolean => change.type === "hold" && change.other === item;
  const snares = cards.filter(([, wanted]) => wanted.some(putsOn)).map(([card]) => card);
  const frees = (change: Change): boolean =>
    change.type === "lift" && change.sources.some((source) => snares.includes(source));
  const returns = cards.filter(([, wanted]) => wanted.some(frees) && netAmount(wanted, item, QUANTITY) > 0);
  return [...returns.map(([card]) => card), ...snares];
}

/** The cards that put on somebody an item which this card no longer makes, and those that gave it back. */
export function usersOfUnmade(record: ActionRecord): string[] {
  const { id } = record;
  const { touched } = cardOf(id);
  const made = touched.filter((uuid) => modelOf(changeable(uuid), ItemModel)?.madeBy === id);
  const wanted = made.length > 0 ? wantedOf(record) : [];
  const users = made.filter((uuid) => !wanted.some((change) => change.uuid === uuid)).flatMap(usersOf);
  return game.messages.contents.flatMap((message) => (users.includes(message.id) ? message.id : [])).toReversed();
}
