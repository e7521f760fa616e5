export type Child = Node | string | null | undefined | false;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

/** Builds an element. Strings become text nodes, so nothing passed here is ever read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...present(children));
  return element;
}

export function icon(name: string): HTMLElement {
  return el("i", { class: `fa-solid fa-${name}`, inert: true });
}

/** The nearest element matching `selector`, starting from where an event happened. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

const DRAG_THRESHOLD_PX = 4;

/** Follows a pressed pointer until release. `end` learns whether it moved far enough to count as a drag. */
export function followPointer(
  start: PointerEvent,
  move: (dx: number, dy: number) => void,
  end?: (dragged: boolean) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  let dragged = false;
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
    dragged ||= Math.hypot(dx, dy) >= DRAG_THRESHOLD_PX;
    if (dragged) move(dx, dy);
  };
  const onEnd = (): void => {
    listening.abort();
    end?.(dragged);
  };
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onEnd, { signal });
  window.addEventListener("pointercancel", onEnd, { signal });
}
