/** Changes to the browser's own objects: what Foundry adds, and what a server on plain HTTP goes without. */
import { deprecated, trap } from "../../common/strict.ts";

function extend(target: object, members: object): void {
  for (const [key, value] of Object.entries(members)) {
    Object.defineProperty(target, key, { value, configurable: true, writable: true });
  }
}

type Test = (value: unknown, index: number) => boolean;

const arrayMembers = {
  findSplice(this: unknown[], test: Test, replacement?: unknown): unknown {
    const index = this.findIndex(test);
    return index < 0 ? null : this.splice(index, 1, ...(replacement === undefined ? [] : [replacement]))[0];
  },
  filterJoin(this: string[], separator: string): string {
    return this.filter(Boolean).join(separator);
  },
};

const setMembers = {
  first(this: Set<unknown>): unknown {
    return [...this][0];
  },
  find(this: Set<unknown>, test: Test): unknown {
    return [...this].find(test);
  },
  some(this: Set<unknown>, test: Test): boolean {
    return [...this].some(test);
  },
  every(this: Set<unknown>, test: Test): boolean {
    return [...this].every(test);
  },
  filter(this: Set<unknown>, test: Test): Set<unknown> {
    return new Set([...this].filter(test));
  },
  map(this: Set<unknown>, transform: (value: unknown, index: number) => unknown): Set<unknown> {
    return new Set([...this].map(transform));
  },
};

const stringMembers = {
  capitalize(this: string): string {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
};

export function extendPrimitives(): void {
  extend(Array.prototype, arrayMembers);
  extend(Set.prototype, setMembers);
  extend(String.prototype, stringMembers);
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  extend(Number, {
    isNumeric: (value: unknown) =>
      !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
  });
  trap(Math, ["clamped"], () => deprecated("Math.clamped", "Math.clamp"));
}

/** Loopback counts as secure, but most Foundry servers do not. */
export function removeSecureContextApis(): void {
  for (const key of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, key);
  for (const key of ["clipboard", "locks", "serviceWorker", "storage"])
    Reflect.deleteProperty(Navigator.prototype, key);
  Object.defineProperty(window, "isSecureContext", { value: false });
}
