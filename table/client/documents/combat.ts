import type { ModelOptions } from "../../common/data/model.ts";
import type { Permitted } from "../../common/data/type-data-model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { generation } from "../../common/strict.ts";
import type { Data } from "../../common/utils/objects.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import { askToEndCombat } from "./dialogs.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { expireEffects } from "./effect-expiry.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends ClientDocument {
  static override documentName: DocumentName = "Combat";
  declare readonly combatants: DocumentCollection<Combatant>;
  declare type: string;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  /** An index into `turns`. */
  declare turn: number | null;
  /** Sorted again when combatants change, but not when the encounter's own data does. */
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    this.turns = [];
  }

  override prepareDerivedData(): void {
    if (!this.current || (this.turns.length === 0 && this.combatants.size > 0)) this.setupTurns();
  }

  get combatant(): Combatant | null {
    return this.turn === null ? null : (this.turns[this.turn] ?? null);
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  /** Called unbound, here and by modules. */
  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  /** The map redraws its marker after any change to a combat, so there is nothing to ask of it. */
  _updateTurnMarkers(): void {}

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  async activate(): Promise<unknown> {
    const others = game.combats.filter((combat) => combat.active && combat !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return this.documentClass.updateDocuments(updates);
  }

  /** The hook fires on the initiator before the update, and may edit it. */
  async _goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const { roundTime, turnTime } = CONFIG.time;
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const delta = rounds * roundTime + (rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0)) * turnTime;
    const [changes, options] = [
      { round, turn },
      { direction, worldTime: { delta } },
    ];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat(): Promise<this> {
    return this._goTo("combatStart", 1, 0, 1);
  }

  async nextRound(): Promise<this> {
    return this._goTo("combatRound", this.round + 1, this.turn === null || this.turns.length === 0 ? null : 0, 1);
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const hasTurn = this.round > 1 && this.turn !== null && this.turns.length > 0;
    return this._goTo("combatRound", this.round - 1, hasTurn ? this.turns.length - 1 : null, -1);
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.round === 0 || turn >= this.turns.length
      ? this.nextRound()
      : this._goTo("combatTurn", this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this._goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    if (await askToEndCombat()) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string | null } = {}): Promise<this> {
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id))) {
      const roll = combatant.getInitiativeRoll(formula);
      await roll.evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = CONFIG.ChatMessage.documentClass.getSpeaker({ actor: combatant.actor, token: combatant.token });
      const privately = generation() >= 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };
      await roll.toMessage({ speaker, flags: { core: { initiativeRoll: true } } }, combatant.hidden ? privately : {});
    }
    return this;
  }

  async rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  _canChangeRound(_user: User): boolean {
    return true;
  }

  _canChangeTurn(_user: User): boolean {
    return true;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Permitted {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const moves = (key: "round" | "turn"): boolean => key in changes && changes[key] !== this[key];
    if (
      !user.isGM &&
      ((moves("round") && !this._canChangeRound(user)) || (moves("turn") && !this._canChangeTurn(user)))
    ) {
      throw new Error(`${user.name} may not change the round or turn.`);
    }
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const previous = this.current;
    if ("combatants" in changes) this.setupTurns();
    this.current = this._getCurrentState();
    if (previous.round === this.round && previous.turn === this.turn) return;
    this.previous = previous;
    if (options.turnEvents !== false) this._manageTurnEvents().catch(reportError);
  }

  override _onCreateDescendantDocuments(...event: unknown[]): void {
    this._onCombatantsChanged(event.at(-1));
  }

  override _onUpdateDescendantDocuments(...event: unknown[]): void {
    this._onCombatantsChanged(event.at(-1));
  }

  override _onDeleteDescendantDocuments(...event: unknown[]): void {
    this._onCombatantsChanged(event.at(-1));
  }

  /** The turn stays with the combatant who has it, wherever they now stand in the order. */
  _onCombatantsChanged(userId: unknown): void {
    const { combatantId } = this.current;
    this.setupTurns();
    const turn = this.turns.findIndex(({ id }) => id === combatantId);
    if (!this.started || turn < 0 || turn === this.turn) return;
    this.updateSource({ turn });
    this.current = this._getCurrentState();
    if (userId === game.userId) this.update({ turn }, { diff: false, turnEvents: false }).catch(reportError);
  }

  /** The four events run in every tab of the active GM, and not at all without one. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    const advanced = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (advanced && game.user.isActiveGM) {
      const prior = previous.round > 0 ? this.combatants.get(previous.combatantId) : undefined;
      if (prior) await this._onEndTurn(prior, { round: previous.round, turn: previous.turn, skipped: false });
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (combatant) await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
      if (combatant?.actor) await expireEffects([combatant.actor], this);
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}
