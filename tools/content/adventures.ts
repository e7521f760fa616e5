/** Each game's starter adventure: `packs/<game>/adventure/` and its map, as the file that the system fetches. */
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import type { Adventure, Piece } from "../../src/core/adventures/adventure.ts";
import { type Language, SYSTEM_ID } from "../../src/core/system.ts";
import { ROOT, readText } from "../paths.ts";
import { DocumentMaker } from "./documents.ts";
import { bilingual, checked } from "./entry.ts";
import { type JournalSetting, pageOf } from "./journals.ts";
import type { GameSources } from "./sources.ts";

const CELL_PIXELS = 100;

const placed = z.strictObject({
  /** Column and row, from the top left: a token's corner, or the middle of a formation. */
  at: z.tuple([z.int().min(0), z.int().min(0)]),
  hidden: z.boolean().default(false),
});

const gift = z.strictObject({ use: z.string(), system: z.record(z.string(), z.unknown()).default({}) });

const token = z.union([
  placed.extend({ hero: z.string(), given: z.array(gift).default([]) }),
  placed.extend({ creature: z.string() }),
  placed.extend({ formation: z.string() }),
]);

const adventureSource = z.strictObject({
  scene: bilingual,
  color: z.string().regex(/^#[0-9a-f]{6}$/),
  tokens: z.array(token),
});

function pieceOf(source: z.infer<typeof token>, setting: JournalSetting, where: string): Piece {
  const [column, row] = source.at;
  const place = { column, row, hidden: source.hidden };
  if ("formation" in source) return { kind: "formation", key: source.formation, ...place };
  // Linking throws if there is no such entry.
  setting.linkTo("hero" in source ? `heroes/${source.hero}` : `bestiary/${source.creature}`, where);
  if ("creature" in source) return { kind: "creature", key: source.creature, ...place };
  const given = source.given.map(({ use, system }) => ({ uuid: setting.linkTo(use, where), system }));
  return { kind: "hero", key: source.hero, given, ...place };
}

/** Firefox cannot draw an SVG that has no size of its own. */
function sizeOf(map: string): { width: number; height: number } {
  const [, width, height] = /^<svg [^>]*width="(\d+)" height="(\d+)"/.exec(readText(ROOT, map)) ?? [];
  if (!width || !height) throw new Error(`${map} must give its width and height`);
  return { width: Number(width), height: Number(height) };
}

export function adventureOf(game: GameSources, language: Language, root = join(ROOT, "packs")): Adventure {
  const where = `${game.key}/adventure/adventure.yaml`;
  const brief = `${game.key}/adventure/brief.${language}.md`;
  const map = `assets/maps/${game.key}.svg`;
  const { scene, color, tokens } = checked(adventureSource, parse(readText(root, where)), where);
  const setting = new DocumentMaker(game, language, {}).journalSetting;
  return {
    map: { name: scene[language], src: `systems/${SYSTEM_ID}/${map}`, color, ...sizeOf(map), cell: CELL_PIXELS },
    pieces: tokens.map((each) => pieceOf(each, setting, where)),
    brief: pageOf({ markdown: readText(root, brief), where: brief }, setting),
  };
}
