import { type Modifier, adjusted, modifier } from "../../../core/rules/modifiers.ts";
import { type ActionRules, note } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { ActionRecord, Party, Target } from "../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { noRoll } from "./asked-roll.ts";
import { type Victim, harm } from "./harm.ts";
import { BURNING, holding } from "./health.ts";

export const FIRE_ACTION = "savage.fire";
export const FALL_ACTION = "savage.fall";

/** How many d10 a fire deals. */
export const FIRE_GRADES = [0, 1, 2, 3] as const;
const MAX_GRADE = 3;
/** The least face of a d6 on which something catches: as usual, very flammable, volatile. */
export const CATCHES = [6, 4, 2] as const;
const FLAMMABLE_CATCHES = 4;

export const FALL_HEIGHTS = { min: 1, max: 10_000, integer: true };
const METRES_A_DIE = 3;
const MAX_FALL_DICE = 10;

export interface Blaze {
  grade: number;
  catches: number;
}

export function blazeDetail({ grade, catches }: Blaze): string {
  return `${grade}/${catches}`;
}

/** A fire set by hand has no detail, and is an ordinary patch. */
export function blazeIn(detail = ""): Blaze {
  const [grade, catches] = detail.split("/");
  return {
    grade: FIRE_GRADES.find((each) => String(each) === grade) ?? 1,
    catches: CATCHES.find((each) => String(each) === catches) ?? CATCHES[0],
  };
}

export function fallDice(metres: number, water: boolean): number {
  const dice = Math.min(Math.ceil(metres / METRES_A_DIE), MAX_FALL_DICE);
  return water ? Math.floor(dice / 2) : dice;
}

/** One roll serves everyone on the card. */
function damage(record: ActionRecord, count: number, sides: number, own: Modifier[]): ReturnType<typeof summedRoll> {
  if (count === 0) return { ...step(), total: 0 };
  return summedRoll(record, {
    slot: "damage",
    label: say("savage.damage"),
    sides: Array.from({ length: count }, () => sides),
    aces: true,
    modifiers: adjusted(own, record.intent.adjustments, "damage"),
  });
}

/** Heavy armour keeps out weapons, and is only so much armour against a hazard. */
function hurt(record: ActionRecord, party: Party, victim: Victim, total: number): Step {
  return harm(record, party, victim, { damage: Math.max(0, total), ap: 0, heavy: true, nonlethal: false });
}

export interface Fuel {
  victim: Victim;
  flammable: boolean;
  /** The grade of the fire that is on them already, or 0. */
  alight: number;
}

export function ignition(record: ActionRecord<Blaze>, { party, defence: { flammable, alight } }: Target<Fuel>): Step {
  if (alight >= MAX_GRADE) return step();
  const catches = Math.min(record.check.catches, flammable ? FLAMMABLE_CATCHES : Infinity);
  const label = say(alight > 0 ? "savage.fire.spreading" : "savage.fire.ignition", { number: catches });
  const roll = summedRoll(record, { slot: `ignition:${party.uuid}`, label, sides: [6] });
  if (roll.total === null || roll.total < catches) return roll;
  const burning = holding(party.uuid, BURNING, { detail: blazeDetail({ grade: alight + 1, catches }) });
  return joined(roll, ruled(say(alight > 0 ? "savage.fire.spreads" : "savage.fire.ignites"), "harm", burning));
}

export const fireRules: ActionRules<Blaze, Fuel> = {
  ...noRoll,
  resolve(record) {
    const { grade } = record.check;
    const roll = damage(record, grade, 10, []);
    const { total } = roll;
    if (total === null) return outcomeOf([null, roll]);
    const burnt = record.targets.map((target): [Party, Step] => {
      const { party, defence } = target;
      if (grade === 0) return [party, ignition(record, target)];
      const doubled = step({ rows: defence.flammable ? [note(say("savage.fire.doubled"))] : [] });
      const dealt = hurt(record, party, defence.victim, defence.flammable ? total * 2 : total);
      return [party, joined(doubled, dealt, ignition(record, target))];
    });
    return outcomeOf([null, roll], ...burnt);
  },
};

export const fallRules: ActionRules<{ dice: number }, Victim> = {
  ...noRoll,
  resolve(record) {
    const { dice } = record.check;
    const roll = damage(record, dice, 6, [modifier("fallHeight", dice, { scope: "damage" })]);
    const { total } = roll;
    if (total === null) return outcomeOf([null, roll]);
    const fallen = record.targets.map(({ party, defence }): [Party, Step] => [
      party,
      dice > 0 ? hurt(record, party, defence, total) : ruled(say("savage.harm.none"), "plain"),
    ]);
    return outcomeOf([null, roll], ...fallen);
  },
};
