/** Fills `game` and `CONFIG`, one stage of Foundry's start-up at a time. */
import { BUILDS } from "../../common/constants.ts";
import { setDocumentHost } from "../../common/data/document-fields.ts";
import { effectiveModel } from "../../common/data/type-data-model.ts";
import { type DocumentName, isDocumentName, METADATA, WORLD_DOCUMENTS } from "../../common/documents/metadata.ts";
import { applyManifestDefaults, subtypesOf } from "../../common/manifest-defaults.ts";
import { QUERY_CHANNEL, type Welcome } from "../../common/protocol.ts";
import { strictNamespace, deprecated, trap, unsupported } from "../../common/strict.ts";
import { Collection } from "../../common/utils/collection.ts";
import { ClientDocument, documentClasses } from "../documents/index.ts";
import { applyOutcome } from "../documents/outcomes.ts";
import { changePack, CompendiumCollection } from "./compendium.ts";
import { fillConfig } from "./config.ts";
import type { Broadcast } from "./connection.ts";
import { createSettings } from "./core-settings.ts";
import { CONFIG, game, Hooks } from "./globals.ts";
import { Localization } from "./localization.ts";
import { receiveQuery } from "./queries.ts";
import { GameSocket } from "./socket.ts";
import { GameTime } from "./time.ts";
import { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection } from "./world-collections.ts";

const TYPED_DOCUMENTS = Object.values(METADATA).flatMap(({ name, hasTypeData }) => (hasTypeData ? [name] : []));
const ABSENT_MEMBERS = ["audio", "cards", "data", "keyboard", "model", "playlists", "tours"];
const BOUND_KEYS = { Tab: "core.cycleView", Space: "core.pause", Escape: "core.dismiss", KeyT: "core.target" };

function configOf(name: string): (typeof CONFIG)[DocumentName] {
  return isDocumentName(name) ? CONFIG[name] : unsupported(`The ${name} document`);
}

function hostDocuments(): void {
  setDocumentHost({
    documentClass: (name) => configOf(name).documentClass,
    systemModel: (name, type) => effectiveModel(name, configOf(name).dataModels[type]),
    subtypes: (name) => game.documentTypes[name] ?? [],
    linkedDocument(name, id, holder) {
      const pack = name === "Folder" && holder instanceof ClientDocument ? holder.compendium : undefined;
      return (pack?.folders ?? game.collections.get(name))?.get(id) ?? null;
    },
    embeddedCollection: (parent, name) => (parent instanceof ClientDocument ? parent.collections[name] : undefined),
    userId: () => game.userId,
  });
}

function fill<Filled extends WorldCollection<ClientDocument>>(collection: Filled, welcome: Welcome): Filled {
  game.collections.set(collection.documentName, collection);
  for (const source of welcome.documents[collection.documentName] ?? []) collection._add(source);
  return collection;
}

/** What exists when `init` fires: settings can be read, but there are no texts, users, documents or packs. */
export function createGame(welcome: Welcome, lang: string): void {
  const { manifest, generation, userId, world } = welcome;
  const { clipboard } = navigator;
  const version = `${generation}.${BUILDS[generation]}`;
  applyManifestDefaults(manifest);
  fillConfig(CONFIG, documentClasses);
  hostDocuments();
  Object.assign(game, { ready: false, _documentsReady: false, view: "game", version, userId, world, system: manifest });
  game.release = { generation, build: BUILDS[generation], version };
  game.documentTypes = Object.fromEntries(TYPED_DOCUMENTS.map((name) => [name, subtypesOf(manifest, name)]));
  game.modules = new Collection();
  game.collections = new Collection();
  game.packs = new Collection();
  game.i18n = new Localization(lang);
  game.socket = new GameSocket();
  game.time = new GameTime();
  const activeKeys = new Map(Object.entries(BOUND_KEYS).map(([key, action]) => [key, [{ action, key }]]));
  game.keybindings = strictNamespace("game.keybindings", { activeKeys });
  game.clipboard = { copyPlainText: (text) => clipboard.writeText(text) };
  fill(new WorldCollection("Setting"), welcome);
  game.settings = createSettings();
  Object.defineProperty(game, "combat", { get: () => game.combats?.viewed ?? null });
  trap(game, ABSENT_MEMBERS, (key) => unsupported(`game.${key}`));
  trap(game, ["template"], () => deprecated("game.template", "data models"));
}

export async function localizeGame(): Promise<void> {
  await game.i18n.initialize(game.system);
  for (const name of TYPED_DOCUMENTS) {
    const { dataModels, typeLabels } = CONFIG[name];
    for (const type of Object.keys(game.system.documentTypes[name] ?? {})) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

export function buildDocuments(welcome: Welcome): void {
  for (const metadata of [...welcome.manifest.packs, ...welcome.worldPacks]) {
    game.packs.set(
      metadata.id,
      new CompendiumCollection(metadata, welcome.packs[metadata.id] ?? { index: [], folders: [] }),
    );
  }
  game.users = fill(new Users("User"), welcome);
  for (const user of game.users) user.active = welcome.activeUsers.includes(user.id);
  game.user = game.users.get(game.userId) ?? unsupported("Playing as a user who does not exist");
  game.folders = fill(new WorldCollection("Folder"), welcome);
  game.actors = fill(new Actors("Actor"), welcome);
  game.items = fill(new Items("Item"), welcome);
  game.scenes = fill(new Scenes("Scene"), welcome);
  game.combats = fill(new CombatEncounters("Combat"), welcome);
  game.journal = fill(new WorldCollection("JournalEntry"), welcome);
  game.macros = fill(new WorldCollection("Macro"), welcome);
  game.tables = fill(new WorldCollection("RollTable"), welcome);
  game.messages = fill(new WorldCollection("ChatMessage"), welcome);
  game._documentsReady = true;
  for (const name of WORLD_DOCUMENTS) game.collections.get(name)?.forEach((document) => document._safePrepareData());
}

export function receive(message: Broadcast): unknown {
  if (message.kind === "modified") return applyOutcome(message.outcome);
  if (message.kind === "packChanged") return changePack(message);
  if (message.kind === "presence") {
    const user = game.users.get(message.userId);
    if (user) user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  } else if (message.channel === QUERY_CHANNEL) receiveQuery(message.args[0]).catch(reportError);
  else game.socket._receive(message.channel, message.args, message.userId);
  return undefined;
}
