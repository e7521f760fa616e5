/** Works out what an update would do to a source, without touching the source. */
import { applyChanges, describeChanges } from "../utils/merge.ts";
import { type Data, deepClone, isEmpty, isList, isPlainObject, recordsOf } from "../utils/objects.ts";
import { readChanges, replacementOf } from "../utils/operators.ts";
import { SchemaField } from "./container-fields.ts";
import type { DataField } from "./field.ts";

export interface UpdateOptions {
  /** False replaces each top-level value instead of merging into it. */
  recursive?: boolean;
  /** False also reports values that the source already has. */
  diff?: boolean;
  dryRun?: boolean;
}

export interface UpdatePlan {
  /** The new values of the top-level keys that the update names. */
  next: Data;
  diff: Data;
}

/** A field of embedded documents, which an update merges by id. */
export interface HierarchicalField extends DataField {
  planElement(source: Data, changes: Data, options: UpdateOptions): UpdatePlan;
}

export function isHierarchical(field: DataField | undefined): field is HierarchicalField {
  return field !== undefined && "planElement" in field;
}

function refuseDeletingRequired(field: DataField, changes: Data, source: Data): void {
  for (const { key, kind, value } of readChanges(changes)) {
    const child = field.childField(key, source);
    if (kind === "delete" && child?.required && child.name === key && child.parent instanceof SchemaField) {
      throw new Error(`${child.fieldPath}: is required and may not be deleted`);
    }
    if (child && isPlainObject(value)) refuseDeletingRequired(child, value, source);
  }
}

function planEmbedded(field: HierarchicalField, current: unknown, list: unknown[], options: UpdateOptions): Data[][] {
  const next = deepClone(recordsOf(current));
  const diffs: Data[] = [];
  for (const changes of recordsOf(field.toObject(list))) {
    const existing = next.find(({ _id }) => _id === changes._id);
    if (existing) {
      const plan = field.planElement(existing, changes, options);
      Object.assign(existing, plan.next);
      if (!isEmpty(plan.diff)) diffs.push({ ...plan.diff, _id: existing._id });
    } else {
      const added = recordsOf(field.clean([changes]));
      next.push(...added);
      diffs.push(...deepClone(added));
    }
  }
  return [next, diffs];
}

/** `changes` must be expanded and migrated. Keys outside the schema are dropped; the caller validates the result. */
export function planUpdate(schema: SchemaField, source: Data, changes: Data, options: UpdateOptions): UpdatePlan {
  refuseDeletingRequired(schema, changes, source);
  const plan: UpdatePlan = { next: {}, diff: {} };
  const plain: Data = {};
  for (const { key, kind, value } of readChanges(changes)) {
    const field = schema.get(key);
    if (!field) continue;
    const merges = kind === "merge" && options.recursive !== false;
    if (merges && isHierarchical(field) && isList(value)) {
      const [next, diffs] = planEmbedded(field, source[key], value, options);
      plan.next[key] = next;
      if (!isEmpty(diffs)) plan.diff[key] = diffs;
      continue;
    }
    plan.next[key] = deepClone(source[key]);
    if (kind === "delete") Object.assign(plain, { [key]: null });
    else if (merges || !(isPlainObject(value) || isHierarchical(field))) plain[key] = value;
    else Object.assign(plain, replacementOf(key, value));
  }
  applyChanges(plan.next, plain);
  const context = { source: { ...source, ...plan.next } };
  for (const { key } of readChanges(plain)) plan.next[key] = schema.get(key)?.clean(plan.next[key], context);
  Object.assign(plan.diff, describeChanges(source, plan.next, plain, options.diff === false));
  return plan;
}
