/** A model drops the fields it does not know as a document loads, so old data has to be reshaped before that. */
import { type Data, migrateModelData } from "../platform/casts.ts";
import { MIGRATIONS } from "./history.ts";
import { MIGRATED_DOCUMENTS, type MigratedDocument } from "./migration.ts";

let failure: Error | undefined;

function stepsFor(document: MigratedDocument, type: string): ((system: Data) => void)[] {
  return MIGRATIONS.flatMap((migration) => migration[document]?.[type] ?? []);
}

export function hasSteps(document: MigratedDocument, type: string): boolean {
  return stepsFor(document, type).length > 0;
}

export function migrateSystem(document: MigratedDocument, type: string, system: Data): void {
  try {
    for (const step of stepsFor(document, type)) step(system);
  } catch (error) {
    failure ??= new Error(`${document} ${type}: ${error instanceof Error ? error.message : String(error)}`);
    throw error;
  }
}

/** Foundry only logs a step that throws, and loads the document without its old fields. That must never be saved. */
export function stepFailure(): Error | undefined {
  return failure;
}

/** Called once every model is registered. */
export function migrateOnLoad(): void {
  for (const document of MIGRATED_DOCUMENTS) {
    for (const type of Object.keys(CONFIG[document].dataModels).filter((each) => hasSteps(document, each)))
      migrateModelData(document, type, (system) => migrateSystem(document, type, system));
  }
}
