import { updateDocument } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { storedValue } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { Refusal } from "../rules/phrase.ts";
import { readFormula, readNumber, writeFormula } from "../rules/typed.ts";
import { isElement, isInput, isSelect } from "./morph.ts";

import fields = foundry.data.fields;

type Editable = Actor | Item;

/** Splits a path at its first list. */
const IN_LIST = /^(.+?)\.(\d+\..+)$/;

function fieldAt(document: Editable, path: string): unknown {
  const model: unknown = document.system;
  const root: unknown = model instanceof foundry.abstract.DataModel ? model.schema : undefined;
  return path
    .split(".")
    .slice(1)
    .reduce((field: unknown, key) => {
      if (field instanceof fields.ArrayField) return field.element;
      return field instanceof fields.SchemaField ? foundry.utils.getProperty(field, `fields.${key}`) : undefined;
    }, root);
}

/** Foundry would silently clamp or blank a bad number, so it is read here against the same limits. */
function valueOf(typed: string, kind: string | undefined, path: string, field: unknown): unknown {
  if (kind === "formula") return writeFormula(readFormula(typed));
  if (path === "name" && typed.trim() === "") throw new Refusal("blankName");
  if (!(field instanceof fields.NumberField)) return typed;
  if (field.nullable && typed.trim() === "") return null;
  return readNumber(typed, { min: field.min ?? -Infinity, max: field.max ?? Infinity, integer: field.integer });
}

function storedList(document: Editable, path: string): unknown[] {
  const stored = storedValue(document, path);
  return Array.isArray(stored) ? foundry.utils.deepClone<unknown[]>(stored) : [];
}

/** Changes a stored list as it is when its turn comes, so that quick edits do not undo each other. */
export function editList(document: Editable, path: string, edit: (list: unknown[]) => unknown[]): Promise<void> {
  const [, outer, inside] = IN_LIST.exec(path) ?? [];
  if (!outer || !inside) return inOrder(() => updateDocument(document, { [path]: edit(storedList(document, path)) }));
  return editList(document, outer, (list) => {
    const inner: unknown = foundry.utils.getProperty(list, inside);
    if (Array.isArray(inner)) foundry.utils.setProperty(list, inside, edit(inner));
    return list;
  });
}

/** Foundry replaces a list whole, so a path into one saves all of it. */
export function saveValue(document: Editable, path: string, value: unknown): Promise<void> {
  const [, listPath, inside] = IN_LIST.exec(path) ?? [];
  if (!listPath || !inside) return inOrder(() => updateDocument(document, { [path]: value }));
  return editList(document, listPath, (list) => {
    if (foundry.utils.hasProperty(list, inside)) foundry.utils.setProperty(list, inside, value);
    return list;
  });
}

async function saveControl(sheetDocument: Editable, control: HTMLInputElement | HTMLSelectElement): Promise<void> {
  const { path, kind } = control.dataset;
  const itemId = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const document = itemId && sheetDocument instanceof Actor ? sheetDocument.items.get(itemId) : sheetDocument;
  if (!path || !document) return;
  const typed = control.value;
  if (isInput(control) && control.type === "checkbox") {
    const { checked } = control;
    if (kind !== "checks") return saveValue(document, path, checked);
    return editList(document, path, (list) => [...list.filter((each) => each !== typed), ...(checked ? [typed] : [])]);
  }
  try {
    const value = valueOf(typed, kind, path, fieldAt(document, path));
    // From here a redraw may show the stored value again.
    if (isInput(control)) control.defaultValue = typed;
    await saveValue(document, path, value);
  } catch (error) {
    if (isInput(control)) control.value = control.defaultValue;
    throw error;
  }
}

/** Saves each control alone as it changes. Submitting the whole form would write stale values over others' edits. */
export function saveFieldsOf(root: HTMLElement, document: () => Editable): void {
  root.addEventListener("change", ({ target }) => {
    if (isInput(target) || isSelect(target)) attempt(() => saveControl(document(), target));
  });
}

const watchedEditors = new WeakSet<Element>();

/** An editor also saves as it leaves the page, when its event can no longer bubble; so each is listened to itself. */
export function saveEditorsOf(root: HTMLElement, document: () => Editable): void {
  for (const editor of root.querySelectorAll("prose-mirror")) {
    const path = editor.getAttribute("name");
    if (watchedEditors.has(editor) || !path) continue;
    watchedEditors.add(editor);
    editor.addEventListener("change", ({ target }) => {
      if (target === editor && isElement(target) && "value" in target)
        attempt(() => saveValue(document(), path, target.value));
    });
  }
}
