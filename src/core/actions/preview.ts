import { type Modifier, switched } from "../rules/modifiers.ts";
import type { Odds } from "../rules/outcome.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { ActionRecord } from "../rules/record.ts";
import { kindOf } from "./read.ts";
import { findSubject, seesNumbersOf } from "./subjects.ts";

/** What this user may know of an action before its dice. */
export interface Preview {
  title: Phrase;
  /** With no chances where the target is hidden from this user. */
  odds: Odds[];
  modifiers: Modifier[];
  facts: Phrase[];
  warnings: Phrase[];
}

export function previewOf(record: ActionRecord): Preview {
  const kind = kindOf(record.intent.kind);
  const modifiers = switched(kind.modifiers(record), record.intent.adjustments);
  return {
    title: record.title,
    odds: kind
      .odds(record)
      // An area catches hidden tokens too, and must not give them away.
      .filter(({ party }) => game.user.isGM || !party || !findSubject(party.uuid)?.token?.hidden)
      .map((odds) => (!odds.party || seesNumbersOf(game.user, odds.party) ? odds : { ...odds, chances: [] })),
    // Several targets can share one switch.
    modifiers: modifiers.filter(({ key }, index) => modifiers.findIndex((each) => each.key === key) === index),
    facts: kind.facts?.(record.check) ?? [],
    warnings: [...record.warnings, ...record.targets.flatMap((target) => target.warnings)],
  };
}
