import { GRID_SNAPPING_MODES, TOKEN_DISPOSITIONS } from "../../common/constants.ts";
import type { ModelOptions } from "../../common/data/model.ts";
import type { Permitted } from "../../common/data/type-data-model.ts";
import { applyDelta } from "../../common/documents/delta.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import type { ActorDelta } from "../../common/documents/token-schema.ts";
import { strictNamespace } from "../../common/strict.ts";
import { type Data, dataOf, getProperty, isObject, overwrite } from "../../common/utils/objects.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import type { Point } from "../game/grid.ts";
import { page, type Placeable } from "../game/page.ts";
import type { Actor } from "./actor.ts";
import type { BaseDocument } from "./base-document.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export type BarAttribute =
  | { type: "bar"; attribute: string; value: number; max: number; editable: boolean }
  | { type: "value"; attribute: string; value: number; editable: boolean };

type Placement = Partial<Point & { width: number; height: number }>;

type Waypoint = Placement & { elevation?: number };

export class TokenDocument extends ClientDocument {
  static override documentName: DocumentName = "Token";
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta;
  /** The top-left corner, in pixels. */
  declare x: number;
  declare y: number;
  declare elevation: number;
  /** In cells. */
  declare width: number;
  declare height: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number };
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare hidden: boolean;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  /** Built on first use. */
  declare _syntheticActor: Actor | null;
  /** What the synthetic actor was last built from. */
  declare _builtFrom: { base?: Actor; revision?: number; delta?: string; deltaChecked?: boolean };

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    Object.defineProperties(this, { _syntheticActor: { value: null, writable: true }, _builtFrom: { value: {} } });
  }

  protected override _initialize(options?: ModelOptions): void {
    this._builtFrom.deltaChecked = false;
    super._initialize(options);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    this._refreshActor();
    return this._syntheticActor;
  }

  /** Brings the synthetic actor up to date with its base and the delta, and tells whether it had to. */
  _refreshActor(): boolean {
    const [base, built] = [this.baseActor, this._builtFrom];
    if (!base || this.actorLink) return false;
    const delta = built.deltaChecked ? built.delta : JSON.stringify(this._source.delta);
    const current = built.base === base && built.revision === base._revision && built.delta === delta;
    // Noted first, since preparing the actor may ask this token for it.
    Object.assign(built, { base, revision: base._revision, delta, deltaChecked: true });
    if (current) return false;
    const actors = CONFIG.Actor.documentClass;
    const source = applyDelta(base._source, dataOf(this._source.delta));
    if (this._syntheticActor?.id === base.id) {
      overwrite(this._syntheticActor._source, actors.cleanData(actors.migrateDataSafe(source)));
      this._syntheticActor.reset();
    } else this._syntheticActor = new actors(source, { parent: this, strict: false });
    return true;
  }

  override getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): ClientDocument | undefined {
    if (name !== "Actor") return super.getEmbeddedDocument(name, id, options);
    return !this.actorLink && this.actorId === id ? (this.actor ?? undefined) : undefined;
  }

  get object(): Placeable | null {
    return page.placeableFor(this);
  }

  get isSecret(): boolean {
    return this.disposition === TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** In pixels. Hexes interlock, so each one after the first adds three quarters across the lines. */
  getSize({ width = this.width, height = this.height }: Placement = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    const across = (cells: number): number => 0.75 * Math.floor(cells) + 0.5 * (cells % 1) + 0.25;
    return {
      width: (sizeX > sizeY ? across(width) : width) * sizeX,
      height: (sizeY > sizeX ? across(height) : height) * sizeY,
    };
  }

  getCenterPoint(placement: Placement = {}): Point {
    const { x = this.x, y = this.y, elevation = this.elevation } = placement;
    const { width, height } = this.getSize(placement);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation }: Placement = {}): Point {
    const grid = this.parent?.grid;
    if (!grid?.isHexagonal)
      return { x, y, ...grid?.getSnappedPoint({ x, y }, { mode: GRID_SNAPPING_MODES.VERTEX }), elevation };
    return { ...grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 }), elevation };
  }

  /** The table has no walls and no terrain, so no option constrains the path and the last waypoint is reached. */
  async move(waypoints: Waypoint | Waypoint[]): Promise<boolean> {
    const { x, y, elevation } = this;
    const destination = [waypoints].flat().reduce((at, next) => ({ ...at, ...next }), { x, y, elevation });
    return (await this.update(destination)) !== undefined;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const data = attribute ? getProperty(this.actor?.system, attribute) : null;
    if (!attribute) return null;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: true };
    if (!isObject(data) || !("value" in data && "max" in data)) return null;
    return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable: true };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    const tokens = CONFIG.Token.documentClass;
    await (active ? tokens.createCombatants([this]) : tokens.deleteCombatants([this]));
    return this.inCombat;
  }

  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<ClientDocument[]> {
    if (!options.combat && !game.combat) {
      if (!game.user.isGM) throw new Error("There is no encounter to join.");
      await CONFIG.Combat.documentClass.create({ scene: page.viewedScene()?.id, active: true });
    }
    const combat = options.combat ?? game.combat;
    const joining = tokens.filter((token) => combat?.getCombatantsByToken(token).length === 0);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return combat?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    const leaving = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []);
    return (
      combat?.deleteEmbeddedDocuments(
        "Combatant",
        leaving.map(({ id }) => id),
      ) ?? []
    );
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Permitted {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const origin = { x: this.x, y: this.y, elevation: this.elevation };
    const { x = origin.x, y = origin.y, elevation = origin.elevation } = changes;
    if (x === origin.x && y === origin.y && elevation === origin.elevation) return;
    const destination = { x, y, elevation };
    const movement = { origin, destination, passed: { waypoints: [{ ...destination, intermediate: false }] } };
    options._movement = { ...dataOf(options._movement), [this.id]: movement };
    return Hooks.call("preMoveToken", this, strictNamespace("movement", movement), options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const movement = dataOf(options._movement)[this.id];
    if (!isObject(movement)) return;
    if (this.parent?.isView) this.#glideFrom(dataOf(movement.origin));
    Hooks.callAll("moveToken", this, strictNamespace("movement", movement), options, game.users.get(userId));
  }

  /** A token in view is animated by changing its document, so the hooks find it where it was. `_source` has arrived. */
  #glideFrom(origin: Data): void {
    Object.assign(this, origin);
    queueMicrotask(() => {
      const { x, y, elevation } = this._source;
      Object.assign(this, { x, y, elevation });
    });
  }

  static override async _onDeleteOperation(documents: BaseDocument[], _operation: Data, user: User): Promise<void> {
    if (!user.isActiveGM || !user.isSelf) return;
    const tokens = documents.filter((document) => document instanceof TokenDocument);
    for (const combat of game.combats) await this.deleteCombatants(tokens, { combat });
  }
}
