/** Every client's half of a write: takes in what the server did, then runs `_on` methods, hooks and re-rendering. */
import { METADATA } from "../../common/documents/metadata.ts";
import type { Outcome } from "../../common/protocol.ts";
import { type Data, dataOf, deepClone, overwrite, recordsOf, textOf } from "../../common/utils/objects.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import { worldDocumentAt } from "../game/uuid.ts";
import { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import { TokenDocument } from "./token.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function ancestry(document: ClientDocument | null): ClientDocument[] {
  return document ? [document, ...ancestry(document.parent)] : [];
}

function guarded(step: () => void): void {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}

function storeDelta({ tokenUuid, source }: NonNullable<Outcome["delta"]>): void {
  const token = worldDocumentAt(tokenUuid);
  if (!(token instanceof TokenDocument)) throw new Error(`${tokenUuid} does not exist on this client.`);
  overwrite(dataOf(token._source.delta), source);
  token.reset();
  token._refreshActor();
}

function store(
  { action, documentName, entries, pack }: Outcome,
  parent: ClientDocument | null,
  found: ClientDocument[],
): void {
  const key = METADATA[documentName].collection;
  const ids = entries.map(({ _id }) => textOf(_id));
  const world = pack ? game.packs.get(pack) : game.collections.get(documentName);
  if (action === "update") {
    for (const document of found) document.updateSource(deepClone(entries[ids.indexOf(document.id)]));
  } else if (parent) {
    const others = recordsOf(parent._source[key]).filter(({ _id }) => !ids.includes(textOf(_id)));
    parent._source[key] = action === "create" ? [...others, ...deepClone(entries)] : others;
  } else if (action === "create") for (const source of entries) world?._add(deepClone(source));
  else for (const id of ids) world?.delete(id);
  if (pack && !parent) game.packs.get(pack)?._reindex(action, entries);
  ancestry(parent).at(-1)?.reset();
}

function announce(document: ClientDocument, { action, userId }: Outcome, entry: Data, options: Data): void {
  const hook = `${action}${document.documentName}`;
  if (action === "create") {
    guarded(() => document._onCreate(entry, options, userId));
    Hooks.callAll(hook, document, options, userId);
    if (options.renderSheet && userId === game.userId) document.sheet?.render({ force: true }).catch(reportError);
  } else if (action === "update") {
    guarded(() => document._onUpdate(entry, options, userId));
    Hooks.callAll(hook, document, entry, options, userId);
    if (options.render !== false) document.render(false, { renderContext: hook, renderData: entry });
  } else {
    guarded(() => document._onDelete(options, userId));
    Hooks.callAll(hook, document, options, userId);
    closeWindows(document);
  }
}

function closeWindows(document: ClientDocument): void {
  for (const app of Object.values(document.apps)) app.close({ submit: false }).catch(reportError);
  for (const collection of Object.values(document.collections)) collection.forEach(closeWindows);
  if (document instanceof TokenDocument && document._syntheticActor) closeWindows(document._syntheticActor);
}

/** Unlinked tokens' actors follow their base actor and their own token. */
function refreshSyntheticActors(changed: ClientDocument[]): void {
  const tokens = changed.flatMap((document) => {
    if (document instanceof Actor && !document.isToken) return document.getDependentTokens();
    return document instanceof TokenDocument ? [document] : [];
  });
  for (const token of tokens) if (token._syntheticActor && token._refreshActor()) token._syntheticActor.render();
}

export function applyOutcome(outcome: Outcome): ClientDocument[] {
  const { action, documentName, parentUuid, pack, entries, userId } = outcome;
  const parent = parentUuid ? worldDocumentAt(parentUuid) : null;
  // A client that has not loaded a pack's entry will fetch it as it now is.
  if (parentUuid && !parent && pack) return [];
  if (parentUuid && !parent) throw new Error(`${parentUuid} does not exist on this client.`);
  const options: Data = { ...outcome.options, action, parent };
  const key = METADATA[documentName].collection;
  const ids = entries.map(({ _id }) => textOf(_id));
  const payload = action === "delete" ? ids : entries;
  const collection = pack ? game.packs.get(pack) : game.collections.get(documentName);
  const find = (): ClientDocument[] =>
    ids.flatMap((id) => (parent ? parent.getEmbeddedDocument(documentName, id) : collection?.get(id)) ?? []);
  const ancestors =
    documentName === "Actor" ? [] : ancestry(parent).filter((one) => !outcome.delta || one.documentName !== "Scene");

  for (const one of ancestors)
    guarded(() => one[`_pre${VERBS[action]}DescendantDocuments`](parent, key, payload, options, userId));
  const before = find();
  if (outcome.delta) storeDelta(outcome.delta);
  else store(outcome, parent, before);
  const documents = action === "create" ? find() : before;
  refreshSyntheticActors([...documents, ...ancestors]);

  for (const document of documents) announce(document, outcome, entries[ids.indexOf(document.id)] ?? {}, options);
  for (const one of ancestors) {
    guarded(() => one[`_on${VERBS[action]}DescendantDocuments`](parent, key, documents, payload, options, userId));
    if (options.render !== false) one.render(false, { renderContext: `${action}${documentName}`, renderData: payload });
  }
  const user = game.users.get(userId) ?? game.user;
  CONFIG[documentName].documentClass[`_on${VERBS[action]}Operation`](documents, options, user).catch(reportError);
  return documents;
}
