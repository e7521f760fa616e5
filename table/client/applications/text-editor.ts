import { Roll } from "../dice/index.ts";
import { CONFIG } from "../game/globals.ts";
import { closest, el, icon } from "./dom.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";
import { openSheet } from "./document-tools.ts";
import { fromUuid } from "../game/uuid.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: object;
}

export interface Enricher {
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  id?: string;
  onRender?: (element: HTMLElement) => void;
}

const LINK_ICONS: Partial<Record<string, string>> = {
  Actor: "user",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  RollTable: "table-list",
};

const documentLinks: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const linked = await fromUuid(uuid);
    const name = label ?? linked?.name ?? uuid;
    if (!linked) return el("a", { class: "content-link broken" }, icon("link-slash"), name);
    const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
    const glyph = icon(LINK_ICONS[linked.documentName] ?? "suitcase");
    return el("a", { class: "content-link", draggable: "true", ...data }, glyph, name);
  },
};

const inlineRolls: Enricher = {
  pattern: /\[\[(\/[a-z]+ )?(.*?\]*)\]\](?:\{([^}]+)\})?/gi,
  async enricher([, command, source = "", label], { rollData }) {
    const formula = Roll.replaceFormulaData(source, rollData ?? {}, { missing: "0" });
    if (!Roll.validate(formula) || (command && !/^\/r(oll)? /i.test(command))) return null;
    if (command)
      return el("a", { class: "inline-roll roll", "data-formula": formula }, icon("dice-d20"), label ?? formula);
    const { total } = await Roll.create(formula).evaluate();
    const attributes = { class: "inline-roll inline-result", "data-tooltip-text": formula };
    return el("a", attributes, icon("dice-d20"), label ? `${label}: ${total}` : String(total));
  },
};

function isEnricher(entry: object): entry is Enricher {
  return "pattern" in entry && entry.pattern instanceof RegExp && entry.pattern.global && "enricher" in entry;
}

function customEnrichers(): Enricher[] {
  return CONFIG.TextEditor.enrichers.map((entry) => {
    if (isEnricher(entry)) return entry;
    throw new Error("Each of CONFIG.TextEditor.enrichers needs a global pattern and an enricher");
  });
}

/** Wraps the result of an enricher that has both `id` and `onRender`, to tell it when it reaches the page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    customEnrichers()
      .find(({ id }) => id === this.getAttribute("enricher"))
      ?.onRender?.(this);
  }
}

function wrapped(element: HTMLElement, { id, onRender }: Enricher): HTMLElement {
  if (!id || !onRender) return element;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: EnrichOptions): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) nodes.push(walker.currentNode);
  for (const node of nodes) {
    // Last match first, so that the earlier offsets stay true.
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrapped(element, config));
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  /** Like Foundry's, this does not sanitise: what it is given must already be safe. */
  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = el("div");
    root.innerHTML = content ?? "";
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await applyEnricher(root, documentLinks, options);
    if (rolls) await applyEnricher(root, inlineRolls, options);
    if (custom) for (const enricher of customEnrichers()) await applyEnricher(root, enricher, options);
    return root.innerHTML;
  }
}

export function listenToLinks(): void {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const formula = closest(event, "a.inline-roll")?.dataset.formula;
    if (uuid) void fromUuid(uuid).then(openSheet);
    else if (formula) void Roll.create(formula).toMessage({ speaker: CONFIG.ChatMessage.documentClass.getSpeaker() });
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
