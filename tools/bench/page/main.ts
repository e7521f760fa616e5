/** A second module of the benchmark's copy of the system. It runs as the GM of a Zhita world. */
import { registerBaseline } from "./baseline.ts";
import { heroWith, openSheet } from "./cast.ts";
import * as measures from "./measures.ts";
import { pause } from "./timing.ts";

let hero: Actor | undefined;

async function openAndClose(times: number): Promise<void> {
  hero ??= await heroWith(50);
  for (let run = 0; run < times; run++) await (await openSheet(hero)).close({ animate: false });
  await pause();
}

Hooks.once("init", registerBaseline);
Object.assign(globalThis, { bench: { ...measures, openAndClose } });
