import { type Phrase, say } from "./phrase.ts";
import { totalOf } from "./sum.ts";

export const SCOPES = ["roll", "damage"] as const;
export type Scope = (typeof SCOPES)[number];

export interface Modifier {
  /** Names the switch that turns it on or off. */
  key: string;
  label: Phrase;
  value: number;
  scope: Scope;
  /** A situational modifier starts off, and waits for the user to switch it on. */
  on: boolean;
  /** The rules had it on and the user switched it off; the card shows it struck out. */
  overruled?: boolean;
}

/** What a user changed about a check's modifiers, before the roll or after it. */
export interface Adjustments {
  switches: Record<string, boolean>;
  extras: { text: string; value: number; scope: Scope }[];
}

export const MAX_EXTRA = 99;
export const MAX_EXTRA_TEXT = 100;

export function noAdjustments(): Adjustments {
  return { switches: {}, extras: [] };
}

export function modifier(key: string, value: number, rest: Partial<Modifier> = {}): Modifier {
  return { key, label: say(`modifier.${key}`), value, scope: "roll", on: true, ...rest };
}

export function switched(modifiers: readonly Modifier[], { switches }: Adjustments): Modifier[] {
  return modifiers.map((each) => {
    const on = switches[each.key] ?? each.on;
    return { ...each, on, overruled: each.on && !on };
  });
}

/** One scope's modifiers as the user left them, followed by those the user typed in. */
export function adjusted(modifiers: readonly Modifier[], adjustments: Adjustments, scope: Scope): Modifier[] {
  const extras = adjustments.extras.map(({ text, ...extra }, index) =>
    modifier(`extra.${index}`, extra.value, { scope: extra.scope, label: text || say("modifier.extra") }),
  );
  return [...switched(modifiers, adjustments), ...extras].filter((each) => each.scope === scope);
}

export function netModifier(modifiers: readonly Modifier[]): number {
  return totalOf(modifiers.filter((each) => each.on));
}
