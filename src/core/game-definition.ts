import type { ActorPresenter } from "./apps/actor-presenter.ts";
import type { GameActorSheet } from "./apps/actor-sheet.ts";
import type { ItemPresenter } from "./apps/item-presenter.ts";
import type { GameItemSheet } from "./apps/item-sheet.ts";
import type { BrowserRules } from "./browser/definition.ts";
import type { Chapter, Condition } from "./chapter.ts";
import type { ActorModel } from "./models/actor.ts";
import type { ItemModel } from "./models/item.ts";
import type { TurnOrderModel } from "./models/turn-order.ts";
import type { Piles } from "./modules/item-piles.ts";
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
}

interface Presenters {
  actors: Record<string, new (sheet: GameActorSheet) => ActorPresenter>;
  items: Record<string, new (sheet: GameItemSheet) => ItemPresenter>;
}

/** The bulk of a game, which a world loads only if it plays that game or shows something of it. */
export interface Gameplay {
  chapters: Chapter[];
  /** By subtype. */
  presenters: Presenters;
  /** The folders of `templates/` whose partials it uses, besides the core's. */
  partials: string[];
  openTurns(): void;
  party: PartyRules;
  browser: BrowserRules;
}

/** What Foundry needs of a game in `init`, which it does not wait for. All four are in the script that loads first. */
export interface GameDefinition {
  key: string;
  img: string;
  actors: Record<string, Subtype<ActorModel>>;
  items: Record<string, Subtype<ItemModel>>;
  turnOrder: TurnOrder;
  conditions: Condition[];
  houseRules?: { register(): void };
  /** What its tokens' bars can show, where that is not stored data. */
  tracked?: { bar: string[]; value: string[] };
  piles: Piles;
  /** Given to new scenes. */
  grid: { type: number; distance: number; units: string };
  /** The subject of the pack whose actors the welcome window deals to players. */
  heroPack: string;
  /** The subtype of the players' characters. */
  heroType: string;
  /** The key of a plain bestiary creature, one cell wide and with an attack, that the self-check fights with. */
  sampleFoe: string;
  load(): Promise<Gameplay>;
}
