/** A starter adventure, as the build writes it for each game and language. */
import type { Language } from "../system.ts";

/** A hero or creature by its pack key, or a formation by the key that a chapter gives it. */
export type Piece = {
  key: string;
  column: number;
  row: number;
  hidden: boolean;
} & ({ kind: "creature" | "formation" } | { kind: "hero"; given: Gift[] });

/** A pack item that a hero is handed, with changes to its `system`. */
export interface Gift {
  uuid: string;
  system: Record<string, unknown>;
}

export interface Adventure {
  /** `src` is the picture, and `color` surrounds it. */
  map: { name: string; src: string; color: string; width: number; height: number; cell: number };
  pieces: Piece[];
  /** Source data of a journal page. */
  brief: Record<string, unknown>;
}

/** Inside the system's folder. */
export function adventureFile(game: string, language: Language): string {
  return `adventures/${game}-${language}.json`;
}
