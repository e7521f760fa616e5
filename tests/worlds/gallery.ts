/** Played cards of every kind, as they are stored: one file for each game, with a record on each line. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readText } from "../../tools/paths.ts";

export const galleryPath = (game: string) => join(ROOT, "tests/worlds/cards", `${game}.jsonl`);

export const linesOf = (path: string) => (existsSync(path) ? readText(path).split("\n").filter(Boolean) : []);

export const galleryOf = (game: string) => linesOf(galleryPath(game));
