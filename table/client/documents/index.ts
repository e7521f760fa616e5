import { deprecated, trap, unsupported } from "../../common/strict.ts";
import { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { MeasuredTemplateDocument, RegionDocument } from "./areas.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import { JournalEntry, JournalEntryPage } from "./journal.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { Scene } from "./scene.ts";
import { Folder, Item, Macro, Setting } from "./simple-documents.ts";
import { TokenDocument } from "./token.ts";
import { User } from "./user.ts";

export { ActiveEffect, Actor, ChatMessage, ClientDocument, Combat, Combatant, Folder, Item, Macro, Scene, Setting };
export { JournalEntry, RollTable, TokenDocument, User };

/** The core class of each kind of document, by its document name. */
export const documentClasses = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  MeasuredTemplate: MeasuredTemplateDocument,
  Region: RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  Token: TokenDocument,
  User,
};

export type DocumentClasses = typeof documentClasses;

function refuse(kind: typeof ClientDocument, reason: (name: string) => never, keys: string[]): void {
  trap(kind.prototype, keys, (key) => reason(`${kind.name}#${key}`));
}

// A missing method fails by itself, but a missing property would quietly read as undefined.
refuse(ActiveEffect, unsupported, ["sourceName"]);
refuse(Actor, unsupported, ["thumbnail"]);
refuse(ChatMessage, deprecated, ["getHTML", "user"]);
refuse(Combat, deprecated, ["getCombatantByActor", "getCombatantByToken"]);
refuse(Combat, unsupported, ["groups", "nextCombatant", "settings"]);
refuse(Combatant, unsupported, ["group", "resource"]);
refuse(Folder, unsupported, ["ancestors", "children", "depth"]);
refuse(JournalEntry, unsupported, ["categories", "sceneNote"]);
refuse(JournalEntryPage, unsupported, ["category", "image", "sceneNote", "src", "toc", "video"]);
refuse(MeasuredTemplateDocument, unsupported, ["object"]);
refuse(RegionDocument, unsupported, ["behaviors", "elevation", "levels", "object", "tokens"]);
refuse(TableResult, deprecated, ["documentCollection", "documentId", "text"]);
// Of `regions` and `templates`, the generation's own is a field, which hides its trap.
refuse(Scene, unsupported, [
  "background",
  "drawings",
  "levels",
  "lights",
  "notes",
  "regions",
  "templates",
  "tiles",
  "walls",
]);
refuse(TokenDocument, deprecated, ["toggleActiveEffect"]);
refuse(TokenDocument, unsupported, ["detectionModes", "level", "movement", "movementHistory", "regions"]);
refuse(User, unsupported, ["viewedScene"]);
