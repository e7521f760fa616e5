/** The open world: its documents in memory, and the core schemas that guard them. The server runs no system code. */
import { basename } from "node:path";
import { USER_ROLES } from "../common/constants.ts";
import type { DataSchema } from "../common/data/container-fields.ts";
import { setDocumentHost } from "../common/data/document-fields.ts";
import { DataModel } from "../common/data/model.ts";
import { moveBackgroundToLevel } from "../common/documents/background.ts";
import { type DocumentName, isDocumentName, WORLD_DOCUMENTS } from "../common/documents/metadata.ts";
import { migrateCore, SCHEMAS } from "../common/documents/schemas.ts";
import { applyManifestDefaults, subtypesOf } from "../common/manifest-defaults.ts";
import type { Manifest } from "../common/protocol.ts";
import { type Generation, setGeneration, unsupported } from "../common/strict.ts";
import { isValidId } from "../common/utils/helpers.ts";
import { type Data, recordsOf, textOf } from "../common/utils/objects.ts";
import { coreVersion } from "./manifest.ts";
import { Storage } from "./storage.ts";
import { WorldPack, worldPacksIn } from "./world-packs.ts";

/** By the name a page asks for. The lower id makes `gm` the active gamemaster when both are connected. */
export const USERS = new Map([
  ["gm", { _id: "gamemaster000001", role: USER_ROLES.GAMEMASTER, color: "#b5651d" }],
  ["gm2", { _id: "gamemaster000002", role: USER_ROLES.GAMEMASTER, color: "#8e5bb5" }],
  ["player", { _id: "player0000000001", role: USER_ROLES.PLAYER, color: "#2e8b74" }],
  ["player2", { _id: "player0000000002", role: USER_ROLES.PLAYER, color: "#3b76c4" }],
]);

const FIRST_SCENE = { _id: "scene00000000001", name: "Table", active: true, width: 3000, height: 2000, padding: 0 };

function coreModel(documentName: DocumentName): typeof DataModel {
  const model = class extends DataModel {
    static override defineSchema(): DataSchema {
      return SCHEMAS[documentName]();
    }

    static override migrateData(source: Data): Data {
      migrateCore(documentName, source);
      return source;
    }
  };
  return Object.defineProperty(model, "name", { value: documentName });
}

export class World {
  readonly manifest: Manifest;
  readonly generation: Generation;
  readonly packs = new Map<string, WorldPack>();
  readonly #storage: Storage;
  readonly #documents = new Map(WORLD_DOCUMENTS.map((name) => [name, new Map<string, Data>()]));
  readonly #models = new Map<DocumentName, typeof DataModel>();

  constructor(folder: string, manifest: Manifest, generation: Generation) {
    this.manifest = manifest;
    this.generation = generation;
    this.#storage = new Storage(folder);
    this.enter(null);
    const info = this.#storage.readInfo();
    if (info) this.#load(info);
    else this.#seed();
    // Written last, so that a world whose seeding was cut short is seeded again.
    this.#storage.writeInfo({ ...info, system: manifest.id, coreVersion: coreVersion(generation) });
  }

  get id(): string {
    return basename(this.#storage.folder);
  }

  /** Points the shared schemas at this world. One process may hold several, so each request starts here. */
  enter(userId: string | null): void {
    setGeneration(this.generation);
    applyManifestDefaults(this.manifest);
    setDocumentHost({
      documentClass: (name) => (isDocumentName(name) ? this.model(name) : unsupported(name)),
      systemModel: () => undefined,
      subtypes: (name) => subtypesOf(this.manifest, name),
      linkedDocument: () => unsupported("Preparing a document on the server"),
      embeddedCollection: () => unsupported("Preparing a document on the server"),
      userId: () => userId,
    });
  }

  model(documentName: DocumentName): typeof DataModel {
    const model = this.#models.get(documentName) ?? coreModel(documentName);
    this.#models.set(documentName, model);
    return model;
  }

  get(documentName: DocumentName, id: string, pack?: string | null): Data | undefined {
    if (pack) return this.packs.get(pack)?.get(documentName, id);
    return this.#documents.get(documentName)?.get(id);
  }

  /** In the order of their ids, as Foundry's database gives them; messages in the order they were written. */
  all(documentName: DocumentName): Data[] {
    const sources = [...(this.#documents.get(documentName)?.values() ?? [])];
    if (documentName === "ChatMessage") return sources.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
    return sources.sort((a, b) => (textOf(a._id) < textOf(b._id) ? -1 : 1));
  }

  /** Null deletes the document. */
  save(documentName: DocumentName, id: string, source: Data | null, pack?: string | null): void {
    if (pack) return this.packs.get(pack)?.save(id, source);
    const collection = this.#documents.get(documentName);
    if (!collection || !isValidId(id)) throw new Error(`A world cannot hold the ${documentName} "${id}" by itself.`);
    this.#storage.save(documentName, id, source);
    if (source) collection.set(id, source);
    else collection.delete(id);
  }

  #clean(documentName: DocumentName, source: Data): Data {
    const model = this.model(documentName);
    if (documentName === "Scene") moveBackgroundToLevel(source);
    return model.cleanData(model.migrateData(source));
  }

  createPack(entry: Data): WorldPack {
    const pack = new WorldPack(this.#storage.folder, entry, (name, source) => this.#clean(name, source));
    if (this.packs.has(pack.metadata.id)) throw new Error(`The pack ${pack.metadata.id} already exists.`);
    this.packs.set(pack.metadata.id, pack);
    this.#listPacks((listed) => [...listed, entry]);
    return pack;
  }

  deletePack(id: string): void {
    const pack = this.packs.get(id);
    if (!pack) throw new Error(`The world has no pack ${id} of its own.`);
    this.packs.delete(id);
    this.#listPacks((listed) => listed.filter(({ name }) => name !== pack.metadata.name));
    pack.erase();
  }

  #listPacks(change: (listed: Data[]) => Data[]): void {
    const info = this.#storage.readInfo();
    this.#storage.writeInfo({ ...info, packs: change(recordsOf(info?.packs)) });
  }

  #load(info: Data): void {
    const where = `The world in ${this.#storage.folder}`;
    if (info.system !== this.manifest.id) {
      throw new Error(`${where} belongs to the system "${textOf(info.system)}". Choose another folder with --world.`);
    }
    if (Number.parseInt(textOf(info.coreVersion), 10) > this.generation) {
      throw new Error(`${where} has been opened as a later generation. Choose another folder with --world.`);
    }
    for (const [name, collection] of this.#documents) {
      for (const source of this.#storage.readAll(name)) collection.set(textOf(source._id), this.#clean(name, source));
    }
    for (const pack of worldPacksIn(this.#storage.folder, info, (name, source) => this.#clean(name, source)))
      this.packs.set(pack.metadata.id, pack);
  }

  #seed(): void {
    for (const [name, user] of USERS) this.save("User", user._id, this.#clean("User", { ...user, name }));
    this.save("Scene", FIRST_SCENE._id, this.#clean("Scene", { ...FIRST_SCENE }));
  }
}
