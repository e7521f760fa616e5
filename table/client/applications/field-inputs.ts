import { BooleanField, DataField, HTMLField, NumberField, StringField } from "../../common/data/fields.ts";
import type { Choices } from "../../common/data/value-fields.ts";
import { unsupported } from "../../common/strict.ts";
import * as inputs from "./inputs.ts";
import type { Choice, GroupConfig, InputConfig } from "./inputs.ts";

type FieldInputConfig = InputConfig & { choices?: Choices; valueAttr?: string; labelAttr?: string };

export function requireField(field: unknown): DataField {
  if (field instanceof DataField) return field;
  throw new Error("{{formInput}} and {{formGroup}} need a data field, and this one does not exist");
}

function optionsOf(choices: Choices, config: FieldInputConfig): Choice[] {
  const listed = typeof choices === "function" ? choices() : choices;
  if (!Array.isArray(listed)) return inputs.readChoices(listed, config);
  return inputs.readChoices(
    listed.map((entry) => (typeof entry === "object" ? entry : { value: entry, label: entry })),
  );
}

export function fieldToInput(field: DataField, given: FieldInputConfig = {}): HTMLElement {
  const config: FieldInputConfig = { name: field.fieldPath, ...given };
  if (config.value === undefined) config.value = field.getInitialValue();
  if (field instanceof BooleanField) return inputs.createCheckboxInput(config);
  if (field instanceof HTMLField) return inputs.createEditorInput(config);
  if (!(field instanceof NumberField || field instanceof StringField)) {
    return unsupported(`An input for ${field.constructor.name}`);
  }
  const isNumber = field instanceof NumberField;
  const choices = config.choices ?? field.choices;
  const options = config.options ?? (choices && optionsOf(choices, config));
  if (options) {
    const mayBeEmpty = !field.required || field.nullable || (!isNumber && field.blank);
    const dataset = { ...(isNumber && { dtype: "Number" }), ...config.dataset };
    return inputs.createSelectInput({ blank: mayBeEmpty ? "" : undefined, ...config, options, dataset });
  }
  if (!isNumber) return inputs.createTextInput(config);
  const { min, max, step = field.integer ? 1 : undefined } = field;
  return inputs.createNumberInput({ min, max, step, ...config });
}

export function fieldToFormGroup(field: DataField, group: GroupConfig = {}, input: FieldInputConfig = {}): HTMLElement {
  return inputs.createFormGroup({
    ...group,
    label: group.label ?? (field.label || field.fieldPath),
    hint: group.hint ?? field.hint,
    input: group.input ?? fieldToInput(field, input),
  });
}
