/** Keeps the table honest: API that it lacks, or that Foundry has deprecated, fails by name instead of doing nothing. */

export type Generation = 13 | 14;

let current: Generation = 14;

/** The Foundry generation being played. The page learns it from the server, so do not read it while modules load. */
export function generation(): Generation {
  return current;
}

export function setGeneration(value: Generation): void {
  current = value;
}

/** Refuses API that real Foundry may have, but the table does not. */
export function unsupported(name: string): never {
  throw new Error(`${name} is not provided by the practice table.`);
}

/** Refuses API that Foundry warns about or has removed. */
export function deprecated(name: string, instead?: string): never {
  throw new Error(`${name} is deprecated or removed in Foundry v${current}.${instead ? ` Use ${instead}.` : ""}`);
}

/** Keys that promises, serialisers and Handlebars probe on any object they are handed. */
const PROBED_KEYS = new Set(["then", "toJSON", "toHTML", "constructor"]);

/** Wraps a namespace so that reading a member it lacks throws. Test for an optional member with `in`. */
export function strictNamespace<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "string" && !(key in target) && !PROBED_KEYS.has(key)) unsupported(`${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });
}

/** Makes reading each of `keys` on `target` call `refuse`. Assigning to one replaces the trap. */
export function trap(target: object, keys: readonly string[], refuse: (key: string) => never): void {
  for (const key of keys) {
    Object.defineProperty(target, key, {
      configurable: true,
      get: () => refuse(key),
      set(this: object, value: unknown) {
        Object.defineProperty(this, key, { value, configurable: true, enumerable: true, writable: true });
      },
    });
  }
}

export const DEPRECATION_PREFIX = "Deprecated: ";

/** For the few deprecated calls that published systems still make: they work, and the test harness counts an error. */
export function warnDeprecated(name: string, instead: string): void {
  console.warn(`${DEPRECATION_PREFIX}${name} in Foundry v${current}. Use ${instead}.`);
}
