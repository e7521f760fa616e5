import type { Condition } from "../chapter.ts";
import { gameConditions } from "../games.ts";
import { untilPlaying } from "../loading.ts";
import { type Data, withFields } from "../platform/casts.ts";
import { report } from "../platform/notify.ts";
import { untilWorldChanges, worldChanged } from "../platform/revision.ts";
import { type Amount, type Change, type Lift, UNTIL } from "../rules/changes.ts";
import type { Holding } from "../rules/ledger.ts";
import type { Phrase } from "../rules/phrase.ts";
import { entryModel } from "./entry.ts";
import { choice, group, list, plainText } from "./fields.ts";

/** Its items' models by class. Each row of a sheet asks for several classes, which would take time by the square of the items. */
const ownedOf = untilWorldChanges(({ parent }: ActorModel): Map<unknown, unknown[]> => {
  const sorted = parent.items.contents.toSorted((a, b) => a.sort - b.sort);
  return new Map([[Object, sorted.map(({ system }) => system)]]);
});

/** What the core asks of every game's actors. */
export abstract class ActorModel extends withFields(entryModel<Actor>(), () => ({
  holdings: list(
    group({
      condition: plainText(),
      source: plainText(),
      liftedBy: list(plainText()),
      until: choice(UNTIL, ""),
      other: plainText(),
      detail: plainText(),
    }),
  ),
})) {
  /** Whether players who do not own it are kept from its numbers. */
  abstract get secret(): boolean;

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

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    worldChanged();
  }

  /** Foundry awaits this before the hooks by which the game's chapters complete an update and follow it up. */
  override async _preUpdate(changes: object, options: object, user: User): Promise<boolean | void> {
    try {
      await untilPlaying();
    } catch (error) {
      report(error);
      return false;
    }
    return super._preUpdate(changes, options, user);
  }

  /** The conditions of this world's game that it has. */
  get conditions(): Condition[] {
    return gameConditions().filter(({ key }) => this.parent.statuses.has(key));
  }

  /** Whether it is past acting, or defending its belongings. */
  get helpless(): boolean {
    return this.conditions.some((condition) => condition.down);
  }

  /** Whether an item that this card made for it cannot leave it. */
  binds(_madeBy: string): boolean {
    return false;
  }

  /** The sources that keep a condition on it. */
  holdingsOf(condition: string): Holding[] {
    return this.holdings.filter((each) => each.condition === condition && each.liftedBy.length === 0);
  }

  /** The change that ends a condition as it stands now, or only the sources of it that `which` picks. */
  lifting(condition: string, which: (holding: Holding) => boolean = () => true): Lift {
    const sources = this.holdingsOf(condition)
      .filter(which)
      .map(({ source }) => source);
    return { type: "lift", uuid: this.parent.uuid, condition, sources };
  }

  /** Its items that have a model of the given class, in the sheet's order. */
  owned<Model>(model: abstract new (...args: never[]) => Model): Model[] {
    const byClass = ownedOf(this);
    const candidates = byClass.get(model) ?? byClass.get(Object) ?? [];
    const found = candidates.filter((system): system is Model => system instanceof model);
    byClass.set(model, found);
    return [...found];
  }
}
