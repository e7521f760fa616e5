import { storedValue } from "../platform/lookup.ts";
import { numberText } from "../platform/text.ts";
import { type Phrase, say } from "../rules/phrase.ts";

export interface Choice {
  value: string;
  label: Phrase;
}

/** A labelled control, as the `fk-field` partial draws it. */
export interface FieldView {
  path: string;
  label: Phrase;
  kind: "text" | "number" | "formula" | "toggle" | "select" | "checks" | "radios";
  value: string | boolean;
  choices?: (Choice & { selected: boolean })[];
  placeholder?: Phrase;
}

/** Keys with their labels from one branch of the language files. */
export function labelled(prefix: string, keys: readonly string[]): Choice[] {
  return keys.map((value) => ({ value, label: say(`${prefix}.${value}`) }));
}

export function fieldView(
  kind: FieldView["kind"],
  path: string,
  label: Phrase,
  value: unknown,
  choices?: readonly Choice[],
): FieldView {
  const asText = (each: unknown): string => (typeof each === "string" || typeof each === "number" ? String(each) : "");
  const chosen = (Array.isArray(value) ? value : [value]).map(asText);
  const shown = typeof value === "number" ? numberText(value, false) : asText(value);
  return {
    path,
    label,
    kind,
    value: kind === "toggle" ? value === true : shown,
    ...(choices && { choices: choices.map((choice) => ({ ...choice, selected: chosen.includes(choice.value) })) }),
  };
}

/** Controls for a document. They show stored values, so that an effect's bonus is never saved into its base. */
export class DocumentFields {
  readonly #document: foundry.abstract.Document.Any;

  constructor(document: foundry.abstract.Document.Any) {
    this.#document = document;
  }

  #view(kind: FieldView["kind"], path: string, label: Phrase, choices?: readonly Choice[]): FieldView {
    return fieldView(kind, path, label, storedValue(this.#document, path), choices);
  }

  text(path: string, label: Phrase): FieldView {
    return this.#view("text", path, label);
  }

  number(path: string, label: Phrase, placeholder?: Phrase): FieldView {
    return { ...this.#view("number", path, label), ...(placeholder && { placeholder }) };
  }

  formula(path: string, label: Phrase): FieldView {
    return this.#view("formula", path, label);
  }

  toggle(path: string, label: Phrase): FieldView {
    return this.#view("toggle", path, label);
  }

  select(path: string, label: Phrase, choices: readonly Choice[]): FieldView {
    return this.#view("select", path, label, choices);
  }

  checks(path: string, label: Phrase, choices: readonly Choice[]): FieldView {
    return this.#view("checks", path, label, choices);
  }
}
