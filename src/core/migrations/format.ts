/** Which data format the system writes, and which one the world is in. */
import { SYSTEM_ID } from "../system.ts";
import { CURRENT_FORMAT } from "./history.ts";

/** A world that has recorded nothing yet is taken to be in this one. */
const FIRST_FORMAT = 1;

export const formatChanges = new EventTarget();

export function registerFormat(): void {
  const hidden = { scope: "world", config: false } as const;
  const onChange = (): void => void formatChanges.dispatchEvent(new Event("change"));
  game.settings.register(SYSTEM_ID, "dataFormat", { ...hidden, type: Number, default: 0, onChange });
  game.settings.register(SYSTEM_ID, "migratingTo", { ...hidden, type: Number, default: 0 });
  game.settings.register(SYSTEM_ID, "unlockedPack", { ...hidden, type: String, default: "" });
}

/** A migration that has only begun counts too: part of that world is already beyond an older system. */
export function newestFormatInWorld(): number {
  return Math.max(game.settings.get(SYSTEM_ID, "dataFormat"), game.settings.get(SYSTEM_ID, "migratingTo"));
}

export function worldAge(): "older" | "current" | "newer" {
  if (newestFormatInWorld() > CURRENT_FORMAT) return "newer";
  return (game.settings.get(SYSTEM_ID, "dataFormat") || FIRST_FORMAT) < CURRENT_FORMAT ? "older" : "current";
}

export async function recordFormat(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "dataFormat") !== CURRENT_FORMAT)
    await game.settings.set(SYSTEM_ID, "dataFormat", CURRENT_FORMAT);
}
