import { deprecated, generation } from "../../common/strict.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let nextId = 1;

function refuseRetired(hook: string): void {
  if (hook === "renderChatMessage") deprecated(`The hook ${hook}`, "renderChatMessageHTML");
  if (generation() >= 14 && hook.endsWith("MeasuredTemplate")) deprecated(`The hook ${hook}`, "the Region hooks");
}

/** Foundry logs a listener's error and goes on. So does the table, as an uncaught error that fails a test. */
function invoke(hook: string, registration: Registration, args: unknown[]): unknown {
  if (registration.once) Hooks.off(hook, registration.id);
  try {
    return Reflect.apply(registration.fn, undefined, args);
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** Listeners are never awaited. */
export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    refuseRetired(hook);
    const id = nextId++;
    events[hook] = [...(events[hook] ?? []), { id, fn, once }];
    return id;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: Listener | number): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of events[hook] ?? []) invoke(hook, registration, args);
    return true;
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((registration) => invoke(hook, registration, args) !== false);
  },

  onError(location: string, error: unknown, { msg = "" } = {}): void {
    console.error(`${location}: ${msg}`, error);
    Hooks.callAll("error", location, error, {});
  },
};
