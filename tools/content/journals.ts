/** Markdown files as Foundry journals. */
import Handlebars from "handlebars";
import { Marked } from "marked";
import type { PackDocument } from "./documents.ts";

const SORT_STEP = 100_000;
const HTML_FORMAT = 1;

export interface MarkdownPage {
  id: string;
  /** Its first line is `# Title`. */
  markdown: string;
  /** Names the file in an error. */
  where: string;
  flags?: object;
}

export interface JournalSetting {
  game: string;
  stats: object;
  /** The UUID of `subject/key`. It throws if there is no such thing. */
  linkTo(reference: string, where: string): string;
}

function htmlOf(markdown: string, where: string, setting: JournalSetting): string {
  const marked = new Marked({
    renderer: {
      html: ({ text }) => Handlebars.escapeExpression(text),
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        // Foundry finds a link within one text node.
        if (label.includes("<")) throw new Error(`${where}: the words of the link to "${href}" must be plain`);
        return `@UUID[${setting.linkTo(href, where)}]{${label}}`;
      },
    },
  });
  // A browser would break "13–16" at its dash.
  return marked.parse(markdown, { async: false }).replace(/<td>(?=\d+–\d+<)/g, '<td class="fk-range">');
}

/** Source data for a text page. The wrapper lets the system's styles reach it inside Foundry's own sheet. */
export function pageOf(
  { markdown, where }: Omit<MarkdownPage, "id">,
  setting: JournalSetting,
): Record<string, unknown> {
  const [, name, body = ""] = /^# +(\S.*)\r?\n([^]*)$/.exec(markdown) ?? [];
  if (!name || !body.trim()) throw new Error(`${where}: a page starts with "# Title", and has text below it`);
  const content = `<div class="fk-page fk-${setting.game}">${htmlOf(body, where, setting)}</div>`;
  return { name: name.trim(), type: "text", title: { show: true, level: 1 }, text: { content, format: HTML_FORMAT } };
}

/** A journal for a pack, with its pages in the order given. */
export function journalOf(id: string, name: string, pages: MarkdownPage[], setting: JournalSetting): PackDocument {
  return {
    _id: id,
    _key: `!journal!${id}`,
    name,
    pages: pages.map((page, index) => ({
      _id: page.id,
      _key: `!journal.pages!${id}.${page.id}`,
      ...pageOf(page, setting),
      flags: page.flags ?? {},
      sort: (index + 1) * SORT_STEP,
      _stats: setting.stats,
    })),
    _stats: setting.stats,
  };
}
