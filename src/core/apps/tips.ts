import { attempt } from "../platform/notify.ts";
import { closest } from "./morph.ts";

/** Shows Foundry's tooltip on hover and on keyboard focus for each `[data-tip]`, drawing it only when asked for. */
export function showTips(root: HTMLElement, tipFor: (element: HTMLElement) => Promise<HTMLElement | null>): void {
  let current: HTMLElement | null = null;
  const show = async (element: HTMLElement | null): Promise<void> => {
    if (element === current) return;
    if (current) game.tooltip.deactivate();
    current = element;
    const html = element && (await tipFor(element));
    if (html && element === current && element.isConnected)
      game.tooltip.activate(element, { html, cssClass: "fk-tooltip" });
  };
  root.addEventListener("pointerover", (event) => attempt(() => show(closest(event.target, "[data-tip]"))));
  root.addEventListener("focusin", (event) => attempt(() => show(closest(event.target, "[data-tip]:focus-visible"))));
  for (const type of ["pointerleave", "focusout", "click"])
    root.addEventListener(type, () => attempt(() => show(null)));
}
