import DOMPurify from "dompurify";
import { el, icon } from "./dom.ts";
import { say } from "./say.ts";

/** A plain rich-text box with the attributes, classes and events of Foundry's `<prose-mirror>`. */
export class ProseMirrorElement extends HTMLElement {
  static readonly tagName = "prose-mirror";
  static readonly formAssociated = true;
  static readonly observedAttributes = ["open", "disabled"];

  readonly #internals = this.attachInternals();
  #value = "";
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;
  #startingMarkup = "";

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    const typed = this.#editor?.innerHTML;
    return typed === undefined || typed === this.#startingMarkup ? this.#value : typed;
  }

  set value(value: string) {
    this.#value = this.#enriched = value;
    this.#draw();
    this.#announce();
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    // As in Foundry, the attribute is read once and then dropped.
    this.#value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#enriched = this.innerHTML;
    this.#draw();
  }

  /** An open editor saves as it leaves the page. After a render, its event no longer reaches the form. */
  disconnectedCallback(): void {
    if (this.#editor) this.#save();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (this.#enriched === undefined || before === after) return;
    if (name === "open" && after === null) this.#save();
    this.#draw();
    if (name !== "open") return;
    this.#editor?.focus();
    this.dispatchEvent(new Event(this.open ? "open" : "close", { bubbles: true }));
  }

  #announce(): void {
    this.dispatchEvent(new Event("input", { bubbles: true }));
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #save(): void {
    if (!this.dispatchEvent(new Event("save", { bubbles: true, cancelable: true }))) return;
    if (this.value === this.#value) return;
    this.#value = this.#enriched = this.#startingMarkup = this.value;
    this.#announce();
  }

  #button(className: string, glyph: string, label: string, onClick: () => void): HTMLButtonElement {
    const attributes = { type: "button", class: `icon ${className}`, "aria-label": label, "data-tooltip-text": label };
    const button = el("button", { ...attributes, disabled: this.disabled }, icon(glyph));
    button.addEventListener("click", onClick);
    return button;
  }

  #draw(): void {
    const editing = this.open && !this.disabled;
    const content = el("div", { class: "editor-content" });
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#editor = editing ? content : undefined;
    if (editing) return this.#drawEditor(content);
    content.innerHTML = this.hasAttribute("toggled") ? (this.#enriched ?? "") : DOMPurify.sanitize(this.#value);
    const edit = this.#button("toggle", "pen-to-square", say("Edit text", "Править текст"), () => (this.open = true));
    this.replaceChildren(content, edit);
  }

  #drawEditor(content: HTMLElement): void {
    content.innerHTML = DOMPurify.sanitize(this.#value) || "<p><br></p>";
    this.#startingMarkup = content.innerHTML;
    content.classList.add("ProseMirror");
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaLabel: say("Text", "Текст") });
    const finish = (): void => (this.hasAttribute("toggled") ? this.removeAttribute("open") : this.#save());
    content.addEventListener("keydown", (event) => {
      if (event.code !== "KeyS" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      finish();
    });
    const save = this.#button("save", "floppy-disk", say("Save text", "Сохранить текст"), finish);
    this.replaceChildren(el("div", { class: "editor-menu" }, save), el("div", { class: "editor-container" }, content));
  }
}
