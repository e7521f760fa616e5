import type { Choice } from "../apps/field-view.ts";
import type { Phrase } from "../rules/phrase.ts";

/** What the browser filters an item by. */
export interface Facts {
  /** A sort within its subtype, named by a field of `system`. */
  kind?: { field: string; value: string; label: Phrase };
  rank?: string;
  price?: { amount: number; label: Phrase };
}

/** Gives each reason why somebody cannot take an item; none if they can. */
export type Judge = (item: Item) => Phrase[];

/** All that a game supplies to have the compendium browser. */
export interface BrowserRules {
  /** The paths inside `system` that the rest reads. An item of a pack is made from these alone. */
  fields: readonly string[];
  /** `actorField` holds the rank of a creature, in a game where they have one. */
  ranks: { label: Phrase; choices: Choice[]; actorField?: string };
  /** Of the price filter, in a game that has prices. */
  priceLabel?: Phrase;
  factsOf(item: Item): Facts;
  judgeFor(actor: Actor): Judge | Promise<Judge>;
}

/** What the browser opens on. `kind` is a value of the subtype's kind field. */
export interface Shelf {
  actor: Actor;
  type: string;
  kind?: string;
}
