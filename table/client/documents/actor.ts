import { DEFAULT_ICONS } from "../../common/constants.ts";
import type { ModelOptions } from "../../common/data/model.ts";
import type { Permitted } from "../../common/data/type-data-model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import type { PrototypeToken } from "../../common/documents/token-schema.ts";
import { deprecated, generation, unsupported } from "../../common/strict.ts";
import { mergeObject } from "../../common/utils/merge.ts";
import { type Data, expandObject, getProperty, isObject, setProperty } from "../../common/utils/objects.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import { page, type Placeable } from "../game/page.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { applyChanges } from "./effect-changes.ts";
import type { Folder, Item } from "./simple-documents.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends ClientDocument {
  static override documentName: DocumentName = "Actor";
  declare readonly parent: TokenDocument | null;
  declare readonly items: DocumentCollection<Item>;
  declare readonly effects: DocumentCollection<ActiveEffect>;
  declare type: string;
  declare img: string | null;
  declare folder: Folder | null;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _appliedPhases: Set<string>;
  /** Counts readings of the source, so that unlinked tokens can tell when their base has changed. */
  declare _revision: number;

  static getDefaultArtwork(_source?: Data): { img: string; texture: { src: string } } {
    return { img: DEFAULT_ICONS.Actor, texture: { src: DEFAULT_ICONS.Actor } };
  }

  protected override _configure(options: ModelOptions): void {
    super._configure(options);
    Object.defineProperties(this, { _revision: { value: 0, writable: true }, _appliedPhases: { value: new Set() } });
    this.statuses = new Set();
    this.overrides = {};
    if (!getProperty(this._source, "prototypeToken.name"))
      setProperty(this._source, "prototypeToken.name", this._source.name ?? "");
  }

  protected override _initialize(options?: ModelOptions): void {
    this._revision += 1;
    super._initialize(options);
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item ?? [];
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const effect of this.items.contents.flatMap((item) => item.effects.filter(({ transfer }) => transfer))) {
      if (generation() < 14 && CONFIG.ActiveEffect.legacyTransferral)
        unsupported("CONFIG.ActiveEffect.legacyTransferral");
      yield effect;
    }
  }

  override prepareData(): void {
    if (generation() < 14) this._clearEffectState();
    super.prepareData();
    if (generation() >= 14) this.applyActiveEffects("final");
  }

  /** In v14 effects rely on this, so an override that skips `super` breaks them. */
  override prepareBaseData(): void {
    if (generation() >= 14) this._clearEffectState();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (generation() >= 14) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  _clearEffectState(): void {
    this.overrides = {};
    this.statuses.clear();
    this._appliedPhases.clear();
  }

  applyActiveEffects(phase?: string): void {
    if (generation() >= 14) {
      if (!phase) deprecated("Actor#applyActiveEffects without a phase");
      if (this._appliedPhases.has(phase))
        throw new Error(`The "${phase}" effects were applied already. Call super.prepareBaseData.`);
      this._appliedPhases.add(phase);
    }
    const effects = this.appliedEffects;
    if (phase !== "final")
      for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    mergeObject(this.overrides, expandObject(applyChanges(this, effects, phase)));
  }

  /** The live `system`, not a copy. */
  getRollData(): Data {
    return isObject(this.system) ? this.system : {};
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ClientDocument | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not one of CONFIG.statusEffects.`);
    const held = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (held.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          held.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effects = CONFIG.ActiveEffect.documentClass;
    const effect = await effects.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effects.create(effect, { parent: this, keepId: true });
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** The tokens on the scene in view. */
  getActiveTokens(linked = false, asDocuments = false): (TokenDocument | Placeable)[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === page.viewedScene());
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(data: Data = {}, options: ModelOptions = {}): Promise<TokenDocument> {
    const source: Data = { ...this.prototypeToken.toObject(), actorId: this.id };
    if (source.randomImg || source.prependAdjective) unsupported("A token's random image or adjective");
    if (source.appendNumber && !source.actorLink) {
      const taken = new Set(page.viewedScene()?.tokens.map(({ name }) => name));
      let number = 1;
      while (taken.has(`${this.prototypeToken.name} (${number})`)) number += 1;
      source.name = `${this.prototypeToken.name} (${number})`;
    }
    return new CONFIG.Token.documentClass(mergeObject(source, data), options);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const limited = Math.max(0, Math.min(wanted, Number(getProperty(this, `system.${attribute}.max`))));
    const updates = { [path]: isBar ? limited : wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Permitted {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.img && this.prototypeToken.texture.src === DEFAULT_ICONS.Actor) {
      this.updateSource({ "prototypeToken.texture.src": this.img });
    }
  }
}
