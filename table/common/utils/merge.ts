/** Merging and diffing: Foundry's public helpers, and the two steps of an update. */
import { deprecated, generation } from "../strict.ts";
import { type Data, dataOf, deepClone, entriesOf, equals, expandObject, isEmpty } from "./objects.ts";
import { isPlainObject, overwrite } from "./objects.ts";
import { deletionOf, readChange, readChanges, replacementOf } from "./operators.ts";

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeLevel(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const operators = generation() >= 14 ? options.applyOperators : options.performDeletions;
  for (const [name, raw] of entriesOf(other)) {
    const { key, kind, value } = operators ? readChange(name, raw) : { key: name, kind: "merge", value: raw };
    const current = target[key];
    if (kind === "delete") delete target[key];
    else if (kind === "replace") target[key] = value;
    else if (isPlainObject(current) && isPlainObject(value) && options.recursive !== false) {
      mergeLevel(current, value, options, options.insertValues !== false);
    } else if (Object.hasOwn(target, key) ? options.overwrite !== false : insert) {
      target[key] = isPlainObject(value) ? mergeLevel({}, value, options, true) : value;
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if (generation() >= 14 && "performDeletions" in options) deprecated("performDeletions", "applyOperators");
  if (!(original instanceof Object && other instanceof Object)) throw new Error("mergeObject needs two objects.");
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) overwrite(target, expandObject(target));
  return mergeLevel(target, expandObject(other), options, options.insertKeys !== false);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of entriesOf(other)) {
    const current = original[key];
    if ((inner && !(key in original)) || equals(current, value)) continue;
    if (!isPlainObject(current) || !isPlainObject(value)) diff[key] = value;
    else {
      const nested = diffObject(current, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    }
  }
  return diff;
}

/** Applies expanded changes in place: objects merge, and everything else, arrays included, is replaced. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const { key, kind, value } of readChanges(changes)) {
    if (kind === "delete") delete target[key];
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(kind === "merge" ? dataOf(target[key]) : {}, value);
  }
  return target;
}

/** What `changes` came to once cleaned. With `everything`, values that were already so are listed too. */
export function describeChanges(before: Data, after: Data, changes: Data, everything: boolean): Data {
  const diff: Data = {};
  for (const { key, kind, value } of readChanges(changes)) {
    const [was, now] = [before[key], after[key]];
    if (!everything && equals(was, now)) continue;
    if (now === undefined) {
      if (kind === "delete") Object.assign(diff, deletionOf(key));
    } else if (kind === "replace") Object.assign(diff, replacementOf(key, deepClone(now)));
    else if (isPlainObject(was) && isPlainObject(now) && isPlainObject(value)) {
      const nested = describeChanges(was, now, value, everything);
      if (!isEmpty(nested)) diff[key] = nested;
    } else diff[key] = deepClone(now);
  }
  return diff;
}
