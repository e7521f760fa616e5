interface Bounds {
  min?: number;
  max?: number;
  integer?: boolean;
}

export function shown(value: unknown): string {
  return typeof value === "number" || typeof value === "bigint" ? String(value) : (JSON.stringify(value) ?? "nothing");
}

/** Checks the arguments of a public rules function, which macros call with no compiler to help them. */
export class Arguments {
  readonly #caller: string;

  constructor(caller: string, input: unknown) {
    this.#caller = caller;
    if (typeof input !== "object" || input === null) this.#fail("its argument", "an object", input);
  }

  number(name: string, value: unknown, { min = -Infinity, max = Infinity, integer = true }: Bounds = {}): void {
    if (typeof value !== "number" || !Number.isFinite(value)) return this.#fail(name, "a finite number", value);
    if (integer && !Number.isInteger(value)) this.#fail(name, "a whole number", value);
    if (value < min) this.#fail(name, `at least ${min}`, value);
    if (value > max) this.#fail(name, `at most ${max}`, value);
  }

  boolean(name: string, value: unknown): void {
    if (typeof value !== "boolean") this.#fail(name, "true or false", value);
  }

  #fail(name: string, expected: string, value: unknown): never {
    throw new TypeError(`${this.#caller}: ${name} must be ${expected}, but got ${shown(value)}`);
  }
}
