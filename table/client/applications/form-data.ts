import { ProseMirrorElement } from "./prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

interface FormDataOptions {
  dtypes?: Record<string, string>;
  disabled?: boolean;
  readonly?: boolean;
}

function isControl(element: Element): element is Control {
  if (element instanceof HTMLInputElement) return !["button", "submit", "reset"].includes(element.type);
  return [HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement].some((kind) => element instanceof kind);
}

function cast(value: string | boolean | null, dtype: string | undefined): unknown {
  if (value === null || dtype === undefined || dtype === "String") return value;
  if (dtype === "Boolean") return value !== "false" && Boolean(value);
  if (dtype === "Number") return value === "" || value === "null" ? null : Number(value);
  if (dtype === "JSON") return JSON.parse(String(value));
  throw new Error(`The practice table has no data-dtype "${dtype}"`);
}

function read(control: Control, dtype: string | undefined): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    // A checkbox with a value of its own gives that value or null, never a boolean.
    if (control.hasAttribute("value") && dtype !== "Boolean")
      return control.checked ? cast(control.value, dtype) : null;
    return cast(control.checked, dtype);
  }
  if (control instanceof HTMLInputElement && ["number", "range"].includes(control.type)) {
    return control.value === "" ? null : cast(control.value, dtype ?? "Number");
  }
  return cast(control.value.trim(), dtype);
}

export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};
  dtypes: Record<string, string>;

  constructor(form: HTMLFormElement, { dtypes = {}, disabled = false, readonly = true }: FormDataOptions = {}) {
    super();
    this.dtypes = dtypes;
    const controls = [...form.elements].filter(isControl).filter((control) => control.name);
    for (const control of controls) {
      if (Object.hasOwn(this.object, control.name)) continue;
      if (!disabled && control.matches(":disabled")) continue;
      if (!readonly && control.hasAttribute("readonly")) continue;
      this.set(control.name, this.#valueOf(controls.filter(({ name }) => name === control.name)));
    }
    for (const element of form.querySelectorAll<HTMLElement>("[data-edit]")) {
      const name = element.dataset.edit ?? "";
      if (Object.hasOwn(this.object, name)) continue;
      this.set(name, element instanceof HTMLImageElement ? element.getAttribute("src") : element.innerHTML.trim());
    }
  }

  /** Controls that share a name give an array, unless they are radio buttons. */
  #valueOf(group: Control[]): unknown {
    const value = (control: Control): unknown => read(control, control.dataset.dtype ?? this.dtypes[control.name]);
    if (group.every((control) => control.matches("[type=radio]"))) {
      const chosen = group.find((control) => control.matches(":checked"));
      return chosen ? value(chosen) : null;
    }
    const values = group.map((control) => (control.disabled && group.length > 1 ? null : value(control)));
    return values.length === 1 ? values[0] : values;
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }

  override append(name: string, value: unknown): void {
    const prior = Object.hasOwn(this.object, name) ? [this.object[name]].flat() : [];
    this.set(name, [...prior, value]);
  }
}
