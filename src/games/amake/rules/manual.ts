import type { Row } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";

/** The topics of the rules window. Each has a text for what the book says, for the house rules, or for both. */
export const TOPICS = {
  tone: ["book"],
  dice: ["book", "house"],
  opposed: ["house"],
  traits: ["book", "house"],
  passions: ["book", "house"],
  willpower: ["book"],
  sanity: ["book", "house"],
  health: ["book"],
  clock: ["book", "house"],
  attacks: ["house"],
  healing: ["house"],
  supernatural: ["book", "house"],
  building: ["book", "house"],
} as const;

/** Marks a card that runs on rules which are not the book's. */
export function houseStamp(topic: keyof typeof TOPICS): Row {
  return { type: "drawn", partial: "amake-stamp", view: { topic: say(`amake.manual.${topic}.title`) } };
}
