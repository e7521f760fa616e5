import { Dealer } from "../../../core/rules/dealer.ts";
import type { Character } from "./advances.ts";
import { type BoughtDice, HIGHEST_DIE, raised } from "./creation.ts";
import { type Attribute, UNTRAINED } from "./traits.ts";

/** Deals the dice of a draft. */
export abstract class TraitDealer<Draft extends BoughtDice> extends Dealer<Draft> {
  /** The dice as they stand before any advance, those given for free among them. */
  protected abstract get ratings(): Character["ratings"];

  raiseAttribute(keys: readonly Attribute[]): boolean {
    return this.#raise("attributes", keys);
  }

  raiseSkill(keys: readonly string[]): boolean {
    return this.#raise("skills", keys);
  }

  #raise(group: keyof BoughtDice, keys: readonly string[]): boolean {
    const { ratings, draft } = this;
    const open = keys
      .map((key) => ({ key, die: raised(ratings[key] ?? UNTRAINED) }))
      .filter(({ die }) => die <= HIGHEST_DIE);
    return this.deal(open.map(({ key, die }) => ({ ...draft, [group]: { ...draft[group], [key]: die } })));
  }
}
