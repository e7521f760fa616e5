/** A world on disk: world.json, and a folder per collection with a JSON file per document. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type DocumentName, METADATA } from "../common/documents/metadata.ts";
import { messageOf } from "../common/utils/helpers.ts";
import { type Data, dataOf } from "../common/utils/objects.ts";

function read(path: string): Data {
  try {
    return dataOf(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    throw new Error(`The world's file ${path} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}

/** A rename is atomic, so a process killed at any moment leaves either the old file or the new one. */
function write(path: string, data: Data): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, `${JSON.stringify(data, null, 2)}\n`);
  renameSync(`${path}.tmp`, path);
}

export class Storage {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  readInfo(): Data | undefined {
    const path = join(this.folder, "world.json");
    return existsSync(path) ? read(path) : undefined;
  }

  writeInfo(info: Data): void {
    write(join(this.folder, "world.json"), info);
  }

  readAll(documentName: DocumentName): Data[] {
    const folder = join(this.folder, METADATA[documentName].collection);
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
    return files.map((file) => read(join(folder, file)));
  }

  /** Null deletes the document. */
  save(documentName: DocumentName, id: string, source: Data | null): void {
    const path = join(this.folder, METADATA[documentName].collection, `${id}.json`);
    if (source) write(path, source);
    else rmSync(path, { force: true });
  }
}
