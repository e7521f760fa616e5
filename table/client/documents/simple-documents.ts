/** Documents that add little to the common behaviour. */
import { DEFAULT_ICONS } from "../../common/constants.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { type Data, isObject } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";
import { page } from "../game/page.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { User } from "./user.ts";

export class Item extends ClientDocument {
  static override documentName: DocumentName = "Item";
  declare readonly parent: Actor | null;
  declare readonly effects: DocumentCollection<ActiveEffect>;
  declare type: string;
  declare img: string | null;
  declare folder: Folder | null;
  declare sort: number;

  static getDefaultArtwork(_source?: Data): { img: string } {
    return { img: DEFAULT_ICONS.Item };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  /** The live `system`, not a copy. */
  getRollData(): Data {
    return isObject(this.system) ? this.system : {};
  }
}

export class Folder extends ClientDocument {
  static override documentName: DocumentName = "Folder";
  declare type: string;
  declare folder: Folder | null;
  declare sort: number;

  get contents(): (ClientDocument | Data)[] {
    if (this.compendium) return this.compendium.index.filter((row) => row.folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class Setting extends ClientDocument {
  static override documentName: DocumentName = "Setting";
  declare key: string;
  declare value: unknown;

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings._notify(this.key, options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    game.settings._notify(this.key, options, userId);
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static override documentName: DocumentName = "Macro";
  declare type: "script" | "chat";
  declare img: string | null;
  declare command: string;
  declare author: User | null;

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    const messages = CONFIG.ChatMessage.documentClass;
    const speaker = messages.getSpeaker();
    if (this.type === "chat") return messages.create({ content: this.command, speaker });
    const token = page.controlledTokens()[0]?.object ?? null;
    const names = {
      speaker,
      actor: messages.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    const script: unknown = Reflect.construct(AsyncFunction, [...Object.keys(names), `{${this.command}\n}`]);
    return typeof script === "function" ? Reflect.apply(script, this, Object.values(names)) : undefined;
  }
}
