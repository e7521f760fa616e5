import { chanceOfAtLeast } from "../../../../core/rules/dice.ts";
import { WILD_DIE } from "../odds.ts";

/** Which first faces of 1 make a cast go wrong: on both dice, on either, on the skill die, or none. */
export type Risk = "both" | "either" | "skill" | "none";

export interface CastDice {
  sides: number;
  /** How many skill dice there are. */
  dice: number;
  wildSides?: number;
  /** An Extra throws the second die too, but only to see whether the cast goes wrong. */
  wild: boolean;
  modifier: number;
  risk: Risk;
}

export function goesWrong(risk: Risk, skillOne: boolean, wildOne: boolean): boolean {
  return { both: skillOne && wildOne, either: skillOne || wildOne, skill: skillOne, none: false }[risk];
}

/** For a group of like dice, by whether any shows a 1: the chance of that, and of that with none reaching `needed`. */
function fallsOf(sides: number, count: number, needed: number): { one: boolean; all: number; short: number }[] {
  const short = 1 - chanceOfAtLeast(sides, needed);
  const clean = (1 - 1 / sides) ** count;
  const cleanShort = Math.max(0, short - 1 / sides) ** count;
  return [
    { one: false, all: clean, short: cleanShort },
    { one: true, all: 1 - clean, short: short ** count - cleanShort },
  ];
}

/** The exact chance that the cast totals `target` or more and does not go wrong. */
export function castChance(cast: CastDice, target: number): number {
  const { sides, dice, wild, wildSides = WILD_DIE, modifier, risk } = cast;
  const needed = wild ? Math.max(target - modifier, 2) : target - modifier;
  const second = fallsOf(wildSides, 1, needed).map((each) => ({
    ...each,
    short: wild ? each.short : each.all,
  }));
  return fallsOf(sides, dice, needed)
    .flatMap((own) =>
      second.map((other) => (goesWrong(risk, own.one, other.one) ? 0 : own.all * other.all - own.short * other.short)),
    )
    .reduce((sum, chance) => sum + chance, 0);
}

export function mishapChance({ sides, dice, wildSides = WILD_DIE, risk }: CastDice): number {
  return fallsOf(sides, dice, 1)
    .flatMap((own) =>
      fallsOf(wildSides, 1, 1).map((other) => (goesWrong(risk, own.one, other.one) ? own.all * other.all : 0)),
    )
    .reduce((sum, chance) => sum + chance, 0);
}
