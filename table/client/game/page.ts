/** What documents need from the windows and the map. Those import documents, so start-up hands these over. */
import type { Data } from "../../common/utils/objects.ts";
import type { ChatMessage, ClientDocument, Scene, TokenDocument } from "../documents/index.ts";

/** What a document needs of a window that shows it. */
export interface DocumentApp {
  render(options?: boolean | Data, more?: Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

/** A token as drawn on the map. */
export interface Placeable {
  readonly document: TokenDocument;
}

export interface PageServices {
  sheetFor(document: ClientDocument): DocumentApp | null;
  registerSheet(documentName: string, ...args: never[]): void;
  unregisterSheet(documentName: string, ...args: never[]): void;
  renderMessageFrame(message: ChatMessage, options: Data): Promise<HTMLElement>;
  placeableFor(token: TokenDocument): Placeable | null;
  controlledTokens(): TokenDocument[];
  viewedScene(): Scene | null;
  viewScene(scene: Scene): void;
  confirm(config: Data): Promise<unknown>;
  prompt(config: Data): Promise<unknown>;
}

// Filled before any system code runs.
export const page = {} as PageServices;
