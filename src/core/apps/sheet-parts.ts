import { storedValue } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";
import { listenToRuleLinks } from "../rules-journal.ts";
import { derivedId } from "../rules/ids.ts";
import { closest } from "./morph.ts";
import { editList, saveFieldsOf, saveValue } from "./save-field.ts";

export interface EditorView {
  /** Follows the text, so that a redraw keeps an open editor unless its text was changed. */
  key: string;
  path: string;
  value: string;
  enriched: string;
  uuid: string;
}

export async function editorView(document: Actor | Item, path: string): Promise<EditorView> {
  const stored = storedValue(document, path);
  const value = typeof stored === "string" ? stored : "";
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
  return { key: derivedId(path, value), path, value, enriched, uuid: document.uuid };
}

/** Foundry's own action for this saves by submitting the whole form, which these sheets never do. */
async function pickImage(document: Actor | Item): Promise<void> {
  const callback = (path: string): void => attempt(() => saveValue(document, "img", path));
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback,
  }).browse();
}

/** What actor and item sheets both listen for: edited fields, the portrait, rows added to lists, and keys pressed on links. */
export function listenToSheet(root: HTMLElement, document: () => Actor | Item): void {
  saveFieldsOf(root, document);
  listenToRuleLinks(root);
  const onClick = (event: MouseEvent): void => {
    if (closest(event.target, "[data-pick-image]")) attempt(() => pickImage(document()));
    const { list, remove } = closest(event.target, "button[data-list]")?.dataset ?? {};
    if (!list) return;
    // A list whose rows need no id drops it.
    const row = { id: foundry.utils.randomID() };
    const edit = (rows: unknown[]): unknown[] => (remove ? rows.toSpliced(Number(remove), 1) : [...rows, row]);
    attempt(() => editList(document(), list, edit));
  };
  // Captured, because an action's redraw can turn the clicked button into another before the event has bubbled.
  root.addEventListener("click", onClick, { capture: true });
  // Tabs and names are links, because Foundry disables every button on a sheet that is only being read.
  root.addEventListener("keydown", (event) => {
    const link = closest(event.target, "a[data-action]");
    if (!link || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    link.click();
  });
}
