import { DEFAULT_TOKEN } from "../../common/constants.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import type { RollLike } from "../game/config.ts";
import { CONFIG, game } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName: DocumentName = "Combatant";
  declare readonly parent: Combat | null;
  declare type: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return this.players.length === 0;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? "") ?? false);
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || (this.actor?.name ?? "?");
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    const formula = CONFIG.Combat.initiative.formula ?? game.system.initiative;
    if (!formula) throw new Error("The system has no initiative formula.");
    return formula;
  }

  getInitiativeRoll(formula?: string | null): RollLike {
    const [rolls] = CONFIG.Dice.rolls;
    if (!rolls) throw new Error("CONFIG.Dice.rolls is empty.");
    return rolls.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<ClientDocument | undefined> {
    const roll = this.getInitiativeRoll(formula);
    await roll.evaluate();
    return this.update({ initiative: roll.total });
  }
}
