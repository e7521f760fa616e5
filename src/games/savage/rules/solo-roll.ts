import { type Thrown, chainTotal } from "../../../core/rules/dice.ts";
import { type Modifier, adjusted, netModifier } from "../../../core/rules/modifiers.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, step } from "../../../core/rules/steps.ts";
import { TARGET_NUMBER } from "./odds.ts";
import { type Judgement, chancesOf, judge, traitRoll } from "./trait-roll.ts";
import type { TraitCheck } from "./traits.ts";

export interface SoloCheck {
  roll: TraitCheck;
  /** 4 if left out. */
  difficulty?: number;
}

function modifiersOf({ check, intent }: ActionRecord<SoloCheck, never>): Modifier[] {
  return adjusted(check.roll.modifiers, intent.adjustments, "roll");
}

/** Marks the tries with a 1 on the trait die, once a reroll has succeeded without one. */
function outdoneOnes(record: ActionRecord<SoloCheck, never>): (thrown: Pick<Thrown, "dice">) => boolean {
  const needed = (record.check.difficulty ?? TARGET_NUMBER) - netModifier(modifiersOf(record));
  const showsOne = ({ dice }: Pick<Thrown, "dice">): boolean => dice[0]?.faces[0] === 1;
  const escaped = record.dice.some(
    (each) =>
      /^trait:\d+$/.test(each.slot) && !showsOne(each) && each.dice.some(({ faces }) => chainTotal(faces) >= needed),
  );
  return (thrown) => escaped && showsOne(thrown);
}

/** The rules of one unopposed trait roll, given what follows from its result, and whether a 1 on the trait die harms. */
export function soloRules<Check extends SoloCheck>(
  follows: (record: ActionRecord<Check, never>, result: Judgement & { traitFace: number }) => Partial<Step>,
  { oneHarms = false } = {},
): ActionRules<Check, never> {
  return {
    resolve(record) {
      const series = { name: "trait", check: record.check.roll, by: record.actor.uuid };
      const roll = traitRoll(record, oneHarms ? { ...series, spoils: outdoneOnes(record) } : series);
      if (roll.needs.length > 0) return { needs: roll.needs, changes: [], sections: [] };
      const modifiers = modifiersOf(record);
      const result = judge(roll, modifiers, record.check.difficulty ?? TARGET_NUMBER);
      const rolled = step({ rows: [roll.row(modifiers)], offers: [roll.reroll] });
      return outcomeOf([null, joined(rolled, step(follows(record, { ...result, traitFace: roll.traitFace })))]);
    },

    odds(record) {
      const { roll, difficulty = TARGET_NUMBER } = record.check;
      return [{ party: null, chances: chancesOf(roll, modifiersOf(record), difficulty, say("savage.odds.success")) }];
    },

    modifiers: (record) => record.check.roll.modifiers,
  };
}
