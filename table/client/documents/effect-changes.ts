/** Applies effects' changes to an actor's prepared data. */
import { EFFECT_CHANGE_TYPES } from "../../common/constants.ts";
import { DataModel } from "../../common/data/model.ts";
import { parseOrKeep } from "../../common/documents/effect-schema.ts";
import { generation, unsupported } from "../../common/strict.ts";
import { type Data, getProperty, isList, recordsOf, setProperty, textOf } from "../../common/utils/objects.ts";
import { Hooks } from "../game/globals.ts";
import type { ClientDocument } from "./client-document.ts";

interface Change {
  key: string;
  type: string;
  value: unknown;
  priority: number;
  effect: ClientDocument;
}

function changesOf(effect: ClientDocument, phase: string | undefined): Change[] {
  const stored = recordsOf(getProperty(effect, generation() >= 14 ? "system.changes" : "changes"));
  return stored
    .filter((change) => change.key && change.phase === phase)
    .map(({ key, mode, type: named, value, priority }) => {
      const type = textOf(named) || (EFFECT_CHANGE_TYPES[Number(mode)] ?? "custom");
      const rank = EFFECT_CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type);
      return { key: textOf(key), type, value, priority: Number(priority ?? rank * 10), effect };
    });
}

function combineNumbers(type: string, current: number, delta: number): number {
  if (type === "add") return current + delta;
  if (type === "subtract") return current - delta;
  if (type === "multiply") return current * delta;
  if (type === "upgrade") return Math.max(current, delta);
  return type === "downgrade" ? Math.min(current, delta) : delta;
}

function combine({ key, type, value }: Change, current: unknown): unknown {
  const delta = parseOrKeep(value);
  if (typeof current === "number") {
    if (!Number.isFinite(Number(delta))) unsupported(`A formula or reference as the change to ${key}`);
    return combineNumbers(type, current, Number(delta));
  }
  if (typeof current === "boolean") return combineNumbers(type, Number(current), Number(Boolean(delta))) > 0;
  if (type === "override" || current === null || current === undefined) return delta;
  if (type === "add" && typeof current === "string") return current + String(value);
  if (type === "add" && isList(current)) return current.concat(delta);
  if (type === "add" && current instanceof Set) return [...Array.from<unknown>(current), delta].flat();
  return unsupported(`The change "${type}" on ${key}`);
}

/** Returns the values that were changed, by path. */
export function applyChanges(actor: ClientDocument, effects: ClientDocument[], phase: string | undefined): Data {
  const overrides: Data = {};
  const changes = effects.flatMap((effect) => changesOf(effect, phase)).sort((a, b) => a.priority - b.priority);
  for (const change of changes) {
    const { key } = change;
    const current = getProperty(actor, key);
    if (change.type.startsWith("custom")) {
      Hooks.call("applyActiveEffect", actor, change, current, parseOrKeep(change.value), overrides);
      continue;
    }
    const inSystem = key.startsWith("system.") && actor.system instanceof DataModel ? actor.system : undefined;
    const field = inSystem?.schema.getField(key.slice("system.".length));
    const combined = combine(change, current);
    // A field holds the result to its own limits.
    overrides[key] = field ? field.initialize(field.clean(combined), inSystem) : combined;
    setProperty(actor, key, overrides[key]);
  }
  return overrides;
}
