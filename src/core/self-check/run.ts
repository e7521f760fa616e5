import type { GameDefinition } from "../game-definition.ts";
import { text } from "../platform/text.ts";
import { Refusal } from "../rules/phrase.ts";
import { SYSTEM_ID } from "../system.ts";
import { Mismatch, Skip, late } from "./expect.ts";
import { Stage, clearStage } from "./stage.ts";
import { activation, drop, pointer, view } from "./steps/canvas.ts";
import { attack, damage, effect, roll } from "./steps/cards.ts";
import { dice3d, keys, macro } from "./steps/controls.ts";
import { data, rewrite, token } from "./steps/documents.ts";
import { round } from "./steps/fight.ts";
import { area, move } from "./steps/map.ts";
import { closedPack, rights } from "./steps/players.ts";
import { packs, startUp, styles, texts } from "./steps/setting-up.ts";
import { actorSheets, editing, itemSheets } from "./steps/sheets.ts";
import { windows } from "./steps/windows.ts";
import { worldPack } from "./steps/world-pack.ts";

/** By the keys of their names under `selfCheck.step`. */
const STEPS: Record<string, (stage: Stage) => unknown> = {
  startUp,
  styles,
  packs,
  texts,
  token,
  data,
  rewrite,
  worldPack,
  actorSheets,
  itemSheets,
  editing,
  windows,
  keys,
  macro,
  roll,
  dice3d,
  attack,
  damage,
  effect,
  move,
  area,
  round,
  rights,
  closedPack,
  activation,
  view,
  pointer,
  drop,
  cleanUp: (stage) => stage.close(),
};

export const STEP_KEYS = Object.keys(STEPS);

const STEP_LIMIT_MS = 60_000;
const STACK_LINES = 5;

export interface Result {
  key: string;
  state: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped. */
  reason: string;
  /** Warnings and errors on the console meanwhile, whoever wrote them. */
  logged: string[];
  ms: number;
}

function described(error: unknown): string {
  if (error instanceof Mismatch || error instanceof Skip) return error.message;
  if (error instanceof Refusal) return text(error.reason);
  if (!(error instanceof Error)) return String(error);
  const frames = (error.stack ?? "").split("\n").filter((line) => /:\d+:\d+/.test(line));
  return [String(error), ...frames.slice(0, STACK_LINES).map((line) => line.trim())].join("\n");
}

/** Much of the system's work is awaited by nobody, and fails only on the console. Gives the way to stop listening. */
function listenToConsole(heard: (entry: string, isError: boolean) => void): () => void {
  const before = { warn: console.warn, error: console.error };
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]): void => {
      heard(parts.map(described).join(" "), level === "error");
      before[level].apply(console, parts);
    };
  }
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("error", ({ error, message }) => heard(described(error ?? message), true), { signal });
  window.addEventListener("unhandledrejection", ({ reason }) => heard(described(reason), true), { signal });
  return () => {
    Object.assign(console, before);
    listening.abort();
  };
}

async function tried(key: string, work: () => unknown): Promise<Result> {
  const started = performance.now();
  const result: Result = { key, state: "passed", reason: "", logged: [], ms: 0 };
  const stopListening = listenToConsole((entry, isError) => {
    // A module's error is for the report, and no fault of the step.
    const isOurs = isError && (entry.includes(`systems/${SYSTEM_ID}/`) || entry.startsWith("Four Kingdoms"));
    if (isOurs && result.state === "passed") Object.assign(result, { state: "failed", reason: entry });
    else if (!result.logged.includes(entry)) result.logged.push(entry);
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await Promise.race([work(), new Promise((_, reject) => (timer = setTimeout(reject, STEP_LIMIT_MS, late(key))))]);
  } catch (error) {
    if (result.reason) result.logged.unshift(result.reason);
    Object.assign(result, { state: error instanceof Skip ? "skipped" : "failed", reason: described(error) });
  }
  clearTimeout(timer);
  stopListening();
  return { ...result, ms: Math.round(performance.now() - started) };
}

/** Runs every step, whatever became of those before it. The last one clears the stage. */
export async function runSelfCheck(played: GameDefinition, done: (result: Result) => void): Promise<void> {
  await clearStage();
  const stage = new Stage(played);
  for (const [key, step] of Object.entries(STEPS)) done(await tried(key, () => step(stage)));
}
