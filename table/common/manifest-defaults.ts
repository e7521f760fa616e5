/** What a system's manifest decides about documents, on the server and on a page alike. */
import { BASE_DOCUMENT_TYPE } from "./constants.ts";
import { defaultGrid } from "./documents/schemas.ts";
import { defaultBars } from "./documents/token-schema.ts";
import type { Manifest } from "./protocol.ts";

export function applyManifestDefaults({ grid, primaryTokenAttribute, secondaryTokenAttribute }: Manifest): void {
  Object.assign(defaultGrid, { type: grid.type, distance: grid.distance, units: grid.units });
  Object.assign(defaultBars, { bar1: primaryTokenAttribute, bar2: secondaryTokenAttribute });
}

export function subtypesOf(manifest: Manifest, documentName: string): string[] {
  return [...new Set([BASE_DOCUMENT_TYPE, ...Object.keys(manifest.documentTypes[documentName] ?? {})])];
}
