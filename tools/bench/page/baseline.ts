/** The least that a system could do: a bare data model, and a sheet that lists names. */
import {
  ActorSheetBase,
  emptyModel,
  registerModel,
  registerSheet,
  withFields,
} from "../../../src/core/platform/casts.ts";
import { templatePath } from "../../../src/core/system.ts";
import { plainText, whole } from "../../../src/core/models/fields.ts";

export const BARE = "bare";

class BareModel extends withFields(emptyModel<Actor | Item>(), () => ({
  amount: whole(1, 0, 99),
  note: plainText(),
})) {}

class ListSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = { position: { width: 740, height: 680 } };

  static override PARTS = { body: { template: templatePath("list") } };
}

export function registerBaseline(): void {
  registerModel("Actor", BARE, BareModel);
  registerModel("Item", BARE, BareModel);
  registerSheet("Actor", ListSheet, [BARE]);
}
