import { game } from "../game/globals.ts";
import { el, setAttributes } from "./dom.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

export interface Choice {
  value: string;
  label: string;
  group?: string | undefined;
  disabled?: boolean;
  selected?: boolean;
}

export interface InputConfig {
  name?: string;
  value?: unknown;
  id?: string;
  classes?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
  placeholder?: string;
  required?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  autofocus?: boolean;
  localize?: boolean;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | "any" | undefined;
  rows?: number;
  options?: Choice[];
  blank?: string | undefined;
  sort?: boolean;
  toggled?: boolean;
  enriched?: string;
  height?: number;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  units?: string;
  input?: HTMLElement;
  rootId?: string;
  classes?: string[];
  stacked?: boolean;
  hidden?: boolean;
  localize?: boolean | undefined;
}

/** The text of a value as an attribute holds it; objects have none. */
export function attributeText(value: unknown): string {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : "";
}

function worded(text: string, localize: boolean | undefined): string {
  return localize ? game.i18n.localize(text) : text;
}

function configure<Input extends HTMLElement>(input: Input, config: InputConfig): Input {
  const { name, id, classes, placeholder, required, disabled, readonly, autofocus } = config;
  setAttributes(input, { name, id, class: classes, placeholder });
  for (const [flag, on] of Object.entries({ required, disabled, readonly, autofocus })) {
    input.toggleAttribute(flag, Boolean(on));
  }
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, value);
  Object.assign(input.dataset, config.dataset);
  return input;
}

export function createTextInput(config: InputConfig): HTMLInputElement {
  return configure(el("input", { type: "text", value: attributeText(config.value) }), config);
}

export function createTextareaInput(config: InputConfig): HTMLTextAreaElement {
  return configure(el("textarea", { rows: config.rows }, attributeText(config.value)), config);
}

export function createNumberInput(config: InputConfig): HTMLInputElement {
  const { min, max, step = "any" } = config;
  return configure(el("input", { type: "number", value: attributeText(config.value), min, max, step }), config);
}

export function createCheckboxInput(config: InputConfig): HTMLInputElement {
  return configure(el("input", { type: "checkbox", checked: Boolean(config.value) }), config);
}

export function createSelectInput(config: InputConfig): HTMLSelectElement {
  const { value, options = [], blank, localize } = config;
  const chosen = (value instanceof Set || Array.isArray(value) ? [...(value as Iterable<unknown>)] : [value]).map(
    attributeText,
  );
  const choices = options.map((choice) => ({ ...choice, label: worded(choice.label, localize) }));
  if (config.sort) choices.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  if (typeof blank === "string") choices.unshift({ value: "", label: worded(blank, localize) });
  const select = el("select");
  const groups = new Map<string, HTMLElement>([["", select]]);
  for (const { value: key, label, group = "", disabled, selected } of choices) {
    const parent = groups.get(group) ?? select.appendChild(el("optgroup", { label: worded(group, localize) }));
    groups.set(group, parent);
    parent.append(
      el("option", { value: key, disabled, selected: selected || chosen.includes(attributeText(key)) }, label),
    );
  }
  return configure(select, config);
}

export function createEditorInput(config: InputConfig): HTMLElement {
  const editor = configure(document.createElement(ProseMirrorElement.tagName), config);
  setAttributes(editor, { value: attributeText(config.value), toggled: Boolean(config.toggled) });
  if (typeof config.height === "number") editor.style.height = `${config.height}px`;
  if (config.toggled) editor.innerHTML = config.enriched ?? attributeText(config.value);
  return editor;
}

export function createFormGroup(config: GroupConfig): HTMLDivElement {
  const { input, label = "", hint, units, rootId, localize, hidden } = config;
  if (!input) throw new Error("A form group needs an input");
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name") ?? ""}`;
  const classes = ["form-group", ...(config.stacked ? ["stacked"] : []), ...(config.classes ?? [])];
  const unitText = units && el("span", { class: "units" }, ` (${game.i18n.localize(units)})`);
  return el(
    "div",
    { class: classes.join(" "), hidden },
    // Without a rootId or an id, nothing ties the label to its input.
    el("label", { for: input.id || undefined }, worded(label, localize), unitText),
    el("div", { class: "form-fields" }, input),
    hint && el("p", { class: "hint" }, worded(hint, localize)),
  );
}

/** Reads choices given as a record or a list, of labels or of objects. A list of labels is keyed by position. */
export function readChoices(source: object, { valueAttr = "value", labelAttr = "label" } = {}): Choice[] {
  return Object.entries(source).map(([key, entry]: [string, unknown]) => {
    if (typeof entry !== "object" || entry === null) return { value: key, label: attributeText(entry) };
    const read = (name: string): unknown => Reflect.get(entry, name);
    return {
      value: attributeText(read(valueAttr) ?? (Array.isArray(source) ? "" : key)),
      label: attributeText(read(labelAttr)),
      group: attributeText(read("group")),
      disabled: Boolean(read("disabled")),
      selected: Boolean(read("selected")),
    };
  });
}
