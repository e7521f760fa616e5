import { openTurns } from "../games.ts";

const ANSWERS = "[data-answer]:enabled";

/** The system's open windows, and the newest card in view that can be answered. */
function stops(): HTMLElement[] {
  const shown = (selector: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());
  return [...shown(".fk.application"), ...shown(`.fk-card:has(${ANSWERS})`).slice(-1)];
}

function enter(stop: HTMLElement): void {
  const content = stop.querySelector<HTMLElement>(".window-content");
  if (content) content.tabIndex = -1;
  foundry.applications.instances.get(stop.id)?.bringToFront();
  (content ?? stop.querySelector<HTMLElement>(ANSWERS))?.focus();
}

/**
 * Foundry gives Tab to the map whenever nothing has the focus, as happens when a pressed button goes away. So F6 leads
 * back to the window on top, and from there round the others. With no window open, it opens the turn order.
 */
export function cycleFocusOnF6(): void {
  document.addEventListener("keydown", (event) => {
    if (event.key !== "F6" || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const all = stops();
    const at = all.findIndex((stop) => stop.contains(document.activeElement));
    const windows = all.filter((stop) => stop.matches(".application"));
    const [top] = windows.toSorted((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex));
    const next = at < 0 ? (top ?? all[0]) : all.at((at + (event.shiftKey ? -1 : 1)) % all.length);
    if (!top && next === all[at]) openTurns();
    else if (next) enter(next);
  });
}
