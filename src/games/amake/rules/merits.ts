import type { DeclaredModifier } from "../../../core/rules/bonuses.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { traitName } from "./traits.ts";

/** The book's three types of Merit, Flaws, and what sets a horror apart. */
export const MERIT_KINDS = ["personal", "background", "feat", "flaw", "nature"] as const;
export type MeritKind = (typeof MERIT_KINDS)[number];

export const FEINT = "feint";

export interface Merit {
  /** Its key, or for homebrew its item's id. */
  id: string;
  name: string;
  img: string;
  text: string;
  kind: MeritKind;
  /** What it costs or, for a Flaw, gives. A Merit with a range starts here. */
  points: number;
  /** The top of its range; null for a fixed cost. */
  maxPoints: number | null;
  creationOnly: boolean;
  /** Each is a trait at a rating, or another Merit. */
  requirements: { trait: string; rating: number; merit: string }[];
  modifiers: DeclaredModifier[];
}

export interface Candidate {
  rating(key: string): number;
  /** The ids of the Merits they have. */
  merits: readonly string[];
}

/** The prerequisites that somebody lacks; for nobody, all of them. */
export function unmet({ requirements }: Merit, known: readonly Merit[], candidate?: Candidate): Phrase[] {
  return requirements.flatMap(({ trait, rating, merit }) => [
    ...(trait && (candidate?.rating(trait) ?? -1) < rating
      ? [say("amake.rated", { name: traitName(trait), rating })]
      : []),
    ...(merit && !candidate?.merits.includes(merit) ? [known.find(({ id }) => id === merit)?.name ?? merit] : []),
  ]);
}

export function needs(prerequisite: Phrase): Phrase {
  return say("amake.merit.needs", { what: prerequisite });
}

export function picksAttribute({ modifiers }: Pick<Merit, "modifiers">): boolean {
  return modifiers.some(({ stat }) => stat === "chosenAttribute");
}
