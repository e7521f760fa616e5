import { DOCUMENT_OWNERSHIP_LEVELS } from "../../common/constants.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { generation } from "../../common/strict.ts";
import { mergeObject } from "../../common/utils/merge.ts";
import { type Data, deepClone, setProperty } from "../../common/utils/objects.ts";
import { ClientDocument } from "../documents/client-document.ts";
import { DocumentCollection } from "../documents/document-collection.ts";
import type { Actor, Combat, Item, Scene, User } from "../documents/index.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { game } from "./globals.ts";
import { page } from "./page.ts";

interface ImportOptions extends Data {
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
  keepId?: boolean;
}

export class WorldCollection<Doc extends ClientDocument> extends DocumentCollection<Doc> {
  static documentName: DocumentName;

  static registerSheet(...args: never[]): void {
    page.registerSheet(this.documentName, ...args);
  }

  static unregisterSheet(...args: never[]): void {
    page.unregisterSheet(this.documentName, ...args);
  }

  /** Source data fit for creating a world copy. Only v14 keeps the id unless told otherwise. */
  fromCompendium(document: ClientDocument | Data, options: ImportOptions = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = generation() >= 14 } = options;
    const data = document instanceof ClientDocument ? document.toObject() : deepClone(document);
    if (document instanceof ClientDocument && document.pack)
      setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) {
      data.ownership = { default: DOCUMENT_OWNERSHIP_LEVELS.NONE, [game.userId]: DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    }
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: ImportOptions = {},
  ): Promise<Doc | undefined> {
    if (pack.documentName !== this.documentName) throw new Error(`${pack.collection} holds no ${this.documentName}.`);
    const entry = await pack.getDocument(id);
    if (!entry) throw new Error(`${pack.collection} has no entry ${id}.`);
    const keepId = options.keepId ?? generation() >= 14;
    const data = mergeObject(this.fromCompendium(entry, { clearFolder: true, ...options, keepId }), changes);
    const created = await this.documentClass.create(data, { ...options, keepId, fromCompendium: true });
    return this.get(created?.id);
  }
}

export class Actors extends WorldCollection<Actor> {
  static override documentName: DocumentName = "Actor";
}

export class Items extends WorldCollection<Item> {
  static override documentName: DocumentName = "Item";
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return page.viewedScene() ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  /** The encounters of the scene in view, and those tied to no scene. */
  get combats(): Combat[] {
    return this.filter((combat) => combat.scene === null || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  /** Foundry's tracker decides this, so there is none until the interface is drawn. */
  get viewed(): Combat | null {
    return game.ready ? (this.active ?? this.combats[0] ?? null) : null;
  }
}
