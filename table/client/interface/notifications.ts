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
  console?: boolean;
}

interface Notification {
  id: number;
  type: keyof typeof KINDS;
  message: string;
  element: HTMLElement;
  remove(): void;
}

function wording(message: unknown, { localize, format }: NotifyOptions): string {
  const text = messageOf(message);
  if (!format) return localize ? game.i18n.localize(text) : text;
  const escaped = Object.entries(format).map(([key, value]): [string, string] => [key, escapeHTML(value)]);
  return game.i18n.format(text, Object.fromEntries(escaped));
}

export class Notifications {
  readonly #list = document.body.appendChild(el("ol", { id: "notifications", "aria-live": "polite" }));
  #lastId = 0;

  /** The message is markup, as in Foundry: a name placed in it must be escaped first. */
  notify(message: unknown, type: keyof typeof KINDS = "info", options: NotifyOptions = {}): Notification {
    const text = wording(message, options);
    const body = DOMPurify.sanitize(text, { RETURN_DOM_FRAGMENT: true });
    const element = el("li", { class: `notification ${type}` }, icon(KINDS[type].glyph), body);
    const remove = (): void => element.remove();
    element.addEventListener("click", remove);
    this.#list.prepend(element);
    if (!options.permanent) setTimeout(remove, LIFETIME_MS);
    if (options.console ?? true) console[KINDS[type].log](message instanceof Error ? message : text);
    return { id: ++this.#lastId, type, message: text, element, remove };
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
