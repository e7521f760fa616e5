/** Reads a system's system.json, and refuses one that Foundry would not load. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { BUILDS } from "../common/constants.ts";
import type { Manifest } from "../common/protocol.ts";
import type { Generation } from "../common/strict.ts";
import { isNewerVersion, messageOf } from "../common/utils/helpers.ts";
import { dataOf, isList } from "../common/utils/objects.ts";

const slug = z.string().regex(/^[a-z0-9_-]+$/, "must be lower case, without spaces");
const version = z.union([z.string().min(1), z.number().transform(String)]);
const record = z.record(z.string(), z.unknown());
const subtype = z.object({ htmlFields: z.array(z.string()).optional(), gmOnlyFields: z.array(z.string()).optional() });

const packFolder = z.object({
  name: z.string(),
  sorting: z.enum(["a", "m"]).optional(),
  color: z.string().optional(),
  packs: z.array(z.string()).optional(),
  get folders() {
    return z.array(packFolder).optional();
  },
});

const pack = z
  .object({
    name: z.string().regex(/^[\w-]+$/),
    label: z.string().min(1),
    type: z.enum(["Actor", "Adventure", "Cards", "Item", "JournalEntry", "Macro", "Playlist", "RollTable", "Scene"]),
    path: z.string().optional(),
    system: z.string().optional(),
    banner: z.string().optional(),
    ownership: z
      .partialRecord(
        z.enum(["PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER"]),
        z.enum(["INHERIT", "NONE", "LIMITED", "OBSERVER", "OWNER"]),
      )
      .default({ PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
    flags: record.default({}),
  })
  .refine(({ type, system }) => system || (type !== "Actor" && type !== "Item"), "Actor and Item packs need `system`");

const style = z.union([
  z.string().transform((src) => ({ src, layer: "system" })),
  z.object({ src: z.string(), layer: z.string().nullable().default("system") }),
]);

const schema = z.looseObject({
  id: slug,
  title: z.string().min(1),
  version,
  compatibility: z.looseObject({ minimum: version.optional(), maximum: version.optional() }).default({}),
  scripts: z.array(z.string()).max(0, "the practice table loads `esmodules` only").optional(),
  esmodules: z.array(z.string()).default([]),
  styles: z.array(style).default([]),
  languages: z.array(z.object({ lang: z.string(), name: z.string().optional(), path: z.string() })).default([]),
  packs: z.array(pack).default([]),
  packFolders: z.array(packFolder).default([]),
  documentTypes: z.record(z.string(), z.record(z.string(), subtype)).default({}),
  grid: z
    .object({
      type: z.int().min(0).max(5).default(1),
      distance: z.number().positive().default(1),
      units: z.string().default(""),
      diagonals: z.int().min(0).max(6).default(0),
    })
    .prefault({}),
  primaryTokenAttribute: z.string().nullable().default(null),
  secondaryTokenAttribute: z.string().nullable().default(null),
  initiative: z.string().nullable().default(null),
  socket: z.boolean().default(false),
  flags: record.default({}),
});

export function coreVersion(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}

/** Older systems declare their subtypes in template.json. The table does not use the default values there. */
function addTemplateTypes(manifest: Manifest, path: string): void {
  for (const [documentName, section] of Object.entries(dataOf(readJson(path)))) {
    const { types, ...templates } = dataOf(section);
    const declared = (manifest.documentTypes[documentName] ??= {});
    for (const type of isList(types) ? types.map(String) : []) declared[type] ??= subtype.parse(templates[type] ?? {});
  }
}

export function readManifest(folder: string, generation: Generation): Manifest {
  const path = join(folder, "system.json");
  if (!existsSync(path)) throw new Error(`${folder} is not a built Foundry system: it has no system.json.`);
  const parsed = schema.safeParse(readJson(path));
  if (!parsed.success) throw new Error(`${path} is not a valid manifest:\n${z.prettifyError(parsed.error)}`);
  const { id, title, compatibility, packs, esmodules, styles, languages } = parsed.data;

  const { minimum = "0", maximum } = compatibility;
  const core = coreVersion(generation);
  const tooNew = maximum !== undefined && isNewerVersion(maximum.includes(".") ? core : generation, maximum);
  if (isNewerVersion(minimum, core) || tooNew) {
    throw new Error(`${title} needs Foundry ${minimum} to ${maximum ?? "any"}, and the table is playing ${core}.`);
  }
  const files = [...esmodules, ...styles.map(({ src }) => src), ...languages.map((language) => language.path)];
  const missing = files.find((file) => !existsSync(join(folder, file)));
  if (missing) throw new Error(`${path} names the file ${missing}, which does not exist.`);

  const manifest: Manifest = {
    ...parsed.data,
    packs: packs.map((entry) => ({
      ...entry,
      id: `${id}.${entry.name}`,
      path: entry.path ?? `packs/${entry.name}`,
      packageType: "system",
      packageName: id,
    })),
  };
  if (existsSync(join(folder, "template.json"))) addTemplateTypes(manifest, join(folder, "template.json"));
  return manifest;
}
