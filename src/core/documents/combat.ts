import { allGames, openTurns } from "../games.ts";
import { loadGame, untilPlaying } from "../loading.ts";
import { TurnOrderModel } from "../models/turn-order.ts";
import { notify, report } from "../platform/notify.ts";
import { say } from "../rules/phrase.ts";

/** Hands the tracker's buttons to the game's turn order. A combat with none behaves as Foundry's own. */
export class FourKingdomsCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  async #step(step: "start" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound"): Promise<this | null> {
    if (!(this.system instanceof TurnOrderModel)) return null;
    // Foundry's tracker would leave a refusal in the console.
    const order = this.system;
    const owner = allGames().find(({ turnOrder }) => turnOrder.type === this.type);
    await Promise.all([untilPlaying(), owner && loadGame(owner)])
      .then(() => order[step]())
      .catch(report);
    return this;
  }

  override async startCombat(): Promise<this> {
    return (await this.#step("start")) ?? super.startCombat();
  }

  override async nextTurn(): Promise<this> {
    return (await this.#step("nextTurn")) ?? super.nextTurn();
  }

  override async previousTurn(): Promise<this> {
    return (await this.#step("previousTurn")) ?? super.previousTurn();
  }

  override async nextRound(): Promise<this> {
    return (await this.#step("nextRound")) ?? super.nextRound();
  }

  override async previousRound(): Promise<this> {
    return (await this.#step("previousRound")) ?? super.previousRound();
  }

  /** The tracker offers this roll for everyone who has no number. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    if (!(this.system instanceof TurnOrderModel)) return super.rollInitiative(ids, options);
    notify("info", say("notice.noInitiative"));
    openTurns();
    return this;
  }

  /** Foundry sorts its tracker again when a combatant changes, but not when the encounter's own data does. */
  sortAgain(): void {
    this.setupTurns();
    this._updateTurnMarkers();
  }

  /** Called unbound, so it must not use `this`. The locale is fixed because every client must sort alike. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const order = a.parent?.system;
    if (!(order instanceof TurnOrderModel)) return super._sortCombatants(a, b);
    const byName = (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true });
    return order.rankOf(a) - order.rankOf(b) || byName || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }
}

export function keepTrackerSorted(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if ("system" in changed && combat instanceof FourKingdomsCombat) combat.sortAgain();
  });
}
