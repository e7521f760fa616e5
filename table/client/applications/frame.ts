import { game } from "../game/globals.ts";
import { clamp, closest, el, followPointer, icon } from "./dom.ts";
import type { HeaderControl, Position, WindowOptions } from "./options.ts";
import { say } from "./say.ts";

export interface Frame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLButtonElement;
  controlsDropdown: HTMLElement;
  close: HTMLButtonElement;
  content: HTMLElement;
  resize: HTMLElement | undefined;
}

function headerButton(action: string, glyph: string, label: string): HTMLButtonElement {
  return el("button", {
    type: "button",
    class: `header-control icon fa-solid fa-${glyph}`,
    "data-action": action,
    "data-tooltip-text": label,
    "aria-label": label,
  });
}

export function buildFrame(element: HTMLElement, options: WindowOptions): Frame {
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const frame: Frame = {
    header: el("header", { class: "window-header" }),
    icon: el("i", { class: "window-icon hidden", inert: true }),
    title: el("h1", { class: "window-title" }),
    controls: headerButton("toggleControls", "ellipsis-vertical", say("More", "Ещё")),
    controlsDropdown: el("menu", { class: "controls-dropdown" }),
    close: headerButton("close", "xmark", say("Close window", "Закрыть окно")),
    content,
    resize: options.resizable ? el("div", { class: "window-resize-handle" }, icon("grip-lines")) : undefined,
  };
  frame.header.append(frame.icon, frame.title, frame.controls, frame.close);
  element.append(frame.header, frame.controlsDropdown, content, frame.resize ?? "");
  return frame;
}

export function headerControlEntry(control: HeaderControl): HTMLLIElement {
  const button = el(
    "button",
    { type: "button", class: "control" },
    el("i", { class: `control-icon fa-fw ${control.icon}`, inert: true }),
    el("span", { class: "control-label" }, game.i18n.localize(control.label)),
  );
  if (control.onClick) button.addEventListener("click", control.onClick);
  return el("li", { class: "header-control", "data-action": control.action }, button);
}

/** Lets the header move the window and the corner resize it. */
export function bindFramePointer(element: HTMLElement, frame: Frame, place: (position: Position) => void): void {
  frame.header.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || closest(event, "button, .header-control")) return;
    const { offsetLeft, offsetTop } = element;
    followPointer(event, (dx, dy) => place({ left: offsetLeft + dx, top: offsetTop + dy }));
  });
  frame.resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = element;
    followPointer(event, (dx, dy) => place({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
}

function pixels(length: number | "auto" | undefined): string {
  return typeof length === "number" ? `${length}px` : "";
}

export function applyPosition(element: HTMLElement, { width, height, left, top, scale = 1 }: Position): void {
  const transform = scale === 1 ? "" : `scale(${scale})`;
  const box = { width: pixels(width), height: pixels(height), left: pixels(left), top: pixels(top) };
  Object.assign(element.style, box, { transform });
}

/** Fits a wanted position to the element's CSS limits and the viewport; with no place given, it centres. */
export function fitPosition(element: HTMLElement, wanted: Position): Position {
  const { scale = 1, width = "auto", height = "auto" } = wanted;
  applyPosition(element, { width, height, left: 0, top: 0 });
  const { offsetWidth, offsetHeight } = element;
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const spareX = Math.max(0, clientWidth - offsetWidth * scale);
  const spareY = Math.max(0, clientHeight - offsetHeight * scale);
  const minimized = element.classList.contains("minimized");
  return {
    width: width === "auto" || minimized ? width : offsetWidth,
    height: height === "auto" || minimized ? height : offsetHeight,
    left: clamp(wanted.left ?? Math.round(spareX / 2), 0, spareX),
    top: clamp(wanted.top ?? Math.round(spareY / 2), 0, spareY),
    scale,
  };
}
