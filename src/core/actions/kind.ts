import type { AreaShape } from "../rules/area.ts";
import type { ActionRules } from "../rules/outcome.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { ActionRecord, Intent, Reading, Target } from "../rules/record.ts";
import type { Subject } from "./subjects.ts";

/** What an action is read from. */
export interface Situation {
  /** The card's id. */
  id: string;
  intent: Intent;
  actor: Subject;
  targets: Subject[];
  /** Only its first chance is wanted, so bystanders that do not change it need not be read. */
  glance?: true;
}

/** A choice made in the roll dialog. Its first value stands unless the intent names another. */
export interface Option {
  key: string;
  label: Phrase;
  choices: { value: string; label: Phrase }[];
}

/** A kind of action: its pure rules, and how it reads the world. The readers throw a `Refusal` when they cannot. */
export interface ActionKind<Check = unknown, Defence = unknown> extends ActionRules<Check, Defence> {
  key: string;
  /** Only a GM starts or adjusts it, and its card speaks as the GM. Its actor is then just the first one it is about. */
  gmOnly?: boolean;
  /** As a follow-up it is posted to the GMs alone, whoever can read its cause. */
  secret?: boolean;
  /** Nobody sees its dice roll, since they would give away what its sections keep from players. */
  secretDice?: boolean;
  /** A player's card of this kind changes nothing until the GM applies it. */
  asksGm?: boolean;
  read(situation: Situation): Reading<Check>;
  /** Left out by a kind that takes no targets. It may return more than it is given, as a blast does. */
  readTargets?(situation: Situation, check: Check): Target<Defence>[];
  /** A GM's card is read again when its turn comes, and this keeps what must stay from the first reading. */
  readAgain?(first: ActionRecord<Check, Defence>, fresh: ActionRecord<Check, Defence>): ActionRecord<Check, Defence>;
  /** A target as they are when they answer, for a card that may have waited long for them. */
  catchUp?(record: ActionRecord<Check, Defence>, target: Target<Defence>): Target<Defence>;
  /** The area it covers, if any. With no target, the user places that before the roll. */
  areaShape?(situation: Situation): AreaShape | null;
  /** Whether a card of this kind can be given targets after the roll. */
  canRetarget?(check: Check): boolean;
  /** The check for other targets, where it depends on them, as a blast's place does. */
  reaim?(situation: Situation, check: Check): Check;
  /** What its user should know beside the odds, such as its price. */
  facts?(check: Check): Phrase[];
  options?(situation: Situation): Option[];
  /** Whether it has a damage roll that modifiers can be added to. */
  dealsDamage?(check: Check): boolean;
}
