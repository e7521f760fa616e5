/**
 * The live objects that Foundry publishes as globals. Start-up fills them in Foundry's order, so a member is undefined
 * until its time: in `init` there is no `game.user` and no `game.actors`.
 */
import type { Collection } from "../../common/utils/collection.ts";
import type { Manifest } from "../../common/protocol.ts";
import type { Data } from "../../common/utils/objects.ts";
import type {
  Actor,
  ChatMessage,
  ClientDocument,
  Combat,
  Folder,
  Item,
  JournalEntry,
  Macro,
  RollTable,
  User,
} from "../documents/index.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Config } from "./config.ts";
import type { Localization } from "./localization.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameSocket } from "./socket.ts";
import type { GameTime } from "./time.ts";
import type { CombatEncounters, Scenes, Users, WorldCollection } from "./world-collections.ts";

export { Hooks } from "./hooks.ts";

export interface Game {
  ready: boolean;
  /** Documents are prepared only once they all exist. */
  _documentsReady: boolean;
  view: "game";
  version: string;
  release: { generation: number; build: number; version: string };
  system: Manifest & { api?: unknown };
  world: { id: string; title: string };
  modules: Collection<Data>;
  documentTypes: Record<string, string[]>;
  userId: string;
  user: User;
  i18n: Localization;
  settings: ClientSettings;
  socket: GameSocket;
  time: GameTime;
  keybindings: object;
  clipboard: { copyPlainText(text: string): Promise<void> };
  tooltip: unknown;
  collections: Collection<WorldCollection<ClientDocument>>;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: CombatEncounters;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
  messages: WorldCollection<ChatMessage>;
  packs: Collection<CompendiumCollection>;
  readonly combat: Combat | null;
}

type Notify = (message: string, options?: { localize?: boolean; permanent?: boolean; console?: boolean }) => unknown;

export interface Ui {
  notifications: { info: Notify; warn: Notify; error: Notify };
  compendium?: { render(): Promise<unknown> };
  [name: string]: unknown;
}

// Each starts empty, and its type says what it holds once the page is ready.
export const game = {} as Game;
export const CONFIG = {} as Config;
export const ui = {} as Ui;
