import type { BrowserRules } from "./browser/definition.ts";
import type { Chapter } from "./chapter.ts";
import type { ActorModel } from "./models/actor.ts";
import type { ItemModel } from "./models/item.ts";
import type { TurnOrderModel } from "./models/turn-order.ts";
import type { PartyRules } from "./party/definition.ts";
import type { ModelClass } from "./platform/casts.ts";

export interface Subtype<Model> {
  model: ModelClass<Model>;
  sheet: object;
  /** The picture of a newly made one. */
  img: string;
}

export interface TurnOrder {
  /** The Combat subtype. */
  type: string;
  model: ModelClass<TurnOrderModel>;
  openWindow(): void;
}

/** All that the core knows of a game. */
export interface GameDefinition {
  key: string;
  img: string;
  actors: Record<string, Subtype<ActorModel>>;
  items: Record<string, Subtype<ItemModel>>;
  chapters: Chapter[];
  turnOrder: TurnOrder;
  /** Given to new scenes. */
  grid: { type: number; distance: number; units: string };
  /** The subject of the pack whose actors the welcome window deals to players. */
  heroPack: string;
  /** The subtype of the players' characters. */
  heroType: string;
  /** Each of these is loaded when its window first opens. */
  party(): Promise<PartyRules>;
  browser(): Promise<BrowserRules>;
  /** The key of a plain bestiary creature, one cell wide and with an attack, that the self-check fights with. */
  sampleFoe: string;
}
