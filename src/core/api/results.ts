import { kindOf } from "../actions/read.ts";
import { findSubject } from "../actions/subjects.ts";
import { isConcealed } from "../apps/card-view.ts";
import type { CardModel } from "../models/card.ts";
import { mayRead } from "../platform/audience.ts";
import type { Row } from "../rules/outcome.ts";

export interface Result {
  actor: Actor;
  success: boolean;
}

/** A roll's own verdict comes first, before any that follows from it. Undefined until there is one. */
function succeeded(rows: Row[]): boolean | undefined {
  const [tone] = rows.flatMap((row) => (row.type === "verdict" && row.tone !== "plain" ? row.tone : []));
  return tone && (tone === "good" || tone === "great");
}

/** How the trait rolls on a card stand, as far as this user can read it. */
export function resultsOn({ record, parent, refusal }: CardModel): Result[] {
  if (refusal || record.status === "undone" || !mayRead(parent, game.user)) return [];
  const kind = kindOf(record.intent.kind);
  const sections = kind.resolve(record).sections.filter((each) => !isConcealed(each));
  // A request is the GM's, and its targets roll.
  const rollers = kind.gmOnly ? record.targets.map(({ party }) => party) : [record.actor];
  return rollers.flatMap(({ uuid }) => {
    const own = sections.filter(({ party }) => (party ? party.uuid === uuid : !kind.gmOnly));
    const [actor, success] = [findSubject(uuid)?.actor, succeeded(own.flatMap(({ rows }) => rows))];
    return actor && success !== undefined ? [{ actor, success }] : [];
  });
}
