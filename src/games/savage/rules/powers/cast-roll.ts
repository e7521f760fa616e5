import { type Thrown, chainTotal } from "../../../../core/rules/dice.ts";
import { type Modifier, adjusted, netModifier } from "../../../../core/rules/modifiers.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type Step, joined, step, summedRoll } from "../../../../core/rules/steps.ts";
import { RAISE, WILD_DIE } from "../odds.ts";
import { type Judgement, type TraitRoll, judge, traitRoll } from "../trait-roll.ts";
import type { TraitCheck } from "../traits.ts";
import type { CastRecord } from "./cast-record.ts";
import { type CastDice, goesWrong } from "./mishap.ts";

/** The caster's roll. While it `needs` dice, nothing else in it is final. */
export interface CastRoll extends Step {
  result: Judgement;
  mishap: boolean;
  /** Null where nothing is rolled. */
  dice: TraitRoll | null;
}

export function castModifiers({ check, intent }: CastRecord, more: readonly Modifier[] = []): Modifier[] {
  return adjusted([...(check.roll?.modifiers ?? []), ...more], intent.adjustments, "roll");
}

export function castDice({ check }: CastRecord, roll: TraitCheck, modifiers: readonly Modifier[]): CastDice {
  const { sides, wild, wildSides, dice = 1 } = roll;
  return { sides, wild, wildSides, dice, modifier: netModifier(modifiers), risk: check.risk };
}

function showsOne(dice: Thrown["dice"]): boolean {
  return dice.some(({ faces }) => faces[0] === 1);
}

/** `shown` are the modifiers that stand beside the dice. */
export function castRoll(record: CastRecord, shown: Modifier[]): CastRoll {
  const { roll: check, risk, spoils, difficulty, raised } = record.check;
  if (!check) {
    const result = { total: difficulty + (raised ? RAISE : 0), success: true, raises: Number(raised), critical: false };
    return { ...step(), result, mishap: false, dice: null };
  }
  const count = check.dice ?? 1;
  const isWrong = (dice: Thrown["dice"], wildOne = showsOne(dice.slice(count))): boolean =>
    goesWrong(risk, showsOne(dice.slice(0, count)), wildOne);
  // Where a mishap leaves the cast standing, a try without one is better only if it works too.
  const works = (dice: Thrown["dice"]): boolean =>
    dice.some(({ faces }) => chainTotal(faces) + netModifier(shown) >= difficulty);
  const escaped = record.dice.some(({ slot, dice }) => /^trait:\d+$/.test(slot) && !isWrong(dice) && works(dice));
  const roll = traitRoll(record, {
    name: "trait",
    check,
    by: record.actor.uuid,
    spoils: ({ dice }) => (spoils || escaped) && isWrong(dice),
  });
  const row = roll.row(shown);
  const index = row.tries.findIndex(({ kept }) => kept);
  const dice = row.tries[index]?.dice ?? [];
  const needsOmen = !check.wild && roll.needs.length === 0 && isWrong(dice, true) !== isWrong(dice, false);
  const omen = needsOmen
    ? summedRoll(record, { slot: `omen:${index}`, label: say("power.omen"), sides: [WILD_DIE] })
    : null;
  const mishap = omen ? isWrong(dice, omen.total === 1) : isWrong(dice);

  const judged = judge(roll, shown, difficulty);
  return {
    ...joined(step({ needs: roll.needs, rows: [row] }), omen ?? step()),
    result: mishap && spoils ? { ...judged, success: false, raises: 0 } : judged,
    mishap,
    dice: roll,
  };
}
