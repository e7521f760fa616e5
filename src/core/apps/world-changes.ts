import { ANSWER_OPERATION } from "../actions/answers.ts";
import { CardModel } from "../models/card.ts";
import { RequestModel } from "../models/request.ts";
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

function isAnswer({ system }: ChatMessage): boolean {
  return system instanceof RequestModel && system.operation === ANSWER_OPERATION;
}

export function watchWorld(): void {
  const announce = foundry.utils.debounce(() => listeners.forEach((listener) => listener()), QUIET_MS);
  const templates = game.release.generation < 14 ? (["createMeasuredTemplate", "deleteMeasuredTemplate"] as const) : [];
  const notice = (changesNumbers: boolean): void => {
    if (changesNumbers) worldChanged();
    announce();
  };
  for (const hook of [...HOOKS, ...templates]) Hooks.on(hook, () => notice(true));
  // A new card, or an answer to one, touches no sheet until the writer makes its changes, which have hooks of their own.
  Hooks.on("createChatMessage", (message) => notice(!(message.system instanceof CardModel || isAnswer(message))));
  Hooks.on("deleteChatMessage", (message) => notice(!isAnswer(message)));
}
