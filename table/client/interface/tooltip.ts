import DOMPurify from "dompurify";
import { deprecated, unsupported } from "../../common/strict.ts";
import { clamp, el } from "../applications/dom.ts";
import { game } from "../game/globals.ts";

const DELAY_MS = 500;
const MARGIN_PX = 5;
const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

interface TooltipOptions {
  text?: string;
  html?: HTMLElement | string;
  cssClass?: string;
  direction?: string;
}

function inherited(element: HTMLElement, attribute: string): string | undefined {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? undefined;
}

function cleaned(html: string): Node | string {
  return DOMPurify.sanitize(html, { RETURN_DOM_FRAGMENT: true }) ?? "";
}

/** `data-tooltip` is a key or markup; only `data-tooltip-text` is safe for a name. */
function contentOf(element: HTMLElement, { text, html }: TooltipOptions): Node | string {
  if (html) return typeof html === "string" ? cleaned(html) : html;
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  if (text) return text;
  if (tooltipHtml) return cleaned(tooltipHtml);
  return tooltipText ?? cleaned(tooltip ? game.i18n.localize(tooltip) : (element.ariaLabel ?? ""));
}

export class TooltipManager {
  readonly tooltip = document.body.appendChild(
    el("aside", { id: "tooltip", role: "tooltip", class: "themed theme-dark" }),
  );
  element: HTMLElement | null = null;
  #pending: { target: HTMLElement; timer: number } | undefined;

  /** Only the pointer raises a tooltip by itself; keyboard focus never does. */
  constructor() {
    const enter = ({ target }: Event): void => {
      if (!(target instanceof HTMLElement) || !target.matches(HAS_TOOLTIP)) return;
      this.clearPending();
      this.#pending = { target, timer: window.setTimeout(() => this.activate(target), DELAY_MS) };
    };
    const leave = ({ target }: Event): void => {
      if (target === this.element) this.deactivate();
      else if (target === this.#pending?.target) this.clearPending();
    };
    document.body.addEventListener("pointerenter", enter, { capture: true });
    document.body.addEventListener("pointerleave", leave, { capture: true });
    document.body.addEventListener("pointerup", () => this.deactivate(), { capture: true });
    document.body.addEventListener("pointermove", () => {
      if (this.element && !this.element.isConnected) this.deactivate();
    });
  }

  activate(element: HTMLElement, options: TooltipOptions = {}): void {
    if ("content" in options) deprecated("The content option of game.tooltip.activate", "html");
    if ("locked" in options) unsupported("A locked tooltip");
    if (options.text && options.html) throw new Error("A tooltip takes text or html, not both");
    this.deactivate();
    if (!element.isConnected) return;
    this.element = element;
    element.setAttribute("aria-describedby", "tooltip");
    this.tooltip.replaceChildren(contentOf(element, options));
    this.tooltip.className = `themed theme-dark active ${options.cssClass ?? inherited(element, "data-tooltip-class") ?? ""}`;
    this.#place(element.getBoundingClientRect(), options.direction ?? inherited(element, "data-tooltip-direction"));
  }

  #place(anchor: DOMRect, wanted: string | undefined): void {
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const direction = wanted ?? (anchor.bottom + height + 2 * MARGIN_PX > innerHeight ? "UP" : "DOWN");
    let left = anchor.x + (anchor.width - width) / 2;
    let top = anchor.y + (anchor.height - height) / 2;
    if (direction === "UP") top = anchor.top - height - MARGIN_PX;
    else if (direction === "DOWN") top = anchor.bottom + MARGIN_PX;
    else if (direction === "LEFT") left = anchor.left - width - MARGIN_PX;
    else if (direction === "RIGHT") left = anchor.right + MARGIN_PX;
    else if (direction !== "CENTER") throw new Error(`"${direction}" is no tooltip direction`);
    this.tooltip.style.left = `${clamp(left, MARGIN_PX, innerWidth - width - MARGIN_PX)}px`;
    this.tooltip.style.top = `${clamp(top, MARGIN_PX, innerHeight - height - MARGIN_PX)}px`;
  }

  deactivate(): void {
    this.clearPending();
    this.element?.removeAttribute("aria-describedby");
    this.element = null;
    this.tooltip.classList.remove("active");
  }

  clearPending(): void {
    clearTimeout(this.#pending?.timer);
  }
}
