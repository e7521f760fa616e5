import { existsSync } from "node:fs";
import { join } from "node:path";
import { RULES_SUBJECT } from "../../src/core/rules/rule-pages.ts";
import type { Language } from "../../src/core/system.ts";
import { filesIn, readText } from "../paths.ts";

const FILE_NAME = /^(\d\d)-([a-z][a-z0-9-]*)\.(?:en|ru)\.md$/;

export interface RulePage {
  key: string;
  place: number;
  texts: Record<Language, { markdown: string; where: string }>;
}

function pagesIn(root: string, owner: string): RulePage[] {
  const folder = `${owner}/${RULES_SUBJECT}`;
  if (!existsSync(join(root, folder))) return [];
  const pages = new Map<string, RulePage>();
  for (const file of filesIn(join(root, folder), ".md")) {
    const [, place, key] = FILE_NAME.exec(file) ?? [];
    if (!place || !key) throw new Error(`${folder}/${file} is not named like 10-key.en.md`);
    const textIn = (language: Language): RulePage["texts"][Language] => {
      const where = `${folder}/${place}-${key}.${language}.md`;
      if (!existsSync(join(root, where))) throw new Error(`${folder}/${file} has no translation: ${where} is missing`);
      return { markdown: readText(root, where), where };
    };
    if ((pages.get(key)?.place ?? Number(place)) !== Number(place))
      throw new Error(`${folder} has two pages with the key "${key}"`);
    pages.set(key, { key, place: Number(place), texts: { en: textIn("en"), ru: textIn("ru") } });
  }
  return [...pages.values()];
}

/** A game's pages in reading order, among those of its `base`. A game with no pages of its own has no journal. */
export function readRulePages(root: string, game: string, base: string | undefined): RulePage[] {
  const own = pagesIn(root, game);
  if (own.length === 0) return [];
  const shared = base ? pagesIn(root, base).filter(({ key }) => own.every((page) => page.key !== key)) : [];
  return [...shared, ...own].toSorted((a, b) => a.place - b.place);
}
