/** The requesting client's half of a write: `_pre` methods and hooks, validation, and the call to the server. */
import { DataModel } from "../../common/data/model.ts";
import type { Action } from "../../common/documents/permissions.ts";
import { messageOf } from "../../common/utils/helpers.ts";
import { type Data, expandObject, isEmpty, isList, textOf } from "../../common/utils/objects.ts";
import { request } from "../game/connection.ts";
import { game, Hooks, ui } from "../game/globals.ts";
import type { ClientDocument } from "./client-document.ts";

type DocumentClass = typeof ClientDocument;

export interface OperationOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
}

/** Foundry may only notify of a rejected write; the table also fails the test. */
function reportRejection(error: unknown): void {
  console.error(error);
  ui.notifications.error(messageOf(error), { console: false });
}

function begin(kind: DocumentClass, list: unknown, options: OperationOptions): OperationOptions {
  if (!isList(list)) throw new Error(`An operation on ${kind.documentName} documents takes an array.`);
  const pack = options.pack ?? options.parent?.pack;
  if (pack && game.packs.get(pack)?.locked !== false) throw new Error(`The compendium ${pack} is locked.`);
  return { render: true, modifiedTime: Date.now(), ...options, pack, parent: options.parent ?? null };
}

function existing(kind: DocumentClass, { parent, pack }: OperationOptions, id: unknown): ClientDocument {
  const name = kind.documentName;
  const collection = pack ? game.packs.get(pack) : game.collections.get(name);
  const document = parent ? parent.getEmbeddedDocument(name, textOf(id)) : collection?.get(textOf(id));
  if (!document) throw new Error(`${name} "${String(id)}" does not exist.`);
  return document;
}

async function send(
  kind: DocumentClass,
  action: Action,
  entries: Data[],
  all: OperationOptions,
): Promise<ClientDocument[]> {
  const { parent, pack, data: _data, updates: _updates, ids: _ids, ...options } = all;
  const operation = {
    action,
    documentName: kind.documentName,
    parentUuid: parent?.uuid ?? null,
    pack,
    entries,
    options,
  };
  try {
    // A write is answered with what `applyOutcome` returns.
    return (await request({ kind: "modify", operation })) as ClientDocument[];
  } catch (error) {
    reportRejection(error);
    throw error;
  }
}

function hookAllows(hook: string, options: OperationOptions, ...args: unknown[]): boolean {
  return options.noHook === true || Hooks.call(hook, ...args, options, game.userId);
}

/** Runs a step that validates; an invalid entry drops out of the operation. */
function validated<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    reportRejection(error);
    return undefined;
  }
}

export async function requestCreate(
  kind: DocumentClass,
  list: (Data | DataModel)[],
  given: OperationOptions,
): Promise<ClientDocument[]> {
  const options = begin(kind, list, given);
  const documents: ClientDocument[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = validated(() => new kind(expandObject(data), { parent: options.parent, pack: options.pack }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (hookAllows(`preCreate${kind.documentName}`, options, document, data)) documents.push(document);
  }
  if (documents.length === 0 || (await kind._preCreateOperation(documents, options, game.user)) === false) return [];
  return send(
    kind,
    "create",
    documents.map((document) => document.toObject()),
    options,
  );
}

export async function requestUpdate(
  kind: DocumentClass,
  list: Data[],
  given: OperationOptions,
): Promise<ClientDocument[]> {
  const options = begin(kind, list, { diff: true, recursive: true, ...given });
  const documents: ClientDocument[] = [];
  const updates: Data[] = [];
  for (const entry of list) {
    const document = existing(kind, options, entry._id);
    const changes = expandObject(entry);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hookAllows(`preUpdate${kind.documentName}`, options, document, changes)) continue;
    const { diff, recursive } = options;
    const difference = validated(() => document.updateSource(changes, { diff, recursive, dryRun: true }));
    if (!difference || isEmpty(difference)) continue;
    documents.push(document);
    updates.push({ ...difference, _id: document.id });
  }
  options.updates = updates;
  if (documents.length === 0 || (await kind._preUpdateOperation(documents, options, game.user)) === false) return [];
  return send(kind, "update", updates, options);
}

export async function requestDelete(
  kind: DocumentClass,
  ids: string[],
  given: OperationOptions,
): Promise<ClientDocument[]> {
  const options = begin(kind, ids, given);
  const all = options.parent?.getEmbeddedCollection(kind.documentName) ?? game.collections.get(kind.documentName);
  const documents: ClientDocument[] = [];
  for (const id of options.deleteAll ? Array.from(all?.keys() ?? []) : ids) {
    const document = existing(kind, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hookAllows(`preDelete${kind.documentName}`, options, document)) documents.push(document);
  }
  if (documents.length === 0 || (await kind._preDeleteOperation(documents, options, game.user)) === false) return [];
  return send(
    kind,
    "delete",
    documents.map(({ id }) => ({ _id: id })),
    options,
  );
}
