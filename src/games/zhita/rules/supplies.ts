import { type Amount, type Change, QUANTITY, gain, netAmount, newItem, spend } from "../../../core/rules/changes.ts";
import { DAY, WEEK } from "../../../core/rules/time.ts";
import type { Supply } from "./gear.ts";

export interface Stack {
  uuid: string;
  supply: Supply;
  quantity: number;
}

/** A supply, and also the kind of cost that a card's offer pays with one. */
export const EGG = "egg";

/** A fresh head stands in for a dried one, and is kept for last because only it can raise Transcendence. */
export const HEADS: readonly Supply[] = ["driedHead", "freshHead"];

const SHELF_LIFE: Record<Supply, number> = { egg: WEEK, freshHead: DAY, driedHead: Infinity };

/** The moment at which something laid or killed at `since` is no longer good. */
export function goesOff(supply: Supply, since: number): number {
  return since + SHELF_LIFE[supply];
}

/** One of the first of `supplies` that is left once the `owed` prices are paid. */
export function payWith(stacks: readonly Stack[], supplies: readonly Supply[], owed: readonly Change[]): Amount | null {
  const stack = supplies
    .flatMap((supply) => stacks.filter((each) => each.supply === supply))
    .find(({ uuid, quantity }) => quantity + netAmount(owed, uuid, QUANTITY) > 0);
  return stack ? spend(stack.uuid) : null;
}

/** Takes eggs from the stacks in their order. Null if there are too few. */
export function payEggs(stacks: readonly Stack[], count: number): Amount[] | null {
  const prices: Amount[] = [];
  let owed = count;
  for (const { uuid, quantity } of stacks.filter(({ supply }) => supply === "egg")) {
    const taken = Math.min(quantity, owed);
    if (taken > 0) prices.push(spend(uuid, taken));
    owed -= taken;
  }
  return owed > 0 ? null : prices;
}

export function countOf(stacks: readonly Stack[], supplies: readonly Supply[]): number {
  return stacks.filter((stack) => supplies.includes(stack.supply)).reduce((sum, stack) => sum + stack.quantity, 0);
}

/** A card gives `count` of a new item, whose `data` has a quantity of 0. Undo takes it away again. */
export function acquire(card: string, actor: string, name: string, data: object, count = 1): Amount {
  const { uuid, creates } = newItem(card, actor, name, data);
  return { ...gain(uuid, QUANTITY, count), creates };
}
