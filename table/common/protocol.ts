/** What the server and a page say to each other over the WebSocket. */
import type { DocumentName } from "./documents/metadata.ts";
import type { Action } from "./documents/permissions.ts";
import type { Generation } from "./strict.ts";
import type { Data } from "./utils/objects.ts";

export const SOCKET_PATH = "/socket";

/** Carries `User#query`. Unlike a system's channel it also reaches the sender, who may query themselves. */
export const QUERY_CHANNEL = "core.query";

/** What a pack's index holds of each entry unasked. */
export const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

export interface PackMetadata {
  /** `<system>.<name>` or `world.<name>` */
  id: string;
  name: string;
  label: string;
  type: string;
  path: string;
  system?: string;
  banner?: string;
  ownership: Record<string, string>;
  flags: Data;
  packageType: "system" | "world";
  packageName: string;
}

export interface SubtypeConfig {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface PackFolder {
  name: string;
  sorting?: string;
  color?: string;
  packs?: string[];
  folders?: PackFolder[];
}

/** system.json, with its defaults filled in. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string; layer: string | null }[];
  languages: { lang: string; name?: string; path: string }[];
  packs: PackMetadata[];
  packFolders: PackFolder[];
  documentTypes: Record<string, Record<string, SubtypeConfig>>;
  grid: { type: number; distance: number; units: string; diagonals: number };
  primaryTokenAttribute: string | null;
  secondaryTokenAttribute: string | null;
  initiative: string | null;
  socket: boolean;
  flags: Data;
}

export interface Welcome {
  kind: "welcome";
  generation: Generation;
  userId: string;
  activeUsers: string[];
  manifest: Manifest;
  world: { id: string; title: string };
  documents: Partial<Record<DocumentName, Data[]>>;
  worldPacks: PackMetadata[];
  packs: Record<string, { index: Data[]; folders: Data[] }>;
}

export interface Operation {
  action: Action;
  documentName: DocumentName;
  /** For an unlinked token's actor, this is the token. */
  parentUuid: string | null;
  /** The world's pack that it is in. */
  pack?: string | null;
  /** Whole sources to create, differences with an `_id` to update, or bare `_id`s to delete. */
  entries: Data[];
  options: Data;
}

/** An operation as the server carried it out. */
export interface Outcome extends Operation {
  userId: string;
  /** The token's new delta, when the operation was on or inside an unlinked token's actor. */
  delta?: { tokenUuid: string; source: Data };
}

export type Request =
  | { kind: "modify"; operation: Operation }
  | { kind: "pack"; pack: string; query: Data }
  | { kind: "template"; path: string }
  | { kind: "createPack"; entry: Data }
  | { kind: "deletePack"; pack: string }
  | { kind: "emit"; channel: string; args: unknown[] };

export type ServerMessage =
  | Welcome
  | { kind: "refused"; reason: string }
  | { kind: "modified"; outcome: Outcome; requestId?: number }
  | { kind: "reply"; requestId: number; result?: Data[] | string; error?: string }
  /** A world's pack has been made or, with no metadata, deleted. */
  | { kind: "packChanged"; pack: string; metadata?: PackMetadata }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "emitted"; channel: string; args: unknown[]; userId: string };
