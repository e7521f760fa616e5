import { getProperty, textOf } from "../../common/utils/objects.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { ClientDocument } from "../documents/index.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";
import { RollTableSheet } from "./roll-table-sheet.ts";

type SheetClass = new (options: { document: ClientDocument }) => DocumentSheetV2;

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

interface Registration extends SheetOptions {
  documentName: string;
  /** Sheets are known by scope and class name, so a bundler that renames two classes alike loses one. */
  id: string;
  cls: SheetClass;
  excluded: Set<string>;
}

let registrations: Registration[] = [];

export function registerSheet(documentName: string, scope: string, cls: SheetClass, options: SheetOptions = {}): void {
  if (!(cls.prototype instanceof DocumentSheetV2)) throw new Error(`The sheet ${cls.name} must extend DocumentSheetV2`);
  const id = `${scope}.${cls.name}`;
  unregisterSheet(documentName, scope, cls, options);
  registrations.push({ ...options, documentName, id, cls, excluded: new Set() });
}

export function unregisterSheet(
  documentName: string,
  scope: string,
  cls: { name: string },
  { types }: SheetOptions = {},
): void {
  const matches = (entry: Registration): boolean =>
    entry.documentName === documentName && entry.id === `${scope}.${cls.name}`;
  if (!types) registrations = registrations.filter((entry) => !matches(entry));
  for (const entry of registrations.filter(matches)) for (const type of types ?? []) entry.excluded.add(type);
}

/** A new sheet for the document, or null when the system has registered none for its subtype. */
export function sheetFor(document: ClientDocument): DocumentSheetV2 | null {
  const type = textOf(getProperty(document, "type")) || "base";
  const fitting = registrations.filter(
    ({ documentName, types, excluded }) =>
      documentName === document.documentName && (types?.includes(type) ?? true) && !excluded.has(type),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (chosen) return new chosen.cls({ document });
  if (document.documentName === "JournalEntry") return new JournalEntrySheet({ document });
  return document.documentName === "RollTable" ? new RollTableSheet({ document }) : null;
}

export const DocumentSheetConfig = {
  registerSheet(cls: { documentName: string }, scope: string, sheet: SheetClass, options?: SheetOptions): void {
    registerSheet(cls.documentName, scope, sheet, options);
  },
  unregisterSheet(cls: { documentName: string }, scope: string, sheet: SheetClass, options?: SheetOptions): void {
    unregisterSheet(cls.documentName, scope, sheet, options);
  },
};
