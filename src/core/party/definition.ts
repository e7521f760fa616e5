import type { FieldView } from "../apps/field-view.ts";
import type { Entered } from "../apps/form-question.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { Intent } from "../rules/record.ts";

/** A number that runs between nothing and a limit. A `harm` meter is worse the fuller it is. */
export interface Meter {
  label: Phrase;
  value: number;
  max: number;
  harm?: boolean;
}

/** A hero at a glance. */
export interface Glance {
  /** Who they are: race, rank, level. */
  standing: Phrase[];
  meters: Meter[];
  figures: { label: Phrase; value: Phrase | number }[];
  /** What wants attention besides their conditions, such as an advance to spend. */
  notes: Phrase[];
}

/** Something that the GM does to several heroes at once. */
export interface Order {
  key: string;
  title: Phrase;
  icon: string;
  hint?: Phrase;
  fields(): FieldView[];
  /** The cards to post. Throws a `Refusal` if what was typed cannot be used, or nobody needs it. */
  read(entered: Entered, heroes: Actor[]): { intents: Intent[]; seconds?: number };
}

/** One of a game's ways to rest. */
export interface Rest {
  key: string;
  label: Phrase;
  seconds: number;
  /** None for a hero whom it would not change. */
  intents(hero: Actor): Intent[];
}

/** All that a game supplies to have the party window. */
export interface PartyRules {
  glance(hero: Actor): Glance | null;
  awards: Order[];
  rests: Rest[];
  /** The names of the game's own map tools that belong in the window too. */
  tools: string[];
}
