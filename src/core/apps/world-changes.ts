import { worldChanged } from "../platform/revision.ts";

const HOOKS = [
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateToken",
  "deleteToken",
  "targetToken",
  "createCombat",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "createChatMessage",
  "deleteChatMessage",
  "userConnected",
  "canvasReady",
  "createActor",
  "createToken",
  "updateScene",
  "createRegion",
  "deleteRegion",
  "updateWorldTime",
] as const;

const QUIET_MS = 20;
const listeners = new Set<() => void>();

/** For what shows more than its own document: odds against a target, a card's buttons, the turn window. */
export function onWorldChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function watchWorld(): void {
  const announce = foundry.utils.debounce(() => listeners.forEach((listener) => listener()), QUIET_MS);
  const templates = game.release.generation < 14 ? (["createMeasuredTemplate", "deleteMeasuredTemplate"] as const) : [];
  for (const hook of [...HOOKS, ...templates])
    Hooks.on(hook, () => {
      worldChanged();
      announce();
    });
}
