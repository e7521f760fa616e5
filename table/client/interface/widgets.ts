import { messageOf, escapeHTML } from "../../common/utils/helpers.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { el, icon, present, type Attributes, type Child } from "../applications/dom.ts";
import { Hooks, ui } from "../game/globals.ts";

/** Runs what a control asks for, and tells the user when it fails. */
export function attempt(action: () => unknown): void {
  const run = async (): Promise<unknown> => action();
  run().catch((error: unknown) => {
    console.error(error);
    ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
  });
}

export interface Control {
  /** A name for the control that is the same in every language. */
  id: string;
  label: string;
  glyph: string;
  pressed?: boolean;
  run: (event: MouseEvent) => unknown;
}

export function clickable<Target extends HTMLElement>(element: Target, run: Control["run"]): Target {
  element.addEventListener("click", (event) => attempt(() => run(event)));
  return element;
}

function controlAttributes({ id, pressed }: Control): Attributes {
  return { type: "button", "data-control": id, "aria-pressed": pressed?.toString() };
}

export function button(control: Control): HTMLButtonElement {
  return clickable(el("button", controlAttributes(control), icon(control.glyph), control.label), control.run);
}

export function iconButton(control: Control): HTMLButtonElement {
  const labelled = { class: "icon", "aria-label": control.label, "data-tooltip-text": control.label };
  return clickable(el("button", { ...controlAttributes(control), ...labelled }, icon(control.glyph)), control.run);
}

export const buttons = (...children: Child[]): HTMLElement => el("div", { class: "table-buttons" }, ...children);
export const heading = (text: string): HTMLElement => el("h2", { class: "table-heading" }, text);
export const hint = (text: string): HTMLElement => el("p", { class: "hint" }, text);
export const list = (rows: Child[]): HTMLElement => el("ul", { class: "table-list" }, ...rows);

interface Row {
  name: string;
  note?: string | undefined;
  picture: HTMLElement;
  open: () => unknown;
  attributes?: Attributes;
  controls?: (Control | false)[];
}

export function thumbnail(src: string | null | undefined): HTMLElement {
  return src ? el("img", { src, alt: "", loading: "lazy", draggable: "false" }) : icon("file");
}

export function row({ name, note, picture, open, attributes, controls = [] }: Row): HTMLLIElement {
  const words = el("span", {}, name, note && el("small", {}, note));
  // Not a <button>, as Firefox starts no drag from one.
  const opener = clickable(el("div", { class: "entry-name", role: "button", tabindex: 0 }, picture, words), open);
  opener.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") opener.click();
  });
  const extras = controls.map((control) => control && iconButton(control));
  return el("li", { class: "table-row", "data-name": name, ...attributes }, opener, ...extras);
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: el("div", {}, el("p", {}, question)) })) === true;
}

/** Replaces a container's children, unless nothing changed: a click or drag in progress then survives. Keeps focus. */
export function redraw(container: HTMLElement, ...children: Child[]): void {
  const fresh = el("div", {}, ...present(children));
  const markup = fresh.innerHTML;
  if (lastMarkup.get(container) === markup) return;
  lastMarkup.set(container, markup);
  const focusable = (): HTMLElement[] => [...container.querySelectorAll<HTMLElement>("button, a, [tabindex]")];
  const focused = focusable().findIndex((element) => element === document.activeElement);
  container.replaceChildren(...fresh.childNodes);
  focusable()[focused]?.focus();
}

const lastMarkup = new WeakMap<HTMLElement, string>();

/** Calls `draw` now, and once after each burst of changes to documents of these names. Gives a way to ask for more. */
export function drawOnChange(documentNames: string[], draw: () => void): () => void {
  let waiting = false;
  const schedule = (): void => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      draw();
    });
  };
  for (const name of documentNames) for (const verb of ["create", "update", "delete"]) Hooks.on(verb + name, schedule);
  draw();
  return schedule;
}
