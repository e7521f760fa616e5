import { emptyModel } from "../platform/casts.ts";

/** A game's way of ordering turns. The buttons of Foundry's own tracker are handed to it. */
export abstract class TurnOrderModel extends emptyModel<Combat>() {
  abstract start(): Promise<void>;
  abstract nextTurn(): Promise<void>;
  abstract previousTurn(): Promise<void>;
  abstract nextRound(): Promise<void>;
  abstract previousRound(): Promise<void>;
  /** Lower ranks come first in the tracker. */
  abstract rankOf(combatant: Combatant): number;
}
