import type { Phrase } from "./phrase.ts";

/** Something to click, and the state that clicking it leads to. */
export interface Pick<State> {
  id: string;
  label: Phrase;
  img?: string;
  /** A short fact beside the name, such as a price. */
  detail?: Phrase;
  text?: Phrase;
  selected?: boolean;
  /** Why it is out of reach. One that is selected can still be clicked, to drop it. */
  reasons?: Phrase[];
  /** Asks something in a window of its own first, and `next` gets the reply. Null is no reply. */
  ask?(): Promise<string | null>;
  next(reply?: string): State;
}

/** A value with a button to lower it and one to raise it. */
export interface Counter<State> {
  id: string;
  label: Phrase;
  img?: string;
  value: Phrase | number;
  detail?: Phrase;
  text?: Phrase;
  selected: boolean;
  /** Why it cannot be raised. */
  reasons: Phrase[];
  less: (() => State) | null;
  more(): State;
}

export interface Blank<State> {
  id: string;
  label: Phrase;
  value: string;
  maxLength: number;
  next(typed: string): State;
}

/** A group of controls, as the `fk-picks` partial draws it. */
export interface Block<State> {
  title?: Phrase;
  hint?: Phrase;
  layout: "cards" | "chips" | "rows" | "grid";
  blank?: Blank<State>;
  picks?: Pick<State>[];
  counters?: Counter<State>[];
}

/** The state after using a control, or null if it is gone or out of reach. `value` is typed text, `less` or `more`. */
export function used<State>(blocks: readonly Block<State>[], id: string, value: string): State | null {
  const blank = blocks.find((block) => block.blank?.id === id)?.blank;
  if (blank) return blank.next(value.slice(0, blank.maxLength));
  const pick = blocks.flatMap(({ picks = [] }) => picks).find((each) => each.id === id);
  if (pick) return pick.selected || !pick.reasons?.length ? pick.next(value) : null;
  const counter = blocks.flatMap(({ counters = [] }) => counters).find((each) => each.id === id);
  if (value === "less") return counter?.less?.() ?? null;
  return counter?.reasons.length === 0 ? counter.more() : null;
}

export function toggled(list: readonly string[], key: string): string[] {
  return list.includes(key) ? list.filter((each) => each !== key) : [...list, key];
}

/** The reason, as a list, if it applies. */
export function reasonIf(applies: boolean, reason: Phrase): Phrase[] {
  return applies ? [reason] : [];
}
