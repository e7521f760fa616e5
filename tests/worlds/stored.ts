/** Played worlds, kept by data format. Each is one file, with a line for every file of the table's world folder. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, filesIn, readText, writeJson, writeText } from "../../tools/paths.ts";
import { type OpenOptions, openTable } from "../support/table.ts";

const FOLDER = join(ROOT, "tests/worlds");

export const fixturePath = (format: number, game: string) => join(FOLDER, `format-${format}`, `${game}.jsonl`);

export const storedFormats = () =>
  readdirSync(FOLDER).flatMap((name) => (name.startsWith("format-") ? [Number(name.slice("format-".length))] : []));

/** A world's files by their paths, as in `actors/<id>.json`. */
export function filesOfWorld(folder: string) {
  return Object.fromEntries(filesIn(folder, ".json").map((path) => [path, JSON.parse(readText(folder, path))]));
}

export type Files = ReturnType<typeof filesOfWorld>;

export function writeFixture(format: number, game: string, files: Files) {
  const lines = Object.entries(files).map((entry) => `${JSON.stringify(entry)}\n`);
  writeText(fixturePath(format, game), lines.join(""));
}

export function readFixture(format: number, game: string): Files {
  const lines = readText(fixturePath(format, game)).trim().split("\n");
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

export const documentsIn = (files: Files, collection: string) =>
  Object.entries(files).flatMap(([path, source]) => (path.split("/").at(-2) === collection ? [source] : []));

/** All that a data model reads: each `system` with its document's UUID, kind and subtype. World packs are included. */
export function systemsIn(files: Files) {
  const actors = documentsIn(files, "actors");
  const entry = (name: string, source, parent = "") => ({
    uuid: `${parent}${name}.${source._id}`,
    name,
    type: source.type,
    system: source.system,
  });
  const withItems = (actor, parent = "") => [
    entry("Actor", actor, parent),
    ...actor.items
      .filter((item) => !item._tombstone)
      .map((item) => entry("Item", item, `${parent}Actor.${actor._id}.`)),
  ];
  const deltas = documentsIn(files, "scenes").flatMap((scene) =>
    scene.tokens
      .filter(({ actorLink }) => !actorLink)
      .flatMap(({ _id, actorId, delta }) => {
        const { type } = actors.find((actor) => actor._id === actorId);
        return withItems({ ...delta, _id: actorId, type }, `Scene.${scene._id}.Token.${_id}.`);
      }),
  );
  return [
    ...actors.flatMap((actor) => withItems(actor)),
    ...deltas,
    ...documentsIn(files, "items").map((item) => entry("Item", item)),
    ...documentsIn(files, "messages").map((message) => entry("ChatMessage", message)),
    ...documentsIn(files, "combats").map((combat) => entry("Combat", combat)),
  ].toSorted((a, b) => a.uuid.localeCompare(b.uuid));
}

export async function openStored(files: Files, options: Omit<OpenOptions, "world">) {
  const world = mkdtempSync(join(tmpdir(), "stored-world-"));
  for (const [path, source] of Object.entries(files)) writeJson(join(world, path), source);
  return openTable({ ...options, world }).finally(() => rmSync(world, { recursive: true }));
}
