/** Small helpers that Foundry publishes in `foundry.utils`. */

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length)).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

/** Is `version` later than `other`? Parts are compared one by one, as numbers where both are. */
export function isNewerVersion(version: string | number, other: string | number): boolean {
  const others = String(other).split(".");
  for (const [index, part] of String(version).split(".").entries()) {
    const rival = others[index];
    if (rival === undefined) return true;
    if (part === rival) continue;
    return /^\d+$/.test(part + rival) ? Number(part) > Number(rival) : part > rival;
  }
  return false;
}

export function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs async tasks in order, at most `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  readonly max: number;
  active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<Args extends unknown[], Result>(task: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    if (this.active < this.max) this.active += 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active -= 1;
    }
  }
}

/** A prepared colour is an object in Foundry, not the string that is stored. */
export class Color {
  readonly css: string;

  constructor(css: string) {
    this.css = css;
  }

  toString(): string {
    return this.css;
  }

  toJSON(): string {
    return this.css;
  }
}
