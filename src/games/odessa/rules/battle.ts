/** A round of a mass battle, fought between two commanders with Military Science. */
import type { Lift } from "../../../core/rules/changes.ts";
import { modifier, noAdjustments } from "../../../core/rules/modifiers.ts";
import { type ActionRules, type FollowUp, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Party } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../core/rules/steps.ts";
import { askedRoll, oddsOf } from "../../savage/rules/asked-roll.ts";
import { holding } from "../../savage/rules/health.ts";
import { type TraitCheck, withModifiers } from "../../savage/rules/traits.ts";

/** The greater force starts at this strength, and the lesser in proportion. */
export const FULL_STRENGTH = 10;
/** Held, unseen, by whoever leads the rounds. `other` is the enemy commander, and its detail both strengths. */
export const IN_BATTLE = "inBattle";

export interface Army {
  strength: number;
  /** Null for a commander who has no Military Science to try. */
  roll: TraitCheck | null;
  /** The roll of Spirit that is asked for after losses, by how many they are. */
  morale: FollowUp[];
}

export interface BattleCheck extends Army {
  /** Ends the count that the round before left. */
  forget: Lift;
}

type Battle = ActionRecord<BattleCheck, Army>;

function rollAgainst({ roll, strength }: Army, enemy: Army | undefined): TraitCheck | null {
  const behind = strength - (enemy?.strength ?? 0);
  return roll && behind < 0 ? withModifiers(roll, modifier("outnumbered", behind)) : roll;
}

/** A success costs the enemy one point of strength, and each raise one more. */
function assault(record: Battle, party: Party, own: Army, enemy: Army): Step & { dealt: number } {
  const roll = rollAgainst(own, enemy);
  if (!roll) return { ...step({ rows: [note(say("odessa.battle.untaught"))] }), dealt: 0 };
  const adjustments = party === record.actor ? record.intent.adjustments : noAdjustments();
  const { result, ...dice } = askedRoll(record, party, { roll, asks: false }, { adjustments });
  return { ...dice, dealt: result?.success ? Math.min(1 + result.raises, enemy.strength) : 0 };
}

function losses({ strength, morale }: Army, lost: number): Step {
  const left = strength - lost;
  if (left === 0) return ruled(say("odessa.battle.routed"), "harm");
  if (lost === 0) return ruled(say("odessa.battle.holds", { left }), "good");
  return { ...ruled(say("odessa.battle.loses", { lost, left }), "bad"), followUps: morale.slice(lost - 1, lost) };
}

export const battleRules: ActionRules<BattleCheck, Army> = {
  resolve(record) {
    const { actor, check, targets } = record;
    const [foe] = targets;
    if (!foe) return outcomeOf([null, step()]);
    const ours = assault(record, actor, check, foe.defence);
    const theirs = assault(record, foe.party, foe.defence, check);
    const left = [check.strength - theirs.dealt, foe.defence.strength - ours.dealt];
    const count = left.includes(0)
      ? []
      : [holding(actor.uuid, IN_BATTLE, { other: foe.party.uuid, detail: left.join() })];
    return outcomeOf(
      [null, joined(ours, losses(check, theirs.dealt), step({ changes: [check.forget, ...count] }))],
      [foe.party, joined(theirs, losses(foe.defence, ours.dealt))],
    );
  },

  odds(record) {
    const roll = rollAgainst(record.check, record.targets[0]?.defence);
    return roll ? [oddsOf(record, null, roll)] : [];
  },

  modifiers: ({ check, targets }) => rollAgainst(check, targets[0]?.defence)?.modifiers ?? [],
};
