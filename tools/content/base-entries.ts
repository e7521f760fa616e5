import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { RULES_SUBJECT } from "../../src/core/rules/rule-pages.ts";
import { filesIn, readText } from "../paths.ts";
import { checked } from "./entry.ts";

const data = z.record(z.string(), z.unknown());
const baseEntry = z.looseObject({ key: z.string(), type: z.string(), system: data.optional() });
const baseFile = z.strictObject({ entries: z.array(baseEntry) });
const borrowing = z.looseObject({ from: z.string(), system: data.optional() });
const listing = z.looseObject({ entries: z.array(z.unknown()) });

/** A folder of `packs/` with no `packs.yaml` is no game. It holds the entries that the games on one base share. */
export function isGameFolder(root: string, folder: string): boolean {
  return existsSync(join(root, folder, "packs.yaml"));
}

export class BaseEntries {
  readonly #root: string;
  readonly #folders = new Map<string, z.infer<typeof baseEntry>[]>();

  constructor(root: string) {
    this.#root = root;
  }

  /**
   * Spells out each `from: savage/KEY` of a game's file. Whatever stands beside it replaces that field of the shared
   * entry, or of its `system`. The shared `type: Feature` becomes the game's own, such as `zhitaFeature`.
   */
  spelledOut(file: unknown, game: string, where: string): unknown {
    const listed = listing.safeParse(file).data;
    if (!listed) return file;
    const entries = listed.entries.map((each) => {
      const borrowed = borrowing.safeParse(each).data;
      if (!borrowed) return each;
      const { from, system, ...own } = borrowed;
      const [folder = "", key] = from.split("/");
      const shared = this.#entriesIn(folder).find((entry) => entry.key === key);
      if (!shared) throw new Error(`${where}: there is no shared entry "${from}"`);
      return { ...shared, type: game + shared.type, ...own, system: { ...shared.system, ...system } };
    });
    return { ...listed, entries };
  }

  #entriesIn(folder: string): z.infer<typeof baseEntry>[] {
    const path = join(this.#root, folder);
    if (!existsSync(path) || isGameFolder(this.#root, folder)) return [];
    const entries =
      this.#folders.get(folder) ??
      filesIn(path, ".yaml")
        .filter((file) => !file.startsWith(`${RULES_SUBJECT}/`))
        .flatMap((file) => checked(baseFile, parse(readText(path, file)), `${folder}/${file}`).entries);
    this.#folders.set(folder, entries);
    return entries;
  }
}
