/** The two public hooks. They tell of an action in plain terms, however it was started. */
import { conditionSetting, proposed } from "../actions/inflictions.ts";
import { findSubject, isUnseen } from "../actions/subjects.ts";
import { gameParts } from "../games.ts";
import { CardModel } from "../models/card.ts";
import { modelOf } from "../platform/lookup.ts";
import { askedAbout } from "../platform/requests.ts";
import { writerIsOnline } from "../platform/writer.ts";
import type { ActionRecord } from "../rules/record.ts";

export type PublicAction = { actor: Actor | null; targets: Actor[] } & (
  | { type: "rollTrait" | "requestRoll"; trait: string }
  | { type: "useItem"; item: Item | null }
  | { type: "dealDamage"; formula: string }
  | { type: "setCondition"; condition: string; active: boolean }
  | { type: "undo"; message: ChatMessage }
);

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "fourKingdoms.preAction": (action: PublicAction) => boolean | void;
      "fourKingdoms.action": (action: PublicAction, message: ChatMessage) => void;
    }
  }
}

/** A card that the GM's client has not got to by then is not waited for any longer. */
const PATIENCE_MS = 20_000;

/** Null for an action that is no part of the API. */
export function publicAction(record: ActionRecord): PublicAction | null {
  const { kind, actor: uuid, subject, options } = record.intent;
  const kinds = gameParts("commands")[0]?.kinds;
  const actor = findSubject(uuid)?.actor;
  if (!kinds || !actor) return null;
  const targets = record.targets
    // An area catches hidden tokens too, and must not give them away.
    .filter(({ party }) => !isUnseen(party))
    .flatMap(({ party }) => findSubject(party.uuid)?.actor ?? []);
  const is = (key: string): boolean => kind === key || kind === proposed(key);
  if (is(kinds.rollTrait)) return { type: "rollTrait", actor, targets, trait: subject };
  if (kinds.useItem.includes(kind)) return { type: "useItem", actor, targets, item: actor.items.get(subject) ?? null };
  if (is(kinds.requestRoll)) return { type: "requestRoll", actor: null, targets, trait: subject };
  if (is(kinds.dealDamage)) return { type: "dealDamage", actor: null, targets, formula: subject };
  if (!is(conditionSetting.key)) return null;
  return { type: "setCondition", actor: null, targets, condition: subject, active: !options.remove };
}

export function undoing(message: ChatMessage): PublicAction {
  return { type: "undo", actor: null, targets: [], message };
}

/** False if a listener has cancelled it. What the rules post by themselves cannot be cancelled. */
export function announce(action: PublicAction | null, cancellable = true): boolean {
  if (!action) return true;
  Object.freeze(action.targets);
  if (cancellable) return Hooks.call("fourKingdoms.preAction", Object.freeze(action));
  Hooks.callAll("fourKingdoms.preAction", Object.freeze(action));
  return true;
}

/** Waits until a card has done all that it can do without somebody's choice. */
export function untilSettled({ id }: ChatMessage): Promise<void> {
  const isDone = (): boolean => {
    const card = modelOf(game.messages.get(id ?? ""), CardModel);
    return !card || !writerIsOnline() || (card.stage === "settled" && !askedAbout().has(id ?? ""));
  };
  if (isDone()) return Promise.resolve();
  return new Promise((resolve) => {
    const hooks = ["updateChatMessage", "deleteChatMessage", "userConnected"] as const;
    const look = (): void => (isDone() ? finish() : undefined);
    const timer = setTimeout(finish, PATIENCE_MS);
    function finish(): void {
      clearTimeout(timer);
      for (const hook of hooks) Hooks.off(hook, look);
      resolve();
    }
    for (const hook of hooks) Hooks.on(hook, look);
  });
}

/** It does not wait, as the writer itself posts cards and must go on to serve them. */
export function announceResult(action: PublicAction | null, message: ChatMessage): void {
  if (action) void untilSettled(message).then(() => Hooks.callAll("fourKingdoms.action", action, message));
}
