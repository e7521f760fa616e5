import type { Change } from "../../../core/rules/changes.ts";
import { type Modifier, adjusted } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type Outcome, type Row, note, verdict } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Target } from "../../../core/rules/record.ts";
import { type Defender, contest, contestOdds } from "../../savage/rules/contest.ts";
import type { SoloCheck } from "../../savage/rules/solo-roll.ts";
import { chancesOf, judge, traitRoll, verdictOf } from "../../savage/rules/trait-roll.ts";
import type { TraitCheck } from "../../savage/rules/traits.ts";
import { type Tie, type TieKind, tying, untying } from "./ties.ts";

export interface Quarry {
  kind: TieKind;
  checks: TraitCheck[];
  /** The number to beat where the foe gets no roll; otherwise null. */
  difficulty: number | null;
  replaces: Tie[];
}

export interface GrabCheck extends SoloCheck {
  /** What the attempt uses up, won or lost. */
  uses?: Change[];
}

type GrabRecord = ActionRecord<GrabCheck, Quarry>;

function defendersOf({ targets }: ActionRecord<SoloCheck, { checks: TraitCheck[] }>): Defender[] {
  return targets.map(({ party, defence }) => ({ party, checks: defence.checks }));
}

function modifiersOf({ check, intent }: GrabRecord): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

function seized({ actor }: GrabRecord, { party, defence: { kind, replaces } }: Target<Quarry>): [Row, Change[]] {
  const changes = [...replaces.flatMap(untying), ...tying({ kind, holder: actor.uuid, bearer: party.uuid, spot: "" })];
  return [note(say(`holds.made.${kind}`, { name: actor.name })), changes];
}

function unopposed(record: GrabRecord, target: Target<Quarry>, number: number): Outcome {
  const roll = traitRoll(record, { name: "trait", check: record.check.roll, by: record.actor.uuid });
  if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
  const modifiers = modifiersOf(record);
  const result = judge(roll, modifiers, number);
  const [made, changes] = seized(record, target);
  const rows = [verdictOf(result, say("savage.against.difficulty", { number })), ...(result.success ? [made] : [])];
  return {
    needs: [],
    changes: result.success ? changes : [],
    sections: [
      { party: null, rows: [roll.row(modifiers)], offers: [roll.reroll] },
      { party: target.party, rows, offers: [] },
    ],
  };
}

function attempted(record: GrabRecord): Outcome {
  const [target] = record.targets;
  if (target && target.defence.difficulty !== null) return unopposed(record, target, target.defence.difficulty);
  const { needs, sections, bouts } = contest(record, record.check.roll, defendersOf(record));
  const [bout] = bouts;
  if (!target || !bout?.won) return { needs, changes: [], sections };
  const [made, changes] = seized(record, target);
  bout.section.rows.push(made);
  return { needs, changes, sections };
}

/** Taking hold of one foe, which for a large one is climbing onto it. */
export const grabRules: ActionRules<GrabCheck, Quarry> = {
  resolve(record) {
    const outcome = attempted(record);
    return { ...outcome, changes: [...outcome.changes, ...(record.check.uses ?? [])] };
  },

  odds(record) {
    const { roll } = record.check;
    const [target] = record.targets;
    if (!target || target.defence.difficulty === null) return contestOdds(record, roll, defendersOf(record));
    const chances = chancesOf(roll, modifiersOf(record), target.defence.difficulty, say("savage.odds.success"));
    return [{ party: target.party, chances: chances.slice(0, 1) }];
  },

  modifiers: (record) => record.check.roll.modifiers,
};

export interface Grip {
  checks: TraitCheck[];
  tie: Tie;
}

/** Breaking free of all who hold, or shaking off all who climb: one roll, which each of them resists. */
export const escapeRules: ActionRules<SoloCheck, Grip> = {
  resolve(record) {
    const { needs, sections, bouts } = contest(record, record.check.roll, defendersOf(record));
    const changes: Change[] = [];
    for (const { party, defence } of record.targets) {
      const bout = bouts.find((each) => each.party.uuid === party.uuid);
      if (!bout?.won) continue;
      bout.section.rows.push(note(say(`holds.lost.${defence.tie.kind}`, { name: party.name })));
      changes.push(...untying(defence.tie));
    }
    const grabbed = record.targets.some(({ defence }) => defence.tie.kind === "grab");
    if (grabbed && bouts.length > 0 && bouts.every(({ won }) => won)) {
      const mayAct = bouts.every(({ raises }) => raises > 0);
      sections[0]?.rows.push(verdict(say(mayAct ? "holds.freeToAct" : "holds.free"), mayAct ? "great" : "good"));
    }
    return { needs, changes, sections };
  },

  odds: (record) => contestOdds(record, record.check.roll, defendersOf(record)),
  modifiers: (record) => record.check.roll.modifiers,
};
