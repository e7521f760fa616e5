interface Bounds {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** Far past anything in play, and small enough that sums stay exact. */
const LARGEST = 1_000_000_000;
const LONGEST_QUOTE = 60;

/** An object is only named: a document or a die can be huge, or refer to itself. */
export function shown(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  if (value === null) return "null";
  return value === undefined ? "nothing" : `a ${typeof value}`;
}

/** Checks the arguments of a public rules function, which macros call with no compiler to help them. */
export class Arguments {
  readonly #caller: string;

  constructor(caller: string, input: unknown) {
    this.#caller = caller;
    if (typeof input !== "object" || input === null || Array.isArray(input))
      this.#fail("its argument", "an object", input);
  }

  number(name: string, value: unknown, { min = -LARGEST, max = LARGEST, integer = true }: Bounds = {}): void {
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
