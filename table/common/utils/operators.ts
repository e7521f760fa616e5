/** How an update says "delete this key" or "replace, do not merge": key prefixes in v13, operator values in v14. */
import { deprecated, generation } from "../strict.ts";
import { type Data, isPlainObject } from "./objects.ts";

const WIRE_KEY = "__$OPERATOR$__";

export class DataFieldOperator {
  static get(value: unknown): unknown {
    return value instanceof ForcedReplacement ? value.replacement : value;
  }
}

export class ForcedDeletion extends DataFieldOperator {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }

  toJSON(): Data {
    return { [WIRE_KEY]: "ForcedDeletion" };
  }
}

export class ForcedReplacement extends DataFieldOperator {
  readonly replacement: unknown;

  constructor(value: unknown) {
    super();
    this.replacement = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  toJSON(): Data {
    return { [WIRE_KEY]: "ForcedReplacement", value: this.replacement };
  }
}

function reviveOperators(_key: string, value: unknown): unknown {
  if (!isPlainObject(value)) return value;
  if (value[WIRE_KEY] === "ForcedDeletion") return new ForcedDeletion();
  return value[WIRE_KEY] === "ForcedReplacement" ? new ForcedReplacement(value.value) : value;
}

/** A reviver makes parsing several times slower, and few messages need one. */
export function parseWithOperators(json: string): unknown {
  return json.includes(WIRE_KEY) ? JSON.parse(json, reviveOperators) : JSON.parse(json);
}

export interface Change {
  key: string;
  kind: "merge" | "replace" | "delete";
  value: unknown;
}

export function readChange(key: string, value: unknown): Change {
  if (value instanceof ForcedDeletion) return { key, kind: "delete", value: undefined };
  if (value instanceof ForcedReplacement) return { key, kind: "replace", value: value.replacement };
  const prefix = key[1] === "=" && key.slice(0, 2);
  if (prefix !== "-=" && prefix !== "==") return { key, kind: "merge", value };
  if (generation() >= 14) deprecated(`The update key "${key}"`, "foundry.data.operators");
  if (prefix === "-=" && value !== null) throw new Error(`The value of the deletion key "${key}" must be null.`);
  return { key: key.slice(2), kind: prefix === "-=" ? "delete" : "replace", value };
}

/** One level of an update. An undefined value changes nothing. */
export function readChanges(changes: Data): Change[] {
  const read: Change[] = [];
  for (const key of Object.keys(changes)) {
    const change = changes[key] === undefined ? undefined : readChange(key, changes[key]);
    if (change && change.key !== "__proto__") read.push(change);
  }
  return read;
}

/** The piece of an update that deletes `key`, in the current generation's spelling. */
export function deletionOf(key: string): Data {
  return generation() >= 14 ? { [key]: new ForcedDeletion() } : { [`-=${key}`]: null };
}

export function replacementOf(key: string, value: unknown): Data {
  return generation() >= 14 ? { [key]: new ForcedReplacement(value) } : { [`==${key}`]: value };
}
