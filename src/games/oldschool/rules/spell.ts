import type { Area } from "../../../core/rules/area.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { type Attempt, type Mark, type Roll, attemptRules, attempted } from "./attempt.ts";
import { D20, passes, rolled, secondChance, together } from "./d20.ts";

export const SPELL_DEFENCES = ["none", "ref", "will"] as const;
/** Whom a spell is cast on: nobody, somebody who must be named, or anybody, and by default the caster. */
export const SPELL_AIMS = ["nobody", "target", "selfOrTarget"] as const;
export const SURGE = "oldschool.surge";

export interface Casting extends Attempt {
  /** A long spell cast beside an enemy needs this each round. */
  concentration: (Roll & { target: number }) | null;
  /** For a round that does not finish the spell: how far it has come, and what records that. */
  progress: { done: number; of: number; change: Change } | null;
  surges: boolean;
  /** Whether it is cast on anybody. */
  aimed: boolean;
  area: Area | null;
}

/** One chance in `odds`, drawn from a card's random id, as a die on the card would give the surge away. */
export function surgesBy(card: string, odds: number): boolean {
  const draw = Array.from(derivedId("surge", card)).reduce(
    (rest, letter) => (rest * 131 + letter.charCodeAt(0)) % 1_000_003,
    0,
  );
  return odds > 0 && draw % odds === 0;
}

function concentrating(record: ActionRecord<Casting, Mark>): Step & { kept: boolean | null } {
  const { concentration, by, awaited } = record.check;
  if (!concentration) return { ...step(), kept: true };
  const roll = rolled(record, { ...concentration, slot: "concentration", sides: [D20] }, by);
  const kept = roll.result && passes(roll.result, concentration.target);
  if (kept !== false) return { ...roll, kept };
  return {
    ...together(roll, ruled(say("oldschool.spell.lost"), "bad"), secondChance(record, roll, by, awaited)),
    kept,
  };
}

export const castingRules: ActionRules<Casting, Mark> = {
  ...attemptRules,

  resolve(record) {
    const { always, progress, surges, roll, area } = record.check;
    const focus = concentrating(record);
    if (!focus.kept) return outcomeOf([null, together(step(always), focus)]);
    if (progress) {
      const text = say("oldschool.spell.underWay", { done: progress.done, of: progress.of });
      return outcomeOf([null, together(step(always), focus, ruled(text, "plain", progress.change))]);
    }
    const { own, parts, success } = attempted(record);
    // With no verdict to go by, the surge makes a hidden spell roll of its own.
    const subject = !roll || success === null ? "" : success ? "boons" : "mishaps";
    const followUps = surges ? [{ kind: SURGE, actor: record.intent.actor, subject }] : [];
    return { ...outcomeOf([null, together(focus, own, step({ followUps }))], ...parts), areas: area ? [area] : [] };
  },
};
