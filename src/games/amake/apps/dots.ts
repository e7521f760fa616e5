import type { Phrase } from "../../../core/rules/phrase.ts";
import { DOT, HUMAN_LIMIT, MAX_RATING, STEP } from "../rules/traits.ts";

/** A rating, as the `amake-dots` partial draws it. */
export interface Dots {
  value: number;
  max: number;
  dots: ("full" | "half" | "empty")[];
  /** Ten smaller dots in place of five. */
  long: boolean;
  /** Where a click on the dots is saved, in edit mode. */
  control: { path: string; label: Phrase } | null;
}

export function dotsOf(value: number, control: Dots["control"] = null, limit = HUMAN_LIMIT): Dots {
  const max = value > HUMAN_LIMIT ? MAX_RATING : limit;
  const dots = Array.from({ length: max / DOT }, (_, index) => {
    const filled = value - index * DOT;
    return filled >= DOT ? "full" : filled >= STEP ? "half" : "empty";
  });
  return { value, max, dots, long: max > HUMAN_LIMIT, control };
}

/** A row of boxes, as the `amake-boxes` partial draws it. `stored` turns a count of filled boxes into the number saved. */
export function boxesOf(
  field: string,
  label: Phrase,
  filled: number,
  max: number,
  stored = (count: number) => count,
): object {
  const boxes = Array.from({ length: max }, (_, index) => {
    const number = index + 1;
    // A click on the last filled box empties it.
    return { number, on: number <= filled, value: stored(number === filled ? index : number) };
  });
  return { field, label, filled, max, boxes };
}
