import { type Amount, type Change, QUANTITY, netAmount, spend } from "../../../core/rules/changes.ts";
import type { Supply } from "./gear.ts";

export interface Stack {
  uuid: string;
  supply: Supply;
  quantity: number;
}

/** A fresh head stands in for a dried one, and is kept for last because only it can raise Transcendence. */
export const HEADS: readonly Supply[] = ["driedHead", "freshHead"];

/** One of the first of `supplies` that is left once the `owed` prices are paid. */
export function payWith(stacks: readonly Stack[], supplies: readonly Supply[], owed: readonly Change[]): Amount | null {
  const stack = supplies
    .flatMap((supply) => stacks.filter((each) => each.supply === supply))
    .find(({ uuid, quantity }) => quantity + netAmount(owed, uuid, QUANTITY) > 0);
  return stack ? spend(stack.uuid) : null;
}

export function countOf(stacks: readonly Stack[], supplies: readonly Supply[]): number {
  return stacks.filter((stack) => supplies.includes(stack.supply)).reduce((sum, stack) => sum + stack.quantity, 0);
}
