/** A working copy of the documents that one operation touches. Nothing is stored unless all of it succeeds. */
import { adoptInDelta, applyDelta, DELTA_COLLECTIONS, removeFromDelta } from "../common/documents/delta.ts";
import { type DocumentName, isDocumentName, METADATA } from "../common/documents/metadata.ts";
import type { Subject } from "../common/documents/permissions.ts";
import { applyChanges } from "../common/utils/merge.ts";
import { type Data, dataOf, deepClone, equals, recordsOf, textOf } from "../common/utils/objects.ts";
import { splitUuid } from "../common/utils/uuid.ts";
import type { World } from "./world.ts";

/** A source in its place in the world. */
export class Placed implements Subject {
  readonly documentName: DocumentName;
  readonly _source: Data;
  readonly parent: Placed | null;
  readonly #world: World;

  constructor(world: World, documentName: DocumentName, source: Data, parent: Placed | null) {
    this.#world = world;
    this.documentName = documentName;
    this._source = source;
    this.parent = parent;
  }

  /** A copy of a stored document, free to edit. */
  static stored(world: World, documentName: DocumentName, id: unknown, pack?: string | null): Placed | null {
    const source = world.get(documentName, textOf(id), pack);
    return source ? new Placed(world, documentName, deepClone(source), null) : null;
  }

  static at(world: World, uuid: string): Placed {
    const parts = splitUuid(uuid);
    let found: Placed | null = null;
    for (const { documentName, id } of parts?.steps ?? []) {
      if (!isDocumentName(documentName)) throw new Error(`${uuid} does not exist.`);
      found = found ? found.child(documentName, id) : Placed.stored(world, documentName, id, parts?.pack);
      if (!found) break;
    }
    if (!found) throw new Error(`${uuid} does not exist.`);
    return found;
  }

  get id(): string {
    return textOf(this._source._id);
  }

  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }

  get root(): Placed {
    return this.parent?.root ?? this;
  }

  /** The unlinked token's actor that this is, or is inside. */
  get syntheticActor(): Placed | null {
    return this.documentName === "Actor" && this.parent ? this : (this.parent?.syntheticActor ?? null);
  }

  get actor(): Placed | null {
    const { actorId, actorLink, delta, sceneId, tokenId } = this._source;
    const base = Placed.stored(this.#world, "Actor", actorId);
    if (this.documentName === "Combatant") {
      const scene = Placed.stored(this.#world, "Scene", sceneId ?? this.parent?._source.scene);
      return scene?.child("Token", textOf(tokenId))?.actor ?? base;
    }
    return base && !actorLink ? new Placed(this.#world, "Actor", applyDelta(base._source, dataOf(delta)), this) : base;
  }

  /** The live list of this document's embedded sources of one kind. */
  children(documentName: DocumentName): Data[] {
    const key = METADATA[this.documentName].embedded[documentName];
    if (!key) throw new Error(`A ${this.documentName} holds no ${documentName}.`);
    return recordsOf(this._source[key]);
  }

  child(documentName: DocumentName, id: string): Placed | null {
    if (this.documentName === "Token" && documentName === "Actor") {
      return this._source.actorId === id && !this._source.actorLink ? this.actor : null;
    }
    const source = this.children(documentName).find(({ _id }) => _id === id);
    return source ? new Placed(this.#world, documentName, source, this) : null;
  }
}

/** Writes what was done to a synthetic actor into its token's delta, and returns that. */
export function recordInDelta(world: World, actor: Placed, token: Placed, ownChanges: Data): Data {
  const delta = dataOf(token._source.delta);
  const base = world.get("Actor", actor.id) ?? {};
  const before = applyDelta(base, delta);
  for (const key of DELTA_COLLECTIONS) {
    const [was, now] = [recordsOf(before[key]), recordsOf(actor._source[key])];
    for (const source of now) if (!was.some((old) => equals(old, source))) adoptInDelta(delta, key, source);
    for (const { _id } of was)
      if (!now.some((kept) => kept._id === _id)) removeFromDelta(delta, base, key, textOf(_id));
  }
  const { items, effects } = delta;
  // Cleaning drops what a delta cannot hold, such as the prototype token.
  token._source.delta = { ...applyChanges(delta, ownChanges), items, effects };
  return dataOf(world.model("Token").cleanData(token._source).delta);
}
