import type { Change } from "../../../../core/rules/changes.ts";
import { type ActionRules, note } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, thrownIn } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { noRoll } from "../../../savage/rules/asked-roll.ts";

/** By the face of a d4. */
const TURTLES = ["hatchling", "male", "male", "female"];
const SENT_UP = 3;

export interface TurtlesCheck {
  /** A blow has stirred the colony, which sends up one turtle on a 1. */
  stirred: boolean;
  uses: Change[];
}

const slotOf = (index: number): string => `turtle:${index}`;

/** The bestiary entries that a card sends up. */
export function turtlesIn(record: ActionRecord): string[] {
  return Array.from({ length: SENT_UP }, (_, index) => thrownIn(record, slotOf(index))?.dice[0]?.faces[0] ?? 0).flatMap(
    (face) => (face > 0 ? [`turtle-${TURTLES[face - 1]}`] : []),
  );
}

function risingTurtles(record: ActionRecord<TurtlesCheck, never>): Step {
  const { stirred, uses } = record.check;
  const stir = stirred ? summedRoll(record, { slot: "stir", label: say("bestiary.turtles.stir"), sides: [4] }) : null;
  if (stir?.total === null) return stir;
  if (stir && stir.total !== 1) return joined(stir, ruled(say("bestiary.turtles.asleep"), "plain"));

  const rolls = Array.from({ length: stirred ? 1 : SENT_UP }, (_, index) => {
    const roll = summedRoll(record, { slot: slotOf(index), label: say("bestiary.turtles.which"), sides: [4] });
    return roll.total === null ? roll : joined(roll, ruled(say(`bestiary.turtles.${TURTLES[roll.total - 1]}`), "good"));
  });
  const acts = step({ rows: [note(say(stirred ? "bestiary.turtles.ready" : "bestiary.turtles.wait"))], changes: uses });
  return joined(stir ?? step(), ...rolls, acts);
}

export const turtleRules: ActionRules<TurtlesCheck, never> = {
  ...noRoll,
  resolve: (record) => outcomeOf([null, risingTurtles(record)]),
};
