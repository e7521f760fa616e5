import { getProperty } from "./objects.ts";

type Test<Value> = (value: Value, index: number) => unknown;

/** A keyed collection that iterates over its values and has some, not all, of an array's methods. */
export class Collection<Value> {
  readonly #entries: Map<string, Value>;

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): Value[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): MapIterator<Value> {
    return this.#entries.values();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<Value> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, Value]> {
    return this.#entries.entries();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string | null | undefined, { strict = false } = {}): Value | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in ${this.constructor.name}.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): Value | undefined {
    const value = this.find((entry) => getProperty(entry, "name") === name);
    if (strict && value === undefined) throw new Error(`Nothing is named ${name} in ${this.constructor.name}.`);
    return value;
  }

  set(key: string, value: Value): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: Test<Value>): Value | undefined {
    return this.contents.find((value, index) => test(value, index));
  }

  filter(test: Test<Value>): Value[] {
    return this.contents.filter((value, index) => test(value, index));
  }

  some(test: Test<Value>): boolean {
    return this.contents.some((value, index) => test(value, index));
  }

  forEach(visit: (value: Value) => void): void {
    for (const value of this) visit(value);
  }

  map<Result>(transform: (value: Value, index: number) => Result): Result[] {
    return this.contents.map((value, index) => transform(value, index));
  }

  reduce<Result>(step: (total: Result, value: Value, index: number) => Result, initial: Result): Result {
    return this.contents.reduce((total, value, index) => step(total, value, index), initial);
  }

  toJSON(): Value[] {
    return this.contents;
  }
}
