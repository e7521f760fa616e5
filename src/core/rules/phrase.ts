/**
 * Words to show, stored so that each client can draw them in its own language.
 * A plain string is text that somebody typed, and is never translated or read as markup.
 */
export type Phrase = string | Translatable;

export interface Translatable {
  /** A key of the language files, without their `FK.` prefix. A numeric `count` in `data` picks the plural form. */
  key: string;
  data?: PhraseData;
}

export type PhraseData = Record<string, Phrase | number>;

export function say(key: string, data?: PhraseData): Translatable {
  return data ? { key, data } : { key };
}

/** A request that the rules or the user's rights do not allow. Its reason is shown to whoever asked. */
export class Refusal extends Error {
  readonly reason: Translatable;

  constructor(key: string, data?: PhraseData) {
    super(`Refused: ${key}`);
    this.reason = say(`refusal.${key}`, data);
  }
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
