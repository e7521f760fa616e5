import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { RULES_SUBJECT } from "../../src/core/rules/rule-pages.ts";
import type { Language } from "../../src/core/system.ts";
import { filesIn, readText } from "../paths.ts";
import { checked } from "./entry.ts";

const FILE_NAME = /^(\d\d)-([a-z][a-z0-9-]*)\.(?:en|ru)\.md$/;

const indexFile = z.strictObject({
  /** By page: the kinds of action, the subtypes and the text keys of headings whose book button opens it. */
  topics: z.record(z.string(), z.array(z.string())).default({}),
  /** The game's own words for those that a shared page puts in `{{braces}}`. */
  wording: z.record(z.string(), z.string()).default({}),
});

type Text = { markdown: string; where: string };

interface PageFile {
  key: string;
  place: number;
  texts: Record<Language, Text>;
}

export interface RulePage extends Omit<PageFile, "place"> {
  topics: string[];
}

function filesOf(root: string, folder: string): PageFile[] {
  if (!existsSync(join(root, folder))) return [];
  const pages = new Map<string, PageFile>();
  for (const file of filesIn(join(root, folder), ".md")) {
    const [, place, key] = FILE_NAME.exec(file) ?? [];
    if (!place || !key) throw new Error(`${folder}/${file} is not named like 10-key.en.md`);
    const textIn = (language: Language): Text => {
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

function indexOf(root: string, folder: string): z.infer<typeof indexFile> {
  const where = `${folder}/index.yaml`;
  return checked(indexFile, existsSync(join(root, where)) ? parse(readText(root, where)) : {}, where);
}

/** The title of a later part becomes a heading of the page. */
function joined(parts: Text[], wording: Record<string, string>): Text {
  const markdown = parts.map((part) => part.markdown).join("\n\n#");
  return {
    markdown: markdown.replace(/\{\{([^{}]+)\}\}/g, (_, words: string) => wording[words] ?? words),
    where: parts.map(({ where }) => where).join(" or "),
  };
}

/**
 * A game's pages among those of its `base`, in the order of their numbers. Files of both that have one key make one
 * page. A game with no pages of its own has no journal.
 */
export function readRulePages(root: string, game: string, base: string | undefined): RulePage[] {
  if (filesOf(root, `${game}/${RULES_SUBJECT}`).length === 0) return [];
  const folders = (base ? [game, base] : [game]).map((owner) => `${owner}/${RULES_SUBJECT}`);
  const files = folders.flatMap((folder) => filesOf(root, folder)).toSorted((a, b) => a.place - b.place);
  const keys = new Set(files.map(({ key }) => key));
  const indexes = folders.map((folder) => indexOf(root, folder));
  const stray = indexes.flatMap(({ topics }) => Object.keys(topics)).find((key) => !keys.has(key));
  if (stray) throw new Error(`An index.yaml of ${game} lists topics under "${stray}", and there is no such page`);
  return [...keys].map((key) => {
    const textIn = (language: Language): Text =>
      joined(
        files.filter((file) => file.key === key).map(({ texts }) => texts[language]),
        indexes[0]?.wording ?? {},
      );
    const topics = indexes.flatMap((index) => index.topics[key] ?? []);
    return { key, topics, texts: { en: textIn("en"), ru: textIn("ru") } };
  });
}
