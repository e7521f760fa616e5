import type { Migration } from "./migration.ts";

/** In order, starting with the one that leads from format 1 to format 2. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [];

export const CURRENT_FORMAT = 1 + MIGRATIONS.length;
