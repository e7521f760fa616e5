/** A world's own packs: listed in its world.json, and stored like the world itself under `packs/<name>/`. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type DocumentName, isDocumentName } from "../common/documents/metadata.ts";
import type { PackMetadata } from "../common/protocol.ts";
import { type Data, dataOf, recordsOf, textOf } from "../common/utils/objects.ts";
import type { Pack } from "./packs.ts";
import { Storage } from "./storage.ts";

type Clean = (documentName: DocumentName, source: Data) => Data;

export class WorldPack implements Pack {
  readonly metadata: PackMetadata;
  readonly folders: Data[] = [];
  readonly #documentName: DocumentName;
  readonly #storage: Storage;
  readonly #documents: Map<string, Data>;

  constructor(world: string, entry: Data, clean: Clean) {
    const [name, type] = [textOf(entry.name), entry.type];
    if (!/^[\w-]+$/.test(name) || !isDocumentName(type))
      throw new Error(`The world in ${world} lists a pack "${name}" whose name or type is not valid.`);
    const ownership = dataOf(entry.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    this.metadata = {
      id: `world.${name}`,
      name,
      label: textOf(entry.label) || name,
      type,
      path: `packs/${name}`,
      ownership: Object.fromEntries(Object.entries(ownership).map(([role, level]) => [role, textOf(level)])),
      flags: {},
      packageType: "world",
      packageName: "world",
    };
    this.#documentName = type;
    this.#storage = new Storage(join(world, this.metadata.path));
    this.#documents = new Map(this.#storage.readAll(type).map((source) => [textOf(source._id), clean(type, source)]));
  }

  get documents(): Data[] {
    return [...this.#documents.values()];
  }

  get(documentName: DocumentName, id: string): Data | undefined {
    return documentName === this.#documentName ? this.#documents.get(id) : undefined;
  }

  save(id: string, source: Data | null): void {
    this.#storage.save(this.#documentName, id, source);
    if (source) this.#documents.set(id, source);
    else this.#documents.delete(id);
  }

  erase(): void {
    rmSync(this.#storage.folder, { recursive: true, force: true });
  }
}

export function worldPacksIn(world: string, info: Data, clean: Clean): WorldPack[] {
  return recordsOf(info.packs).map((entry) => new WorldPack(world, entry, clean));
}
