/** Who may do what, with Foundry's default permissions. The server enforces this, and a page asks it. */
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_ROLES as ROLES } from "../constants.ts";
import { generation } from "../strict.ts";
import { type Data, dataOf } from "../utils/objects.ts";
import { readChanges } from "../utils/operators.ts";
import type { DocumentName } from "./metadata.ts";

export type Action = "create" | "update" | "delete";

/** A document in its place in the world. */
export interface Subject {
  readonly documentName: DocumentName;
  readonly _source: Data;
  readonly parent: Subject | null;
  /** The actor of a token or combatant. */
  readonly actor?: Subject | null;
}

const PLAYER_RIGHTS = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "PING_CANVAS", "QUERY_USER", "SHOW_CURSOR", "SHOW_RULER"];
const TRUSTED_RIGHTS = ["DRAWING_CREATE", "FILES_BROWSE", "JOURNAL_CREATE", "MANUAL_ROLLS", "TOKEN_CONFIGURE"];
const ASSISTANT_RIGHTS = [
  "ACTOR_CREATE",
  "ITEM_CREATE",
  "FILES_UPLOAD",
  "SETTINGS_MODIFY",
  "TOKEN_CREATE",
  "TOKEN_DELETE",
];

export function isGM(user: Data): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

/** The lowest role that has a named right, or undefined for a name the table does not know. */
export function roleForRight(right: string): number | undefined {
  const drawsAreas = generation() >= 14 ? "REGION_CREATE" : "TEMPLATE_CREATE";
  if (right === drawsAreas || PLAYER_RIGHTS.includes(right)) return ROLES.PLAYER;
  if (TRUSTED_RIGHTS.includes(right)) return ROLES.TRUSTED;
  return ASSISTANT_RIGHTS.includes(right) ? ROLES.ASSISTANT : undefined;
}

export function hasRight(user: Data, right: string): boolean {
  const granted = dataOf(user.permissions)[right];
  return typeof granted === "boolean" ? granted : Number(user.role) >= (roleForRight(right) ?? Infinity);
}

/** The level that the document itself grants; a gamemaster's role is not counted. */
export function ownershipLevel(subject: Subject, user: Data): number {
  const { documentName, _source: source, parent } = subject;
  if (documentName === "Token" || documentName === "Combatant") {
    return subject.actor ? ownershipLevel(subject.actor, user) : LEVELS.NONE;
  }
  if (source.author === user._id || (documentName === "User" && source._id === user._id)) return LEVELS.OWNER;
  if (parent && documentName !== "Actor" && documentName !== "JournalEntryPage") return ownershipLevel(parent, user);
  const ownership = dataOf(source.ownership);
  const level = Number(ownership[String(user._id)] ?? ownership.default ?? LEVELS.NONE);
  return parent && level === LEVELS.INHERIT ? ownershipLevel(parent, user) : level;
}

const PLAYER_KEYS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn", "combatants"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "hotbar", "flags"],
};

const GM_KEYS = ["ownership", "author"];

function mayUpdate(subject: Subject, user: Data, changes: Data, owns: boolean): boolean {
  const keys = readChanges(changes).flatMap(({ key }) => (key === "_id" || key === "_stats" ? [] : [key]));
  const allowed = PLAYER_KEYS[subject.documentName];
  if (keys.some((key) => (allowed ? !allowed.includes(key) : GM_KEYS.includes(key)))) return false;
  return owns || subject.documentName === "Combat";
}

function mayCreate({ documentName, _source: source, parent }: Subject, user: Data, owns: boolean): boolean {
  switch (documentName) {
    case "ChatMessage":
      return source.author === user._id;
    case "Macro":
      return source.author === user._id && (source.type !== "script" || hasRight(user, "MACRO_SCRIPT"));
    case "Actor":
      return hasRight(user, "ACTOR_CREATE");
    case "JournalEntry":
      return hasRight(user, "JOURNAL_CREATE");
    case "Token":
      return owns && hasRight(user, "TOKEN_CREATE");
    case "Item":
      return parent ? owns : hasRight(user, "ITEM_CREATE");
    default:
      return parent !== null && owns;
  }
}

export function mayModify(subject: Subject, user: Data, action: Action, changes: Data = {}): boolean {
  if (isGM(user)) return true;
  if (subject.documentName === "Setting") return hasRight(user, "SETTINGS_MODIFY");
  const owns = ownershipLevel(subject, user) >= LEVELS.OWNER;
  if (action === "create") return mayCreate(subject, user, owns);
  if (action === "update") return mayUpdate(subject, user, changes, owns);
  if (subject.documentName === "Token") return owns && hasRight(user, "TOKEN_DELETE");
  return owns && !["Actor", "Scene", "User"].includes(subject.documentName);
}

/** A pack's level for a user: the best that any role up to theirs is given. */
export function packLevel(ownership: Record<string, string>, user: Data): number {
  const levels: Record<string, number> = LEVELS;
  const granted = Object.entries(ROLES).map(([name, role]) =>
    role <= Number(user.role) ? ownership[name] : undefined,
  );
  return Math.max(LEVELS.NONE, ...granted.map((level) => levels[level ?? "NONE"] ?? LEVELS.NONE));
}
