import { text } from "../../../core/platform/text.ts";
import { type Character, traitName } from "../rules/advances.ts";
import { ATTRIBUTES, dieText } from "../rules/traits.ts";

/** A character's attributes, or else their trained skills, each with its die. */
export function diceList({ ratings }: Character, attributes: boolean): string[] {
  return Object.entries(ratings)
    .filter(([key, rating]) => rating > 0 && ATTRIBUTES.some((each) => each === key) === attributes)
    .map(([key, rating]) => `${text(traitName(key))} ${dieText(rating)}`);
}
