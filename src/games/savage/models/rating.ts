import { type NumberOf, whole } from "../../../core/models/fields.ts";
import { RATINGS } from "../rules/traits.ts";

export function ratingField(initial: number): NumberOf {
  return whole(initial, Math.min(initial, ...RATINGS), Math.max(...RATINGS));
}
