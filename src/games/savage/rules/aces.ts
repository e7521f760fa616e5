import type { Throw, Thrown } from "../../../core/rules/dice.ts";
import { type ActionRecord, thrownIn } from "../../../core/rules/record.ts";

/**
 * Carries on each chain that has stopped at a 1, or gives the die still to be rolled for that.
 * Foundry applies a die's modifiers one after the other, so no formula aces on two faces at once.
 */
export function acedOnOne(record: ActionRecord, thrown: Thrown): Thrown | Throw {
  const dice = thrown.dice.map(({ sides, faces }) => ({ sides, faces: [...faces] }));
  for (const [index, { sides, faces }] of dice.entries()) {
    while (faces.at(-1) === 1) {
      const slot = `${thrown.slot}:one:${index}:${faces.length}`;
      const more = thrownIn(record, slot)?.dice[0];
      if (!more) return { slot, dice: [{ sides, aces: true }], keep: "all" };
      faces.push(...more.faces);
    }
  }
  return { slot: thrown.slot, dice };
}

/** The exact chance that a die which aces on 1 as well as on its top face totals `total` or more. */
export function chanceAcingOnOne(sides: number, total: number): number {
  const chances: number[] = [];
  const atLeast = (wanted: number): number => chances[wanted] ?? 1;
  for (let wanted = 3; wanted <= total; wanted++) {
    chances[wanted] = (atLeast(wanted - 1) + atLeast(wanted - sides) + Math.max(0, sides - wanted)) / sides;
  }
  return atLeast(total);
}
