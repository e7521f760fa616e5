type Step = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string | null) => boolean>>;
  callbacks?: Partial<Record<Step, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: NonNullable<DragDropOptions["permissions"]>;
  callbacks: NonNullable<DragDropOptions["callbacks"]>;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropOptions = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  can(action: "dragstart" | "drop", selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: Step): unknown {
    return this.callbacks[action]?.(event);
  }

  /** Handlers are assigned, not added: binding the same element again replaces them, and a nested target adds a drop. */
  bind(html: HTMLElement): this {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => this.#start(event) : null;
      element.ondragend = canDrag ? (event) => void this.callback(event, "dragend") : null;
    }
    const canDrop = this.can("drop", this.dropSelector);
    const selector = this.dropSelector;
    for (const element of !selector || html.matches(selector) ? [html] : html.querySelectorAll<HTMLElement>(selector)) {
      for (const step of ["dragenter", "dragleave", "dragover", "drop"] as const) {
        element[`on${step}`] = canDrop ? (event) => this.#arrive(event, step) : null;
      }
    }
    return this;
  }

  #start(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  #arrive(event: DragEvent, step: Step): void {
    if (step === "dragover" || step === "drop") event.preventDefault();
    this.callback(event, step);
  }
}

interface DraggingSheet {
  _canDragStart(selector: string | null): boolean;
  _canDragDrop(selector: string | null): boolean;
  _onDragStart(event: DragEvent): unknown;
  _onDragOver(event: DragEvent): unknown;
  _onDrop(event: DragEvent): unknown;
}

export function sheetDragDrop(sheet: DraggingSheet): DragDrop {
  return new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: sheet._canDragStart.bind(sheet), drop: sheet._canDragDrop.bind(sheet) },
    callbacks: {
      dragstart: sheet._onDragStart.bind(sheet),
      dragover: sheet._onDragOver.bind(sheet),
      drop: sheet._onDrop.bind(sheet),
    },
  });
}

export interface DragData {
  type?: string;
  uuid?: string;
  [key: string]: unknown;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** The browser empties the transfer once the event is over, so after an `await` this finds nothing. */
export function getDragEventData(event: DragEvent): DragData {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return typeof data === "object" ? { ...data } : {};
  } catch {
    return {};
  }
}
