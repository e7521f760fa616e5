/** The README files and docs link only to files and headings that exist. */
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Token, marked } from "marked";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../tools/paths.ts";

const markdownIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

const PAGES = [...markdownIn("."), ...markdownIn("docs")];

function tokensOf(path: string): Token[] {
  const tokens: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(path, "utf8")), (token) => void tokens.push(token));
  return tokens;
}

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function linksOf(page: string) {
  return tokensOf(join(ROOT, page))
    .flatMap((token): string[] => (token.type === "link" || token.type === "image" ? [token.href] : []))
    .filter((href) => !/^[a-z]+:/.test(href))
    .map((href) => {
      const [file, anchor] = decodeURI(href).split("#");
      return { href, anchor, path: file ? resolve(ROOT, dirname(page), file) : join(ROOT, page) };
    });
}

function leadsSomewhere({ path, anchor }: ReturnType<typeof linksOf>[number]): boolean {
  if (!existsSync(path)) return false;
  return !anchor || tokensOf(path).some((token) => token.type === "heading" && anchorOf(token.text) === anchor);
}

describe("the manual", () => {
  it.each(PAGES)("%s has no broken link", (page) => {
    const broken = linksOf(page).filter((link) => !leadsSomewhere(link));
    expect(broken.map(({ href }) => href)).toEqual([]);
  });
});
