import type { Data } from "../platform/casts.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { Block } from "../rules/picks.ts";

export interface Step<Draft> {
  key: string;
  title: Phrase;
  intro: Phrase;
  blocks(draft: Draft): Block<Draft>[];
}

/** What is wrong with a draft, and the step that can mend it. */
export interface Finding {
  step: string;
  text: Phrase;
}

export interface Review {
  name: string;
  img: string;
  subtitle: Phrase[];
  budgets: { step: string; label: Phrase; left: number; total: number }[];
  numbers: { key: string; label: Phrase; value: Phrase | number }[];
  /** All that was chosen, for the summary. */
  lists: { title: Phrase; entries: Phrase[] }[];
  /** These keep the hero from being made. */
  problems: Finding[];
  /** These do not. */
  warnings: Finding[];
}

/** How one game makes a hero. A draft is plain JSON, and keeps every choice even while another makes it illegal. */
export interface Guide<Draft> {
  steps: Step<Draft>[];
  blank(): Draft;
  /** Throws a `Refusal` for what is no draft. */
  read(data: unknown): Draft;
  review(draft: Draft): Review;
  random(draft: Draft, chance: () => number): Draft;
  /** The data of the hero, and of the creatures that come with them. Runs on the writer. */
  build(draft: Draft, heroId: string): Promise<{ hero: Data; companions: Data[] }>;
}

/** Reads the game's packs, so that a guide sees the world's homebrew as it is now. */
export type GuideSource<Draft> = (reader: User) => Promise<Guide<Draft>>;

export function findings(byStep: Record<string, Phrase[]>): Finding[] {
  return Object.entries(byStep).flatMap(([step, texts]) => texts.map((text) => ({ step, text })));
}
