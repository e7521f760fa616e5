/** The part of a pack that its index is read by. The types would allow only top-level fields, where Foundry takes paths. */
export interface IndexedPack {
  collection: string;
  title: string;
  documentName: string;
  visible: boolean;
  folders: { get(id: string): { name: string } | undefined };
  getIndex(options?: { fields?: PropertyKey[] }): Promise<{ contents: { _id: string; uuid: string }[] }>;
}

export function indexedPacks(): IndexedPack[] {
  return game.packs.contents;
}

/** An entry as a pack's index has it: stored data, neither cleaned nor prepared. */
export interface IndexRow {
  id: string;
  uuid: string;
  /** The text at a path; blank if there is none. */
  text: (path: string) => string;
  system: unknown;
}

export function textAt(source: object, path: string): string {
  const value = foundry.utils.getProperty(source, path);
  return typeof value === "string" ? value : "";
}

/** `fields` are paths inside `system`. Foundry asks the server only for those it has not indexed yet. */
export async function indexOf(pack: IndexedPack | undefined, fields: readonly string[]): Promise<IndexRow[]> {
  const index = await pack?.getIndex({ fields: fields.map((field) => `system.${field}`) });
  return (index?.contents ?? []).map((row) => ({
    id: row._id,
    uuid: row.uuid,
    system: foundry.utils.getProperty(row, "system"),
    text: (path) => textAt(row, path),
  }));
}

export function packNamed(collection: string): IndexedPack | undefined {
  return indexedPacks().find((pack) => pack.collection === collection);
}
