import Handlebars from "handlebars";
import { deprecated, generation, strictNamespace } from "../../common/strict.ts";
import { ActorSheetV2 } from "./actor-sheet.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { registerHelpers } from "./helpers.ts";
import * as inputs from "./inputs.ts";
import { ItemSheetV2, removeItemSheetDragging } from "./item-sheet.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";
import { DocumentSheetConfig } from "./sheet-registry.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";
import { EnrichedContentElement, listenToLinks, TextEditor } from "./text-editor.ts";
import { instances } from "./window.ts";

export { fieldToFormGroup, fieldToInput } from "./field-inputs.ts";
export { registerSheet, sheetFor, unregisterSheet } from "./sheet-registry.ts";

function section<Members extends object>(name: string, members: Members): Members {
  return strictNamespace(`foundry.applications.${name}`, members);
}

/** `foundry.applications`. */
export const applications = strictNamespace("foundry.applications", {
  instances,
  api: section("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: section("apps", { FilePicker, DocumentSheetConfig: section("apps.DocumentSheetConfig", DocumentSheetConfig) }),
  elements: section("elements", { HTMLProseMirrorElement: ProseMirrorElement }),
  fields: section("fields", {
    createCheckboxInput: inputs.createCheckboxInput,
    createFormGroup: inputs.createFormGroup,
    createNumberInput: inputs.createNumberInput,
    createSelectInput: inputs.createSelectInput,
    createTextareaInput: inputs.createTextareaInput,
    createTextInput: inputs.createTextInput,
  }),
  handlebars: section("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: section("sheets", { ActorSheetV2, ItemSheetV2 }),
  ux: section("ux", { DragDrop, FormDataExtended, TextEditor }),
});

/** Systems name the first-version sheets in order to unregister them; nothing may be built on them. */
class ActorSheet {
  constructor() {
    deprecated("foundry.appv1.sheets.ActorSheet", "ActorSheetV2");
  }
}

class ItemSheet {
  constructor() {
    deprecated("foundry.appv1.sheets.ItemSheet", "ItemSheetV2");
  }
}

/** `foundry.appv1`. */
export const appv1 = strictNamespace("foundry.appv1", {
  sheets: strictNamespace("foundry.appv1.sheets", { ActorSheet, ItemSheet }),
});

/** Runs once the generation is known, before any module of the system loads. */
export function installApplications(): void {
  customElements.define(ProseMirrorElement.tagName, ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  if (generation() < 14) removeItemSheetDragging();
  registerHelpers();
  listenToLinks();
  Object.assign(globalThis, { Handlebars });
}
