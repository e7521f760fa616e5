/** A stored number goes up or down, as far as its limits let it. */
export interface Amount {
  type: "amount";
  uuid: string;
  path: string;
  delta: number;
  min: number;
  max: number | null;
  /** A price is paid even while the card's other changes wait for the GM, so a reroll is never free. */
  price?: boolean;
  /** The item to create, at an amount of zero, if `uuid` does not exist yet. */
  creates?: { actor: string; id: string; data: object };
}

/** The card becomes one of the sources that keep a condition on an actor. */
export interface Hold {
  type: "hold";
  uuid: string;
  condition: string;
}

/** The named sources stop keeping a condition. Sources that came later are left alone. */
export interface Lift {
  type: "lift";
  uuid: string;
  condition: string;
  sources: string[];
}

/** A difference that a card wants on a document; never a snapshot, so that undo leaves later changes standing. */
export type Change = Amount | Hold | Lift;

export const QUANTITY = "system.quantity";

export function gain(uuid: string, path: string, delta: number, max: number | null = null): Amount {
  return { type: "amount", uuid, path, delta, min: 0, max };
}

/** Uses up some of a stack of items. */
export function spend(item: string, count = 1): Amount {
  return { ...gain(item, QUANTITY, -count), price: true };
}

export function amountsIn(changes: readonly Change[]): Amount[] {
  return changes.filter((change) => change.type === "amount");
}

/** The net difference wanted on one number. */
export function netAmount(changes: readonly Change[], uuid: string, path: string): number {
  return amountsIn(changes)
    .filter((amount) => amount.uuid === uuid && amount.path === path)
    .reduce((net, amount) => net + amount.delta, 0);
}
