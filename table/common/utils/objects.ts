/** Reading, copying and comparing plain data. */

export type Data = Record<string, unknown>;

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** The value if it is a plain object, else a new empty one. */
export function dataOf(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

/** The value if it is an array of plain objects; the same array, so that it can be edited. */
export function recordsOf(value: unknown): Data[] {
  return isList(value) && value.every(isPlainObject) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function entriesOf(data: Data): [string, unknown][] {
  const entries = Object.entries(data);
  return Object.hasOwn(data, "__proto__") ? entries.filter(([key]) => key !== "__proto__") : entries;
}

const isDate = (value: unknown): value is Date => value instanceof Date;

/** Copies arrays and plain objects. Instances of classes are shared, as they are in Foundry. */
export function deepClone<Value>(value: Value): Value;
export function deepClone(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (isList(value)) return value.map((element) => deepClone(element));
  if (!isPlainObject(value)) return isDate(value) ? new Date(value) : value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy;
}

export function duplicate(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((element, index) => equals(element, b[index]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key of Object.keys(a)) if (!equals(a[key], b[key])) return false;
  return Object.keys(b).every((key) => Object.hasOwn(a, key) || b[key] === undefined);
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isList(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  let inner: unknown = object;
  for (const key of path.split(".")) {
    if (!isObject(inner)) return undefined;
    inner = inner[key];
  }
  return inner;
}

function holderOf(object: unknown, path: string): [holder: unknown, key: string] {
  const dot = path.lastIndexOf(".");
  return dot < 0 ? [object, path] : [getProperty(object, path.slice(0, dot)), path.slice(dot + 1)];
}

export function hasProperty(object: unknown, path: string): boolean {
  const [holder, key] = holderOf(object, path);
  return (isObject(object) && path in object) || (isObject(holder) && key in holder);
}

export function deleteProperty(object: unknown, path: string): boolean {
  const [holder, key] = holderOf(object, path);
  return isObject(holder) && key in holder && Reflect.deleteProperty(holder, key);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.includes(".") ? path.split(".") : [path];
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  let holder: unknown = object;
  for (const key of keys) {
    if (isObject(holder) && holder[key] === undefined) holder[key] = {};
    holder = isObject(holder) ? holder[key] : undefined;
  }
  if (!isObject(holder)) throw new TypeError(`Cannot set "${path}": a part of the path is not an object.`);
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

function expandValue(value: unknown): unknown {
  if (isList(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** Splits dotted keys at every depth, so a UUID used as a key falls apart. */
export function expandObject(data: Data): Data {
  const expanded: Data = {};
  for (const [key, value] of entriesOf(data)) setProperty(expanded, key, expandValue(value));
  return expanded;
}

export function flattenObject(data: Data): Data {
  const flat: Data = {};
  for (const [key, value] of entriesOf(data)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of entriesOf(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** Makes `target` equal to `next` while keeping its nested objects, which data models hold on to. */
export function overwrite(target: Data, next: Data): void {
  for (const key of Object.keys(target)) if (!Object.hasOwn(next, key)) delete target[key];
  assignDeep(target, next);
}

/** Like `overwrite`, but keeps the top-level keys that `next` does not name. */
export function assignDeep(target: Data, next: Data): void {
  for (const [key, value] of entriesOf(next)) {
    const current = target[key];
    if (isPlainObject(current) && isPlainObject(value)) overwrite(current, value);
    else target[key] = value;
  }
}
