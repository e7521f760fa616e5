import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { LANGUAGES, type Language } from "../src/core/system.ts";
import { ROOT, filesIn, readText } from "./paths.ts";

/** The texts that the system writes into documents. Foundry loads one language, so each file holds these in both. */
export const STORED_TEXTS = [
  "stash",
  "amake.psychosis",
  "bestiary.whale.name",
  "odessa.chips.pool",
  "odessa.compatriots",
  "odessa.gift.gadget",
  "odessa.gift.potionOf",
  "provisions.spoiled",
  "savage.injury.lasts",
  "savage.mark",
  "zhita.supply",
];

export interface Dictionary {
  [key: string]: string | Dictionary;
}

const branch = z.record(z.string(), z.unknown());
const plural = z.strictObject({
  en: z.strictObject({ one: z.string(), other: z.string() }),
  ru: z.strictObject({ one: z.string(), few: z.string(), many: z.string(), other: z.string() }),
});

function placeholders(text: string): string {
  return [...new Set(text.match(/\{\w+\}/g))].toSorted().join();
}

function pick(path: string, pair: string, language: Language): string {
  const texts = pair.split(" | ");
  const text = texts[LANGUAGES.indexOf(language)];
  if (texts.length !== LANGUAGES.length || !text) throw new Error(`${path} must read "English | Русский"`);
  if (new Set(texts.map(placeholders)).size > 1) throw new Error(`${path} has other placeholders in each language`);
  return text;
}

function mergeInto(into: Dictionary, source: unknown, language: Language, path: string): void {
  for (const [key, value] of Object.entries(branch.parse(source))) {
    const here = `${path} ${key}`;
    const existing = into[key];
    const isLeaf = typeof value === "string" || typeof branch.parse(value).ru === "object";
    if (typeof existing === "string" || (existing && isLeaf)) throw new Error(`${here} is defined twice`);
    if (typeof value === "string") into[key] = pick(here, value, language);
    else if (isLeaf) into[key] = plural.parse(value)[language];
    else mergeInto((into[key] = existing ?? {}), value, language, here);
  }
}

/** A game's own wording of a stored text comes with it. */
function storedTexts(texts: Dictionary, above = ""): Dictionary {
  const entries = Object.entries(texts).flatMap(([key, value]): [string, string | Dictionary][] => {
    const path = (above + key).replace(/^wording\.\w+\./, "");
    if (STORED_TEXTS.includes(path)) return [[key, value]];
    const inside = typeof value === "string" ? {} : storedTexts(value, `${above}${key}.`);
    return Object.keys(inside).length > 0 ? [[key, inside]] : [];
  });
  return Object.fromEntries(entries);
}

/** What Foundry loads for a language. */
export function languageFile(language: Language): Dictionary {
  const ours = (of: Language): Dictionary => {
    const { FK } = dictionaryFor(of);
    return typeof FK === "object" ? FK : {};
  };
  const stored = Object.fromEntries(LANGUAGES.map((each) => [each, storedTexts(ours(each))]));
  return { ...dictionaryFor(language), FK: { ...ours(language), stored } };
}

/** One language's texts from every file in `lang/`, where each stands beside its translation. */
export function dictionaryFor(language: Language, folder = join(ROOT, "lang")): Dictionary {
  const dictionary: Dictionary = {};
  for (const file of filesIn(folder, ".yaml"))
    mergeInto(dictionary, parse(readText(folder, file)), language, `${file}:`);
  return dictionary;
}
