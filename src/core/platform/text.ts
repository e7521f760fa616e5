import { activeGame, contentLanguage } from "../games.ts";
import { type Phrase, type PhraseData, say } from "../rules/phrase.ts";

/** Changing the world's game reloads, so it is read once. */
let played: string | undefined;

/** Foundry walks its dictionaries at every lookup, and a sheet makes hundreds. Null is a key with no text. */
const patterns = new Map<string, string | null>();

function patternOf(key: string): string | null {
  const known = patterns.get(key);
  if (known !== undefined) return known;
  const pattern = game.i18n.has(key) ? game.i18n.localize(key) : null;
  // Until then, texts may still be loading or be replaced by a module.
  if (game.ready) patterns.set(key, pattern);
  return pattern;
}

/** A game can word a shared text in its own way, under `wording.<game>`. */
function worded(key: string, root = "FK"): string {
  played ??= activeGame()?.key ?? "";
  const own = `${root}.wording.${played}.${key}`;
  return patternOf(own) !== null ? own : `${root}.${key}`;
}

/** Building these is far slower than using them, and a sheet has hundreds of numbers. The language changes only by a reload. */
let formats: { plural: Intl.PluralRules; grouped: Intl.NumberFormat; plain: Intl.NumberFormat } | undefined;

function formatsNow(): NonNullable<typeof formats> {
  const { lang } = game.i18n;
  const numbers = (useGrouping: boolean): Intl.NumberFormat =>
    new Intl.NumberFormat(lang, { maximumFractionDigits: 2, useGrouping });
  return (formats ??= { plural: new Intl.PluralRules(lang), grouped: numbers(true), plain: numbers(false) });
}

function pluralKey(key: string, data: PhraseData): string {
  if (typeof data.count !== "number") return key;
  const form = `${key}.${formatsNow().plural.select(data.count)}`;
  return [form, `${key}.other`].find((each) => patternOf(each) !== null) ?? key;
}

export function numberText(value: number, useGrouping = true): string {
  return formatsNow()[useGrouping ? "grouped" : "plain"].format(value).replace("-", "−");
}

/** Rounded so that only the impossible shows 0% and only the certain 100%. */
export function percentText(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** A phrase in this client's language, as plain text. */
export function text(phrase: Phrase | number): string {
  if (typeof phrase === "string") return phrase;
  if (typeof phrase === "number") return numberText(phrase);
  const data = phrase.data ?? {};
  return filled(pluralKey(worded(phrase.key), data), data);
}

function filled(key: string, data: PhraseData): string {
  const pattern = patternOf(key);
  if (pattern === null) console.error(`Four Kingdoms has no text for ${key}`);
  return (pattern ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => text(data[name] ?? whole));
}

/**
 * A text that goes into a document, such as an injury's name: in the language of the world's packs, whoever writes it.
 * Its key must be under one of `STORED_TEXTS`.
 */
export function contentText(key: string, data: PhraseData = {}): string {
  return filled(worded(key, `FK.stored.${contentLanguage()}`), data);
}

export function translate(key: string, data?: PhraseData): string {
  return text(say(key, data));
}
