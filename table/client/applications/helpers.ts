import Handlebars from "handlebars";
import { deprecated, generation, unsupported } from "../../common/strict.ts";
import { game } from "../game/globals.ts";
import { el } from "./dom.ts";
import { fieldToFormGroup, fieldToInput, requireField } from "./field-inputs.ts";
import { createNumberInput, createSelectInput, readChoices, attributeText } from "./inputs.ts";
import type { GroupConfig, InputConfig } from "./inputs.ts";

interface Call<Hash> {
  hash: Hash;
}

type ChoiceHash = InputConfig & { selected?: unknown; checked?: unknown; valueAttr?: string; labelAttr?: string };

const markup = (html: string): Handlebars.SafeString => new Handlebars.SafeString(html);

function localize(key: unknown, { hash }: Call<Record<string, string>>): string {
  const text = key instanceof Handlebars.SafeString ? key.toString() : key;
  if (typeof text !== "string") throw new Error(`{{localize}} needs a key, and got ${typeof text}`);
  return Object.keys(hash).length > 0 ? game.i18n.format(text, hash) : game.i18n.localize(text);
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): Handlebars.SafeString {
  const number = typeof value === "number" ? value : Number.parseFloat(attributeText(value));
  if (Number.isNaN(number)) throw new Error(`{{numberFormat}} needs a number, and got "${attributeText(value)}"`);
  return markup(`${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`);
}

function selectOptions(choices: object, { hash }: Call<ChoiceHash>): Handlebars.SafeString {
  if ("nameAttr" in hash) deprecated("The nameAttr option of {{selectOptions}}", "valueAttr");
  if ("inverted" in hash) unsupported("The inverted option of {{selectOptions}}");
  return markup(createSelectInput({ ...hash, value: hash.selected, options: readChoices(choices, hash) }).innerHTML);
}

function radioBoxes(name: string, choices: object, { hash }: Call<ChoiceHash>): Handlebars.SafeString {
  const boxes = readChoices(choices).map(({ value, label }) => {
    const input = el("input", { type: "radio", name, value, checked: value === attributeText(hash.checked) });
    return el("label", { class: "checkbox" }, input, " ", hash.localize ? game.i18n.localize(label) : label).outerHTML;
  });
  return markup(boxes.join(""));
}

function formGroup(field: unknown, { hash }: Call<InputConfig & Omit<GroupConfig, "classes">>): Handlebars.SafeString {
  const { classes, label, hint, units, rootId, stacked, hidden, ...input } = hash;
  const group = { label, hint, units, rootId, stacked, hidden, localize: input.localize, classes: classes?.split(" ") };
  return markup(fieldToFormGroup(requireField(field), group, input).outerHTML);
}

/** Only the helpers that Foundry is known to have: no arithmetic, no `join`, and no `lte`, which is unconfirmed. */
export function registerHelpers(): void {
  const helpers = {
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // The result is markup and no string: it is not escaped, and `eq` finds it equal to nothing.
    concat: (...values: unknown[]) => markup(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call<object>) => hash,
    numberInput: (value: unknown, { hash }: Call<InputConfig & { class?: string }>) =>
      markup(createNumberInput({ ...hash, classes: hash.class, value }).outerHTML),
    formInput: (field: unknown, { hash }: Call<InputConfig>) =>
      markup(fieldToInput(requireField(field), hash).outerHTML),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    editor: () => deprecated("{{editor}}", "<prose-mirror>"),
  };
  const all = { ...helpers, localize, numberFormat, selectOptions, radioBoxes, formGroup, formField: formGroup };
  for (const [name, helper] of Object.entries(all)) Handlebars.registerHelper(name, helper);
  for (const name of ["filePicker", "rangePicker", ...(generation() < 14 ? ["select", "colorPicker"] : [])]) {
    Handlebars.registerHelper(name, () => deprecated(`{{${name}}}`));
  }
}
