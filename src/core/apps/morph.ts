import morphdom from "morphdom";

const CONTROLS = "input, select, option, textarea";

/** An element whose first child has this attribute keeps the children that it has on the page. */
export const UNCHANGED = "data-unchanged";

// An element in a detached window comes from another realm, where `instanceof` fails.
export function isInput(target: EventTarget | null): target is HTMLInputElement {
  return target !== null && "tagName" in target && target.tagName === "INPUT";
}

export function isSelect(target: EventTarget | null): target is HTMLSelectElement {
  return target !== null && "tagName" in target && target.tagName === "SELECT";
}

export function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "dataset" in target;
}

export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}

function isBeingTypedIn(element: HTMLElement): boolean {
  const focused = element === element.ownerDocument.activeElement;
  return focused && isInput(element) && element.type === "text" && element.value !== element.defaultValue;
}

/** Redraws in place, so that typed text, caret, focus, scroll and a click in progress all outlive it. */
export function morph(shown: HTMLElement, fresh: HTMLElement): void {
  morphdom(shown, fresh, {
    onBeforeElUpdated: (from, to) => {
      // A control's state is not in its markup, so only what has none can be passed over.
      if (from.isEqualNode(to) && !from.matches(CONTROLS) && !from.querySelector(CONTROLS)) return false;
      if (from.localName === "details") to.toggleAttribute("open", from.hasAttribute("open"));
      // An editor builds its own children; it is replaced only when its id, which follows its text, changes.
      return from.localName !== "prose-mirror" && !isBeingTypedIn(from);
    },
    onBeforeElChildrenUpdated: (_from, to) => !to.firstElementChild?.hasAttribute(UNCHANGED),
  });
}

/** Morphs the parts that a window already shows, and returns the rest for Foundry to place. */
export function morphParts(
  shown: Record<string, HTMLElement>,
  fresh: Record<string, HTMLElement>,
  content: HTMLElement,
): Record<string, HTMLElement> {
  const unplaced: Record<string, HTMLElement> = {};
  for (const [id, element] of Object.entries(fresh)) {
    const part = shown[id];
    if (!part || !content.contains(part)) {
      unplaced[id] = element;
      continue;
    }
    element.dataset.applicationPart = id;
    morph(part, element);
  }
  return unplaced;
}
