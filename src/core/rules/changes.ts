import { derivedId } from "./ids.ts";

/** An item that a card makes. Its id is derived, so making it twice makes one. */
export interface NewItem {
  actor: string;
  id: string;
  data: object;
}

/** When a condition ends by itself: as its bearer's next turn starts or ends, or with the fight. Blank is never. */
export const UNTIL = ["", "turnStart", "turnEnd", "fightEnd"] as const;
export type Until = (typeof UNTIL)[number];

/** What one source of a condition knows beyond its name. */
export interface HoldDetails {
  until?: Until;
  /** The UUID of the other actor in it, such as who holds the victim. */
  other?: string;
  /** Whatever else the condition's rules need. */
  detail?: string;
}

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
  /** The item to create, at an amount of zero, if `uuid` does not exist yet. Undo removes it again. */
  creates?: NewItem;
}

/** The card becomes one of the sources that keep a condition on an actor. */
export interface Hold extends HoldDetails {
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
  /** The condition was used up by the roll, so it ends even while the card waits for the GM. */
  price?: boolean;
}

/** An item, such as an injury, exists for as long as the card wants it. */
export interface Grant {
  type: "grant";
  uuid: string;
  creates: NewItem;
}

/** A difference that a card wants on a document; never a snapshot, so that undo leaves later changes standing. */
export type Change = Amount | Hold | Lift | Grant;

export const QUANTITY = "system.quantity";

export function gain(uuid: string, path: string, delta: number, max: number | null = null): Amount {
  return { type: "amount", uuid, path, delta, min: 0, max };
}

/** `name` tells apart the items that one card makes for one actor. */
export function newItem(card: string, actor: string, name: string, data: object): { uuid: string; creates: NewItem } {
  const id = derivedId("created", card, actor, name);
  return { uuid: `${actor}.Item.${id}`, creates: { actor, id, data } };
}

export function grant(card: string, actor: string, name: string, data: object): Grant {
  return { type: "grant", ...newItem(card, actor, name, data) };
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
