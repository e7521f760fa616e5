/** The least that a system could do: a bare data model, and a sheet that lists names. */
import {
  ActorSheetBase,
  emptyModel,
  registerModel,
  registerSheet,
  withFields,
} from "../../../src/core/platform/casts.ts";
import { templatePath } from "../../../src/core/system.ts";

export const BARE = "bare";

const schema = (): { amount: foundry.data.fields.NumberField; description: foundry.data.fields.HTMLField } => ({
  amount: new foundry.data.fields.NumberField({ initial: 1 }),
  description: new foundry.data.fields.HTMLField(),
});

class BareModel extends withFields(emptyModel<Actor | Item>(), schema) {}

class ListSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = { position: { width: 740, height: 680 } };

  static override PARTS = { body: { template: templatePath("list") } };
}

export function registerBaseline(): void {
  registerModel("Actor", BARE, BareModel);
  registerModel("Item", BARE, BareModel);
  registerSheet("Actor", ListSheet, [BARE]);
}
