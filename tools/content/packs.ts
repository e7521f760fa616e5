import { rmSync } from "node:fs";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { RULES_SUBJECT } from "../../src/core/rules/rule-pages.ts";
import { LANGUAGES, SYSTEM_ID, packName } from "../../src/core/system.ts";
import type { Art } from "../art.ts";
import { filesIn, writeJson } from "../paths.ts";
import { DocumentMaker, type PackDocument } from "./documents.ts";
import type { GameSources, Subject } from "./sources.ts";

const LANGUAGE_NAMES = { en: "English", ru: "русский" };
const RULES_LABEL = { en: "Rules", ru: "Правила" };

export interface Pack {
  manifest: { name: string; label: string; type: string; path: string; system: string; ownership: object };
  documents: PackDocument[];
}

export interface Content {
  packs: Pack[];
  packFolders: { name: string; sorting: "m"; packs: string[] }[];
  art: Art[];
}

/** One pack for each game, subject and language. Labels are in the pack's own language, as v13 does not translate them. */
export function contentOf(games: GameSources[], stats: object): Content {
  const content: Content = { packs: [], packFolders: [], art: [] };
  for (const game of games) {
    for (const language of LANGUAGES) {
      const maker = new DocumentMaker(game, language, stats);
      const packOf = (subject: Omit<Subject, "files" | "type">, type: string, documents: PackDocument[]): Pack => {
        const name = packName(game.key, subject.name, language);
        const ownership = { PLAYER: subject.players ? "OBSERVER" : "NONE", ASSISTANT: "OWNER" };
        const label = subject.label[language];
        const manifest = { name, label, type, path: `packs/${name}`, system: SYSTEM_ID, ownership };
        return { manifest, documents };
      };
      const packs = game.subjects.map((subject) => packOf(subject, subject.type, maker.documentsOf(subject)));
      if (game.rules.length > 0) {
        const journal = maker.rulesJournal(`${game.label[language]}: ${RULES_LABEL[language].toLowerCase()}`);
        packs.push(packOf({ name: RULES_SUBJECT, label: RULES_LABEL, players: true }, "JournalEntry", [journal]));
      }
      const name = `${game.label[language]} (${LANGUAGE_NAMES[language]})`;
      content.packs.push(...packs);
      content.packFolders.push({ name, sorting: "m", packs: packs.map((pack) => pack.manifest.name) });
      content.art.push(...maker.art);
    }
  }
  return content;
}

/** The compiler skips what it does not like without a word, so a second copy is unpacked again and counted. */
export async function compile({ manifest, documents }: Pack, system: string, scratch: string): Promise<void> {
  const staged = join(scratch, "staged");
  rmSync(scratch, { recursive: true, force: true });
  for (const document of documents) writeJson(join(staged, `${document._id}.json`), document);
  await compilePack(staged, join(system, manifest.path));
  await compilePack(staged, join(scratch, "copy"));
  await extractPack(join(scratch, "copy"), join(scratch, "unpacked"));
  const found = filesIn(join(scratch, "unpacked")).length;
  if (found !== documents.length) throw new Error(`${manifest.name} holds ${found} documents of ${documents.length}`);
  // LevelDB's own log has timestamps, and would make each build's zip differ.
  for (const file of ["LOG", "LOG.old", "LOCK"]) rmSync(join(system, manifest.path, file), { force: true });
}
