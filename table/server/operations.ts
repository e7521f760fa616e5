/** Carries out a create, update or delete for a user: permissions, validation, storage. */
import { DOCUMENT_OWNERSHIP_LEVELS } from "../common/constants.ts";
import { isGM, mayModify } from "../common/documents/permissions.ts";
import type { Operation, Outcome } from "../common/protocol.ts";
import { randomID } from "../common/utils/helpers.ts";
import { type Data, dataOf, expandObject, textOf } from "../common/utils/objects.ts";
import { readChanges } from "../common/utils/operators.ts";
import { splitUuid } from "../common/utils/uuid.ts";
import { Placed, recordInDelta } from "./placed.ts";
import { admit, type Stamp, writesGmOnlyField } from "./guards.ts";
import { coreVersion } from "./manifest.ts";
import type { World } from "./world.ts";

interface Context extends Operation {
  world: World;
  user: Data;
  parent: Placed | null;
  stamp: Stamp;
}

/** A document after its part of the operation, and what to tell the clients about it. */
type Step = [document: Placed, entry: Data];

function refusal({ user, action }: Context, document: Placed): Error {
  return new Error(`User ${textOf(user.name)} lacks permission to ${action} ${document.uuid}`);
}

function find({ world, parent, documentName, pack }: Context, id: unknown): Placed | null {
  return parent ? parent.child(documentName, textOf(id)) : Placed.stored(world, documentName, id, pack);
}

function existing(context: Context, id: unknown): Placed {
  const document = find(context, id);
  if (!document) throw new Error(`${context.documentName} "${textOf(id)}" does not exist.`);
  return document;
}

function create(context: Context, data: Data): Step {
  const { world, user, parent, documentName, options, stamp } = context;
  const model = world.model(documentName);
  model.migrateData(data);
  data._id = (options.keepId && data._id) || randomID();
  admit(world.manifest, documentName, data, undefined, stamp);
  const source = model.cleanData(data);
  model.assertValid(source);
  const document = new Placed(world, documentName, source, parent);
  if (!mayModify(document, user, "create")) throw refusal(context, document);
  if (find(context, source._id)) throw new Error(`${document.uuid} already exists.`);
  if (!parent && source.ownership) dataOf(source.ownership)[stamp.lastModifiedBy] ??= DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  parent?.children(documentName).push(source);
  return [document, source];
}

function update(context: Context, entry: Data): Step {
  const { world, user, documentName, stamp } = context;
  const document = existing(context, entry._id);
  const stored = document._source;
  const changes = expandObject(entry);
  const reserved = !isGM(user) && writesGmOnlyField(world.manifest, documentName, stored, changes);
  if (reserved || !mayModify(document, user, "update", changes)) throw refusal(context, document);
  admit(world.manifest, documentName, changes, stored, stamp);
  // A delta has no `_stats`, so a synthetic actor keeps its base's.
  if (document.syntheticActor === document) delete changes._stats;
  const { next, diff } = world.model(documentName).planUpdate(stored, changes, { diff: false });
  const replacesSystem = readChanges(changes).some(({ key, kind }) => key === "system" && kind === "replace");
  if ("system" in stored && (next.type ?? stored.type) !== stored.type && !replacesSystem) {
    throw new Error("A document's type can change only in an update that replaces its `system`.");
  }
  if ((next._id ?? stored._id) !== stored._id) throw new Error("A document's _id cannot change.");
  Object.assign(stored, next);
  return [document, diff];
}

function remove(context: Context, { _id }: Data): Step {
  const document = existing(context, _id);
  if (!mayModify(document, context.user, "delete")) throw refusal(context, document);
  const siblings = context.parent?.children(context.documentName);
  siblings?.splice(siblings.indexOf(document._source), 1);
  return [document, { _id }];
}

const STEPS = { create, update, delete: remove };

export function perform(world: World, userId: string, operation: Operation): Outcome {
  world.enter(userId);
  const { action, documentName, parentUuid, pack } = operation;
  const { id: systemId, version: systemVersion } = world.manifest;
  const parent = parentUuid ? Placed.at(world, parentUuid) : null;
  const stamp = {
    coreVersion: coreVersion(world.generation),
    systemId,
    systemVersion,
    modifiedTime: Date.now(),
    lastModifiedBy: userId,
  };
  const context: Context = { ...operation, world, parent, stamp, user: world.get("User", userId) ?? {} };
  if (pack && !(world.packs.has(pack) && isGM(context.user))) throw new Error(`The compendium ${pack} is locked.`);
  if ((splitUuid(parentUuid ?? "")?.pack ?? null) !== (parent ? (pack ?? null) : null))
    throw new Error(`${parentUuid} is not in the pack that the operation names.`);
  if (pack && !parent && world.packs.get(pack)?.metadata.type !== documentName)
    throw new Error(`The compendium ${pack} holds no ${documentName}.`);

  const steps = operation.entries.map((entry) => STEPS[action](context, entry));
  if (new Set(steps.map(([{ id }]) => id)).size < steps.length) throw new Error("An operation names one id twice.");
  const outcome: Outcome = { ...operation, userId, entries: steps.map(([, entry]) => entry) };

  const actor = steps[0]?.[0].syntheticActor;
  if (actor?.parent) {
    const { _id, ...ownChanges } = documentName === "Actor" ? dataOf(outcome.entries[0]) : {};
    const tokenUuid = `${pack ? `Compendium.${pack}.` : ""}${actor.parent.uuid}`;
    outcome.delta = { tokenUuid, source: recordInDelta(world, actor, actor.parent, ownChanges) };
  }
  if (parent) world.save(parent.root.documentName, parent.root.id, parent.root._source, pack);
  else for (const [{ id, _source }] of steps) world.save(documentName, id, action === "delete" ? null : _source, pack);
  return outcome;
}

/** Only one scene is active: the operation that turns the others off, if `outcome` turned one on. */
export function followUp(world: World, { documentName, entries, pack }: Outcome): Operation | undefined {
  const activated = documentName === "Scene" && !pack ? entries.findLast(({ active }) => active === true) : undefined;
  const others = activated ? world.all("Scene").filter(({ _id, active }) => active && _id !== activated._id) : [];
  if (others.length === 0) return undefined;
  const updates = others.map(({ _id }) => ({ _id, active: false }));
  return { action: "update", documentName, parentUuid: null, entries: updates, options: {} };
}
