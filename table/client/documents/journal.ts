import type { DocumentName } from "../../common/documents/metadata.ts";
import { game } from "../game/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";

export class JournalEntryPage extends ClientDocument {
  static override documentName: DocumentName = "JournalEntryPage";
  declare title: { show: boolean; level: number };
  declare text: { content?: string };
  declare sort: number;
}

export class JournalEntry extends ClientDocument {
  static override documentName: DocumentName = "JournalEntry";
  declare readonly pages: DocumentCollection<JournalEntryPage>;

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
