import { deprecated } from "../../common/strict.ts";
import type { Data } from "../../common/utils/objects.ts";
import { splitUuid, type UuidParts } from "../../common/utils/uuid.ts";
import type { ClientDocument } from "../documents/index.ts";
import { game } from "./globals.ts";

interface UuidOptions {
  relative?: { uuid: string };
  strict?: boolean;
}

function partsOf(uuid: unknown, options: UuidOptions): UuidParts | null {
  if ("documentName" in options) deprecated("Passing a document as the second argument of fromUuid", "{ relative }");
  if (typeof uuid !== "string") return null;
  return splitUuid(uuid.startsWith(".") && options.relative ? options.relative.uuid + uuid : uuid);
}

function descend(primary: ClientDocument | null | undefined, { steps }: UuidParts): ClientDocument | null {
  if (primary?.documentName !== steps[0]?.documentName) return null;
  let document = primary;
  for (const { documentName, id } of steps.slice(1)) document = document?.getEmbeddedDocument(documentName, id);
  return document ?? null;
}

/** A document of the world, which is always at hand, or one of a pack that has been loaded. */
export function worldDocumentAt(uuid: string): ClientDocument | null {
  const parts = splitUuid(uuid);
  const first = parts?.steps[0];
  if (!parts || !first) return null;
  const collection = parts.pack ? game.packs.get(parts.pack) : game.collections.get(first.documentName);
  return descend(collection?.get(first.id), parts);
}

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<ClientDocument | null> {
  const parts = partsOf(uuid, options);
  const first = parts?.steps[0];
  if (!parts || !first) return null;
  if (parts.pack) return descend(await game.packs.get(parts.pack)?.getDocument(first.id), parts);
  return descend(game.collections.get(first.documentName)?.get(first.id), parts);
}

/** For a pack entry this is always the bare index row: Foundry's cache of loaded documents may lapse at any time. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): ClientDocument | Data | null {
  const parts = partsOf(uuid, options);
  const first = parts?.steps[0];
  if (!parts || !first) return null;
  if (!parts.pack) return descend(game.collections.get(first.documentName)?.get(first.id), parts);
  if (parts.steps.length === 1) return game.packs.get(parts.pack)?.index.get(first.id) ?? null;
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot resolve ${String(uuid)}, which is embedded in a compendium entry.`);
}

export function parseUuid(uuid: unknown, options: UuidOptions = {}): Data | null {
  const parts = partsOf(uuid, options);
  const [first, ...embedded] = parts?.steps ?? [];
  if (!parts || !first) return null;
  const last = embedded.at(-1);
  return {
    uuid,
    collection: parts.pack ? game.packs.get(parts.pack) : game.collections.get(first.documentName),
    type: (last ?? first).documentName,
    id: (last ?? first).id,
    primaryType: last && first.documentName,
    primaryId: last && first.id,
    embedded: embedded.flatMap(({ documentName, id }) => [documentName, id]),
  };
}
