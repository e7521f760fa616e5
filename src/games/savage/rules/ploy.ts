import type { Change } from "../../../core/rules/changes.ts";
import { type ActionRules, type Section, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../core/rules/record.ts";
import { SHAKEN } from "./conditions.ts";
import { type Defender, contest, contestOdds } from "./contest.ts";
import { ATTACK_ACTION, TRICKED, UPPER_HAND } from "./stances.ts";
import type { TraitCheck } from "./traits.ts";

interface Ploy {
  kind: "trick" | "testOfWill";
  resistedWith: string;
  /** The trait rolled, where that is not its key. Such a ploy is only for those with the edge of that key. */
  trait?: string;
}

export const PLOYS: Readonly<Record<string, Ploy>> = {
  agility: { kind: "trick", resistedWith: "agility" },
  smarts: { kind: "trick", resistedWith: "smarts" },
  intimidation: { kind: "testOfWill", resistedWith: "spirit" },
  taunt: { kind: "testOfWill", resistedWith: "smarts" },
  "wheeler-dealer": { kind: "testOfWill", trait: "persuasion", resistedWith: "smarts" },
  "femme-fatale": { kind: "testOfWill", trait: "persuasion", resistedWith: "spirit" },
};

export interface PloyCheck {
  kind: "trick" | "testOfWill";
  roll: TraitCheck;
  /** An earlier test of will against the same foe, which this one uses up. */
  uses: Change[];
  /** The free attack that winning earns: its weapon, and what taking it uses up. */
  strike?: { weapon: string; uses: Change[] };
}

/** The roll that resists, and what losing it ends. */
export type PloyDefence = TraitCheck & { loses?: Change[] };

function defendersOf({ targets }: ActionRecord<PloyCheck, PloyDefence>): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: [defence] }));
}

function offerStrike(record: ActionRecord, section: Section, subject: string): void {
  const { actor, intent } = record;
  const blow = {
    kind: ATTACK_ACTION,
    actor: intent.actor,
    subject,
    options: { mode: "afterWill" },
    targets: intent.targets.slice(0, 1),
  };
  if (hasChosen(record, "strike")) section.followUps = [blow];
  else section.offers.push({ id: "strike", label: say("savage.free.afterWill"), by: actor.uuid });
}

/** A trick or a test of will. A raise also makes the foe Shaken, which never wounds. */
export const ployRules: ActionRules<PloyCheck, PloyDefence> = {
  resolve(record) {
    const { kind, roll, uses, strike } = record.check;
    const { needs, sections, bouts } = contest(record, roll, defendersOf(record));
    const changes = [...uses];
    for (const { party, section, raises } of bouts.filter((bout) => bout.won)) {
      changes.push(
        kind === "trick"
          ? { type: "hold", uuid: party.uuid, condition: TRICKED }
          : { type: "hold", uuid: record.actor.uuid, condition: UPPER_HAND, other: party.uuid },
      );
      changes.push(...(record.targets.find((target) => target.party.uuid === party.uuid)?.defence.loses ?? []));
      section.rows.push(verdict(say(`savage.ploy.won.${kind}`), "good"));
      if (strike) offerStrike(record, section, strike.weapon);
      if (strike && hasChosen(record, "strike")) changes.push(...strike.uses);
      if (raises === 0) continue;
      changes.push({ type: "hold", uuid: party.uuid, condition: SHAKEN });
      section.rows.push(verdict(say("savage.harm.shaken"), "harm"));
    }
    return { needs, sections, changes };
  },

  odds: (record) => contestOdds(record, record.check.roll, defendersOf(record)),
  modifiers: ({ check }) => check.roll.modifiers,
};
