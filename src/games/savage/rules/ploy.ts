import type { Change } from "../../../core/rules/changes.ts";
import { type ActionRules, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { SHAKEN } from "./conditions.ts";
import { type Defender, contest, contestOdds } from "./contest.ts";
import { TRICKED, UPPER_HAND } from "./stances.ts";
import type { TraitCheck } from "./traits.ts";

/** By the trait the actor rolls: what it is, and the trait it is resisted with. */
export const PLOYS: Readonly<Record<string, { kind: "trick" | "testOfWill"; resistedWith: string }>> = {
  agility: { kind: "trick", resistedWith: "agility" },
  smarts: { kind: "trick", resistedWith: "smarts" },
  intimidation: { kind: "testOfWill", resistedWith: "spirit" },
  taunt: { kind: "testOfWill", resistedWith: "smarts" },
};

export interface PloyCheck {
  kind: "trick" | "testOfWill";
  roll: TraitCheck;
  /** An earlier test of will against the same foe, which this one uses up. */
  uses: Change[];
}

function defendersOf({ targets }: ActionRecord<PloyCheck, TraitCheck>): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: [defence] }));
}

/** A trick or a test of will. A raise also makes the foe Shaken, which never wounds. */
export const ployRules: ActionRules<PloyCheck, TraitCheck> = {
  resolve(record) {
    const { kind, roll, uses } = record.check;
    const { needs, sections, bouts } = contest(record, roll, defendersOf(record));
    const changes = [...uses];
    for (const { party, section, raises } of bouts.filter((bout) => bout.won)) {
      changes.push(
        kind === "trick"
          ? { type: "hold", uuid: party.uuid, condition: TRICKED }
          : { type: "hold", uuid: record.actor.uuid, condition: UPPER_HAND, other: party.uuid },
      );
      section.rows.push(verdict(say(`savage.ploy.won.${kind}`), "good"));
      if (raises === 0) continue;
      changes.push({ type: "hold", uuid: party.uuid, condition: SHAKEN });
      section.rows.push(verdict(say("savage.harm.shaken"), "harm"));
    }
    return { needs, sections, changes };
  },

  odds: (record) => contestOdds(record, record.check.roll, defendersOf(record)),
  modifiers: ({ check }) => check.roll.modifiers,
};
