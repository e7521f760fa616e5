/** What a game supplies to have macros, text links and animations. */
import { conditionSetting, withProposal } from "../actions/inflictions.ts";
import type { ActionKind } from "../actions/kind.ts";
import type { Subject } from "../actions/subjects.ts";
import type { RollLink } from "../apps/roll-buttons.ts";
import type { Chapter } from "../chapter.ts";
import { guideAnimations } from "../modules/automated-animations.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { Intent } from "../rules/record.ts";
import type { TermRules, Terms } from "../rules/terms.ts";
import type { Vocabulary } from "../rules/text-link.ts";

/** One way of using a weapon, a power or the like. Its subject is the item's id. */
export interface Use extends RollLink {
  label: Phrase;
  /** What a macro calls this way, where that is not the link's own mode. */
  named?: string;
}

/** What a character of this game can be made to do by a macro. */
export interface Repertoire extends Vocabulary {
  traitsOf(subject: Subject): { value: string; label: Phrase }[];
  /** Options of a trait roll besides the usual ones, and the intent's options for them all. */
  traitTerms?: TermRules;
  traitOptions?(terms: Terms): Intent["options"];
  /** The options of a roll that a text calls for. */
  calledFor?: Intent["options"];
  /** The name of the option that a trait button's mode stands for. */
  traitMode?: string;
  /** The keys by which this character can be asked for a roll. */
  requestKey?(subject: Subject, trait: string): string;
  /** Each item's usual way comes first. */
  usesOf(subject: Subject): Use[];
  /** Does what the sheet does between the click and the dice, where that is more than the roll dialog. */
  prepare?(intent: Intent, ask: boolean, targets?: string[]): Promise<Intent | null>;
}

export interface Commands {
  /** The kinds of action that each public function stands for, by their keys. */
  kinds: { rollTrait: string; requestRoll: string; dealDamage: string; useItem: readonly string[] };
  repertoire: Repertoire;
}

export function commandsChapter(damage: ActionKind, commands: Commands): Chapter {
  return { actions: [damage, conditionSetting].flatMap(withProposal), commands: [commands], start: guideAnimations };
}
