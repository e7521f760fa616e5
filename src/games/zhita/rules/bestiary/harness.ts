import type { Change } from "../../../../core/rules/changes.ts";
import type { ActionRules } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Party } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled } from "../../../../core/rules/steps.ts";
import { type Asked, askedRoll, targetsRoll } from "../../../savage/rules/asked-roll.ts";

export interface Passenger extends Asked {
  unseated: Change[];
}

/** The catalogue's, or any giant clothing from the forge. */
export function isHarness({ key, trueName }: { key: string; trueName: string }): boolean {
  const words = trueName.split(/[ ,]+/);
  return key === "harness" || (words.includes("giant") && words.includes("clothing"));
}

/** When a harness is torn off, each rider catches hold of the feathers by Climbing, or falls. */
export const harnessRules: ActionRules<null, Passenger> = {
  ...targetsRoll,
  resolve: (record) =>
    outcomeOf(
      ...record.targets.map(({ party, defence }): [Party, Step] => {
        const roll = askedRoll(record, party, defence);
        if (!roll.result) return [party, roll];
        const falls = ruled(say("moves.fell"), "harm", ...defence.unseated);
        return [party, joined(roll, roll.result.success ? ruled(say("bestiary.loosen.clings"), "good") : falls)];
      }),
    ),
};
