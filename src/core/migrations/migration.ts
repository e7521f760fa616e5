import type { Data } from "../platform/casts.ts";

export const MIGRATED_DOCUMENTS = ["Actor", "Item", "ChatMessage", "Combat"] as const;
export type MigratedDocument = (typeof MIGRATED_DOCUMENTS)[number];

/**
 * What turns one data format into the next. Each step reshapes the `system` of one subtype in place.
 *
 * Foundry hands a step whole documents, single updates and a token's differences from its actor alike, old or new. So a
 * step acts only where it finds an old field, removes that field, and fills in no defaults.
 */
export type Migration = Partial<Record<MigratedDocument, Record<string, (system: Data) => void>>>;
