import { type Data, withFields } from "../platform/casts.ts";
import type { Amount, Change } from "../rules/changes.ts";
import type { Phrase } from "../rules/phrase.ts";
import { entryModel } from "./entry.ts";
import { group, list, plainText } from "./fields.ts";

/** What the core asks of every game's actors. */
export abstract class ActorModel extends withFields(entryModel<Actor>(), () => ({
  holdings: list(group({ condition: plainText(), source: plainText(), liftedBy: list(plainText()) })),
})) {
  /** Whether players who do not own it are kept from its numbers. */
  abstract get secret(): boolean;

  /** Whether it is past defending its belongings. */
  abstract get helpless(): boolean;

  /** Its token's width and height in cells. */
  abstract get cells(): number;

  /** Conditions that follow from its numbers, and end when those change. */
  abstract impliedConditions(): string[];

  /** One payment of a kind of cost, on top of what is `owed` already; null if it cannot pay. */
  abstract price(cost: string, owed: readonly Change[]): Amount | null;

  /** What such a payment is called, as in "a head". */
  abstract priceName(cost: string): Phrase;

  /** The prototype token of a newly made actor. */
  abstract newToken(): Data;

  /** Its items that have a model of the given class, in the sheet's order. */
  owned<Model>(model: abstract new (...args: never[]) => Model): Model[] {
    const items = this.parent.items.contents.toSorted((a, b) => a.sort - b.sort);
    return items.flatMap(({ system }) => (system instanceof model ? [system] : []));
  }
}
