/** The kinds of document the table has, and how they nest. */
import { generation } from "../strict.ts";

export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryPage"
  | "Macro"
  | "MeasuredTemplate"
  | "Region"
  | "RollTable"
  | "TableResult"
  | "Scene"
  | "Setting"
  | "Token"
  | "User";

export interface Metadata {
  name: DocumentName;
  collection: string;
  label: string;
  /** Embedded document name to the field that holds them. */
  embedded: Partial<Record<string, string>>;
  hasTypeData: boolean;
}

function describe(name: DocumentName, collection: string, hasTypeData = false, embedded = {}): Metadata {
  return { name, collection, label: `DOCUMENT.${name}`, embedded, hasTypeData };
}

export const METADATA: Record<DocumentName, Metadata> = {
  ActiveEffect: describe("ActiveEffect", "effects", true),
  Actor: describe("Actor", "actors", true, { Item: "items", ActiveEffect: "effects" }),
  ChatMessage: describe("ChatMessage", "messages", true),
  Combat: describe("Combat", "combats", true, { Combatant: "combatants" }),
  Combatant: describe("Combatant", "combatants", true),
  Folder: describe("Folder", "folders"),
  Item: describe("Item", "items", true, { ActiveEffect: "effects" }),
  JournalEntry: describe("JournalEntry", "journal", false, { JournalEntryPage: "pages" }),
  JournalEntryPage: describe("JournalEntryPage", "pages"),
  Macro: describe("Macro", "macros"),
  MeasuredTemplate: describe("MeasuredTemplate", "templates"),
  Region: describe("Region", "regions"),
  RollTable: describe("RollTable", "tables", false, { TableResult: "results" }),
  Scene: describe("Scene", "scenes", false, { Token: "tokens", MeasuredTemplate: "templates", Region: "regions" }),
  TableResult: describe("TableResult", "results"),
  Setting: describe("Setting", "settings"),
  Token: describe("Token", "tokens"),
  User: describe("User", "users"),
};

/** In the order a page builds them. */
export const WORLD_DOCUMENTS: DocumentName[] = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
];

/** v14 deprecates templates, and the table has only v14's regions. */
export function isDocumentName(name: unknown): name is DocumentName {
  const absent = generation() >= 14 ? "MeasuredTemplate" : "Region";
  return typeof name === "string" && name !== absent && Object.hasOwn(METADATA, name);
}

/** Each kind of document embedded in `name`, with the field that holds it. */
export function embeddedIn(name: DocumentName): [DocumentName, string][] {
  return Object.keys(METADATA[name].embedded)
    .filter(isDocumentName)
    .map((child) => [child, METADATA[child].collection]);
}
