import { type Phrase, say } from "../../../core/rules/phrase.ts";

/** In the book's order. Each is also the key of its feature. */
export const MOVEMENTS = ["red", "white", "green", "black"] as const;
export type Movement = (typeof MOVEMENTS)[number];

export const SUITS: Record<Movement, string> = { red: "♦", white: "♥", green: "♣", black: "♠" };

/** The faces of the colour die, from 1. */
export const COLOUR_DIE: readonly Movement[] = ["white", "red", "green", "black"];

export const SOCIAL_ORIGINS = [
  "bourgeois",
  "nobleman",
  "declasse",
  "tribesman",
  "intellectual",
  "cossack",
  "townsman",
  "proletarian",
  "peasant",
  "foreigner",
] as const;

export function movementName(movement: Movement): Phrase {
  return say(`odessa.movement.${movement}`);
}

export function originName(origin: string): Phrase {
  return SOCIAL_ORIGINS.some((each) => each === origin) ? say(`odessa.origin.${origin}`) : origin;
}
