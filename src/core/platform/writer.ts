import { SYSTEM_ID } from "../system.ts";
import { longestAnimation } from "./dice-animation.ts";
import { attempt } from "./notify.ts";
import { TAB_ID } from "./own-tab.ts";

/** How long work may sit unserved before another tab of the active GM takes the role. */
const TAKEOVER_MS = 3000;

/** The work that a chat message asks of the writer, if it asks any. */
export type WorkFor = (message: ChatMessage) => (() => Promise<void>) | null;

/** Thrown when the role moves midway. The work stays on record, and the new writer finishes it. */
export class RoleLost extends Error {}

/** Every tab of a user passes `isActiveGM`, so the role goes to the tab whose id is in that user's flags. */
export function isWriter(): boolean {
  return game.user.isActiveGM && game.user.getFlag(SYSTEM_ID, "writer") === TAB_ID;
}

export function assertWriter(): void {
  if (!isWriter()) throw new RoleLost();
}

export function writerIsOnline(): boolean {
  return Boolean(game.users.activeGM);
}

/** The one tab that changes what players may not, one piece of work at a time and in order of arrival. */
class Writer {
  #busy = false;
  #takeover: ReturnType<typeof setTimeout> | undefined;
  /** Work that failed outright is tried again at the next load, and not in a loop. */
  readonly #failed = new Set<ChatMessage>();
  readonly #workFor: WorkFor;

  constructor(workFor: WorkFor) {
    this.#workFor = workFor;
  }

  async claim(): Promise<void> {
    await game.user.setFlag(SYSTEM_ID, "writer", TAB_ID);
    this.wake();
  }

  wake(): void {
    if (isWriter()) attempt(() => this.#drain());
    else if (game.user.isActiveGM) this.#watch();
  }

  #next(): ChatMessage | undefined {
    const arrival = (message: ChatMessage): number => message._stats.createdTime ?? 0;
    const waiting = game.messages.filter((message) => !this.#failed.has(message) && this.#workFor(message) !== null);
    return waiting.toSorted((a, b) => arrival(a) - arrival(b))[0];
  }

  async #drain(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    for (let message = this.#next(); message && isWriter(); message = this.#next()) {
      try {
        await this.#workFor(message)?.();
      } catch (error) {
        if (error instanceof RoleLost) continue;
        this.#failed.add(message);
        attempt(() => Promise.reject(error));
      }
    }
    this.#busy = false;
  }

  #watch(): void {
    const waiting = this.#next();
    if (!waiting || this.#takeover !== undefined) return;
    this.#takeover = setTimeout(() => {
      this.#takeover = undefined;
      if (this.#next() === waiting && game.user.isActiveGM) attempt(() => this.claim());
      else this.wake();
    }, TAKEOVER_MS + longestAnimation());
  }
}

export async function startWriter(workFor: WorkFor): Promise<void> {
  if (!game.user.isGM) return;
  const writer = new Writer(workFor);
  for (const hook of [
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
    "updateUser",
    "userConnected",
  ] as const) {
    Hooks.on(hook, () => writer.wake());
  }
  await writer.claim();
}
