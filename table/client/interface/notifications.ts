import DOMPurify from "dompurify";
import { escapeHTML, messageOf } from "../../common/utils/helpers.ts";
import { el, icon } from "../applications/dom.ts";
import { game } from "../game/globals.ts";

const KINDS = {
  info: { glyph: "circle-info", log: "info" },
  success: { glyph: "circle-check", log: "info" },
  warning: { glyph: "triangle-exclamation", log: "warn" },
  error: { glyph: "circle-exclamation", log: "error" },
} as const;

const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, string>;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  type: keyof typeof KINDS;
  message: string;
  element: HTMLElement;
  remove(): void;
  /** Only for one made with `progress`. */
  update(changes: { pct?: number; message?: string }): void;
}

function wording(message: unknown, { localize, format }: NotifyOptions): string {
  const text = messageOf(message);
  if (!format) return localize ? game.i18n.localize(text) : text;
  const escaped = Object.entries(format).map(([key, value]): [string, string] => [key, escapeHTML(value)]);
  return game.i18n.format(text, Object.fromEntries(escaped));
}

const markup = (text: string): Node | string => DOMPurify.sanitize(text, { RETURN_DOM_FRAGMENT: true }) ?? "";

export class Notifications {
  readonly #list = document.body.appendChild(el("ol", { id: "notifications", "aria-live": "polite" }));
  #lastId = 0;

  /** The message is markup, as in Foundry: a name placed in it must be escaped first. */
  notify(message: unknown, type: keyof typeof KINDS = "info", options: NotifyOptions = {}): Notification {
    const text = wording(message, options);
    const body = el("span", {}, markup(text));
    const bar = options.progress ? el("progress", { value: 0, "aria-label": body.textContent }) : null;
    const element = el("li", { class: `notification ${type}` }, icon(KINDS[type].glyph), body, bar);
    const update: Notification["update"] = (changes) => {
      if (!bar) throw new Error("Only a notification made with `progress` can be updated.");
      bar.value = changes.pct ?? bar.value;
      if (changes.message) body.replaceChildren(markup(changes.message));
    };
    const remove = (): void => element.remove();
    element.addEventListener("click", remove);
    this.#list.prepend(element);
    if (!options.permanent && !bar) setTimeout(remove, LIFETIME_MS);
    if (options.console ?? true) console[KINDS[type].log](message instanceof Error ? message : text);
    return { id: ++this.#lastId, type, message: text, element, remove, update };
  }

  info(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  remove(notification: Notification): void {
    notification.remove();
  }

  clear(): void {
    this.#list.replaceChildren();
  }
}
