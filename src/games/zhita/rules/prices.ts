import { priceOf } from "./gear.ts";

/** On the Coast two identical items cost as much as one of the next Technical Complexity. Null if that is not sold. */
export function pairPrice(complexity: number): number | null {
  return priceOf(complexity) === null ? null : priceOf(complexity + 1);
}
