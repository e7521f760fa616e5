import { derivedId } from "./ids.ts";

/** The subject of the pack that holds a game's rules journal. */
export const RULES_SUBJECT = "rules";

export function rulesJournalId(game: string, language: string): string {
  return derivedId(game, RULES_SUBJECT, language);
}

export function rulePageId(game: string, key: string, language: string): string {
  return derivedId(game, RULES_SUBJECT, key, language);
}
