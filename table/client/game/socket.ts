import { request } from "./connection.ts";

type Handler = (...args: unknown[]) => unknown;

/** `game.socket`: a system's own channel. A message does not return to its sender, and ends with the sender's id. */
export class GameSocket {
  readonly #handlers = new Map<string, Set<Handler>>();

  on(channel: string, handler: Handler): this {
    this.#handlers.set(channel, (this.#handlers.get(channel) ?? new Set<Handler>()).add(handler));
    return this;
  }

  off(channel: string, handler: Handler): this {
    this.#handlers.get(channel)?.delete(handler);
    return this;
  }

  emit(channel: string, message: unknown): this {
    request({ kind: "emit", channel, args: [message] }).catch(reportError);
    return this;
  }

  _receive(channel: string, args: unknown[], userId: string): void {
    for (const handler of this.#handlers.get(channel) ?? []) handler(...args, userId);
  }
}
