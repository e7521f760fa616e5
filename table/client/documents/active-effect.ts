import type { ModelOptions } from "../../common/data/model.ts";
import type { Permitted } from "../../common/data/type-data-model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { deprecated, generation, trap } from "../../common/strict.ts";
import { type Data, deepClone, getProperty, isList, textOf } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

const V13_DURATION_KEYS = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn", "combat"];

export class ActiveEffect extends ClientDocument {
  static override documentName: DocumentName = "ActiveEffect";
  declare type: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare origin: string | null;
  declare description: string;
  declare statuses: Set<string>;
  declare duration: Data;
  /** v14 only. */
  declare showIcon: number | undefined;

  static async fromStatusEffect(statusId: string, options: ModelOptions = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not one of CONFIG.statusEffects.`);
    if ("label" in status || "icon" in status) deprecated("A status effect's label or icon", "name and img");
    const { id, hud: _hud, ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(isList(data.statuses) ? data.statuses : [])])];
    if (statuses.length > 1 && !data._id)
      throw new Error(`The status "${id}" implies others, so it needs a static _id.`);
    const source = { ...data, name: game.i18n.localize(textOf(data.name)), statuses };
    if (generation() >= 14) Object.assign(source, { showIcon: status.showIcon ?? 2 });
    return CONFIG.ActiveEffect.documentClass._fromStatusEffect(statusId, source, options);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, options?: ModelOptions): Promise<ActiveEffect> {
    return new this(data, options);
  }

  protected override _initialize(options?: ModelOptions): void {
    super._initialize(options);
    if (generation() < 14) return;
    trap(this, ["changes"], () => deprecated("ActiveEffect#changes", "system.changes"));
    trap(this.duration, V13_DURATION_KEYS, (key) => deprecated(`duration.${key}`, "duration.value and start"));
  }

  get target(): ClientDocument | null {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : this.parent;
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  /** In v13 a status is enough, which is what puts its icon on a token; v14 has `showIcon` for that. */
  get isTemporary(): boolean {
    if (generation() >= 14) return this.duration.value !== null;
    return this.statuses.size > 0 || ["seconds", "rounds", "turns"].some((key) => Number(this.duration[key]) > 0);
  }

  override async _preCreate(data: Data, options: Data, user: User): Permitted {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    const [time, round, turn] = [game.time.worldTime, game.combat?.round ?? null, game.combat?.turn ?? null];
    if (generation() >= 14)
      this.updateSource({ start: this._source.start ?? { time, round, turn, combat: game.combat?.id } });
    else if (this.duration.startTime === null)
      this.updateSource({ duration: { startTime: time, startRound: round, startTurn: turn } });
  }
}
