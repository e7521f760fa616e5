import { attempt } from "./platform/notify.ts";
import { type Operation, ask } from "./platform/requests.ts";
import { isWriter } from "./platform/writer.ts";
import type { Span } from "./rules/time.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "four-kingdoms.clock": string;
  }
}

/** What the clock has done since the writer last dealt with it. It may have stood still, or gone back. */
export interface Passage extends Span {
  /** The part that the world has not lived through before. It is empty while a clock that was turned back catches up. */
  unlived: Span;
}

type Handler = (passage: Passage) => Promise<void>;

const handlers: Handler[] = [];
let running: Promise<void> = Promise.resolve();

export function now(): number {
  return game.time.worldTime;
}

/** Both times are one setting, so that they are never stored apart. */
function storedTimes(): { seen: number; furthest: number } {
  const stored = game.settings.get(SYSTEM_ID, "clock");
  const [seen = now(), furthest = seen] = stored === "" ? [] : stored.split(" ").map(Number);
  return { seen, furthest };
}

async function storeTimes(seen: number, furthest: number): Promise<void> {
  const stored = `${seen} ${furthest}`;
  if (stored !== game.settings.get(SYSTEM_ID, "clock")) await game.settings.set(SYSTEM_ID, "clock", stored);
}

export function furthestTime(): number {
  return storedTimes().furthest;
}

/** After a jump made by mistake, lets the days ahead be lived again. */
export function forgetLivedTime(): Promise<void> {
  return storeTimes(storedTimes().seen, now());
}

async function servePassage(): Promise<void> {
  const { seen, furthest } = storedTimes();
  const to = now();
  const unlived = { from: furthest, to: Math.max(to, furthest) };
  for (const handler of handlers) if (isWriter()) await handler({ from: seen, to, unlived });
  if (isWriter()) await storeTimes(to, unlived.to);
}

/** On the writer, runs the handlers for whatever time has passed. Elsewhere it does nothing. */
export function catchUp(): Promise<void> {
  const result = running.then(servePassage);
  running = result.catch(() => undefined);
  return result;
}

/** Called from a chapter's `start`. A passage is served again if the writer drops out, and must then double nothing. */
export function onTimePassed(handler: Handler): void {
  handlers.push(handler);
}

export const clockOperation: Operation = { name: "clock", serve: catchUp };

export function startClock(): void {
  Hooks.on("updateWorldTime", (_time, delta, _options, userId) => {
    if (delta === 0) return;
    // The writer's tab may have closed, and only a waiting request makes another tab take its role.
    attempt(() => (userId === game.user.id && !isWriter() ? ask(clockOperation.name, "", {}) : catchUp()));
  });
  // A tab becomes the writer by a change to its user, or when another GM leaves.
  Hooks.on("updateUser", (user, changed) => {
    if (user.isSelf && foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.writer`)) attempt(catchUp);
  });
  Hooks.on("userConnected", () => attempt(catchUp));
}
