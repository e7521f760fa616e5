import { DICE_ROLL_MODES } from "../../common/constants.ts";
import type { Permitted } from "../../common/data/type-data-model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { deprecated, generation, unsupported } from "../../common/strict.ts";
import { type Data, dataOf, isList, textOf } from "../../common/utils/objects.ts";
import { ROLL_MODE_OF, type RollLike } from "../game/config.ts";
import { CONFIG, game } from "../game/globals.ts";
import { page, type Placeable } from "../game/page.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Placeable | null;
  alias?: string;
}

/** A roll is stored by its class's name, so an unregistered or minified class cannot be rebuilt. */
function rebuildRoll(json: unknown): RollLike {
  const data = dataOf(JSON.parse(textOf(json)));
  const kind = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
  if (!kind) throw new Error(`The roll class "${textOf(data.class)}" is not in CONFIG.Dice.rolls.`);
  return kind.fromData(data);
}

function setAudience(data: Data, rollMode: string | undefined): Data {
  const { PUBLIC, BLIND, SELF } = DICE_ROLL_MODES;
  if (!rollMode || !Object.values(DICE_ROLL_MODES).includes(rollMode))
    throw new Error("That chat mode does not exist.");
  if (rollMode === PUBLIC) data.whisper = [];
  else if (rollMode === SELF) data.whisper = [game.userId];
  else if (!isList(data.whisper) || data.whisper.length === 0) {
    data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  }
  data.blind = rollMode === BLIND;
  return data;
}

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentName = "ChatMessage";
  declare type: string;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: RollLike[];

  override prepareDerivedData(): void {
    this.rolls = isList(this._source.rolls) ? this._source.rolls.map(rebuildRoll) : [];
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Others still see that a whispered roll was made. Being a gamemaster reveals nothing. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.visible) return false;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static applyRollMode(data: Data, mode: string): Data {
    if (generation() >= 14) deprecated("ChatMessage.applyRollMode", "applyMode");
    return setAudience(data, mode === "roll" ? textOf(game.settings.get("core", "rollMode")) : mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    if (generation() < 14) unsupported("ChatMessage.applyMode, which v13 lacks,");
    return setAudience(data, ROLL_MODE_OF[mode ?? textOf(game.settings.get("core", "messageMode"))]);
  }

  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  static getSpeaker({ scene, actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const named = given && "document" in given ? given.document : given;
    const [controlled] = actor ? [] : page.controlledTokens();
    const speaking = actor ?? (controlled ? null : game.user.character);
    const placed = speaking?.getDependentTokens().find(({ parent }) => parent === page.viewedScene());
    const token = named ?? actor?.token ?? controlled ?? placed;
    return {
      scene: (token?.parent ?? scene ?? page.viewedScene())?.id ?? null,
      actor: (token?.actor ?? speaking)?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? token?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter(({ isGM }) => isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((one) => one?.toLowerCase() === wanted));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    return page.renderMessageFrame(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User): Permitted {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // v13 applies the option to rolls only, and knows nothing of v14's.
    if (options.rollMode && (this.isRoll || generation() >= 14)) this.applyRollMode(textOf(options.rollMode));
    if (options.messageMode) this.applyMode(textOf(options.messageMode));
  }
}
