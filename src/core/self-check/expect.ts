/** What a step asserts with. `what` is an expression or a name from Foundry's API, the same in every language. */
import { text } from "../platform/text.ts";
import { type Phrase, say } from "../rules/phrase.ts";

const PATIENCE_MS = 15_000;
const POLL_MS = 15;
const MAX_SHOWN = 300;

/** Foundry did not do what the system counts on. */
export class Mismatch extends Error {
  constructor(reason: Phrase) {
    super(text(reason));
  }
}

/** The step cannot be tried in this world as it stands. */
export class Skip extends Error {
  constructor(reason: string) {
    super(text(say(`selfCheck.skip.${reason}`)));
  }
}

/** Foundry promises no order of keys. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

function written(value: unknown): string {
  return JSON.stringify(value, inKeyOrder) ?? "undefined";
}

function shown(value: unknown): string {
  return written(value).slice(0, MAX_SHOWN);
}

export function same(what: string, found: unknown, expected: unknown): void {
  if (written(found) !== written(expected))
    throw new Mismatch(say("selfCheck.differs", { what, found: shown(found), expected: shown(expected) }));
}

export function present<Value>(what: string, value: Value): NonNullable<Value> {
  if (value === null || value === undefined) throw new Mismatch(say("selfCheck.missing", { what }));
  return value;
}

export function late(what: string): Mismatch {
  return new Mismatch(say("selfCheck.late", { what }));
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export async function until(what: string, isSo: () => unknown, patience = PATIENCE_MS): Promise<void> {
  const deadline = performance.now() + patience;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw late(what);
    await pause(POLL_MS);
  }
}
