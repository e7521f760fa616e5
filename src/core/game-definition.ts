import type { ActionKind } from "./actions/kind.ts";
import type { ActorModel } from "./models/actor.ts";
import type { ItemModel } from "./models/item.ts";
import type { TurnOrderModel } from "./models/turn-order.ts";
import type { ModelClass } from "./platform/casts.ts";
import type { Operation } from "./platform/requests.ts";

export interface Subtype<Model> {
  model: ModelClass<Model>;
  sheet: object;
  /** The picture of a newly made one. */
  img: string;
}

export interface Condition {
  key: string;
  img: string;
  /** Covers the token and marks its combatant as defeated. */
  defeats?: boolean;
}

export interface TurnOrder {
  /** The Combat subtype. */
  type: string;
  model: ModelClass<TurnOrderModel>;
  operations: Operation[];
  openWindow(): void;
}

/** All that the core knows of a game. */
export interface GameDefinition {
  key: string;
  img: string;
  actors: Record<string, Subtype<ActorModel>>;
  items: Record<string, Subtype<ItemModel>>;
  conditions: Condition[];
  actions: ActionKind[];
  turnOrder: TurnOrder;
  /** Given to new scenes. */
  grid: { type: number; distance: number; units: string };
  /** The subject of the pack whose actors the welcome window deals to players. */
  heroPack: string;
  /** Template partials, by the name that other templates call them. */
  partials: Record<string, string>;
}
