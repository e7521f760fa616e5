import { say } from "./phrase.ts";
import type { Block } from "./picks.ts";

/** A field for a hero's name, and some to borrow. */
export function nameBlocks<Draft extends { name: string }>(
  draft: Draft,
  suggested: readonly string[],
  maxLength: number,
): Block<Draft>[] {
  const next = (name: string): Draft => ({ ...draft, name });
  const picks = suggested.map((name, index) => ({
    id: `name.${index}`,
    label: name,
    selected: name === draft.name,
    next: () => next(name),
  }));
  return [
    { layout: "chips", blank: { id: "name", label: say("sheet.name"), value: draft.name, maxLength, next } },
    { title: say("creation.suggestions"), layout: "chips", picks },
  ];
}

/** A random hero keeps a name that was typed, and otherwise borrows one. */
export function randomName(name: string, suggested: readonly string[], chance: () => number): string {
  const typed = suggested.includes(name) ? "" : name.trim();
  return typed || (suggested[Math.floor(chance() * suggested.length)] ?? "");
}
