import type { Change } from "../../../../core/rules/changes.ts";
import { type ActionRules, type FollowUp, note } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { type ActionRecord, hasChosen } from "../../../../core/rules/record.ts";
import { type Step, joined, outcomeOf, ruled, step } from "../../../../core/rules/steps.ts";
import { askedRoll, noRoll } from "../../../savage/rules/asked-roll.ts";
import type { TraitCheck } from "../../../savage/rules/traits.ts";

/** A creature or a thing in its grip. */
export interface Grasped {
  id: string;
  name: string;
  release: Change[];
}

export interface LoosenCheck {
  held: Grasped[];
  /** Its roll against the damage to hold on, if it has one. */
  grip: { roll: TraitCheck; damage: number } | null;
  /** Where only some are let go, how many and who picks them. */
  choice: { count: number; by: string } | null;
  /** The card for what this one cannot drop as well. */
  next: FollowUp[];
}

const dropped = ({ name, release }: Grasped): Step => ruled(say("zhita.spot.dropped", { name }), "harm", ...release);

function letGo(record: ActionRecord<LoosenCheck, never>): Step {
  const { held, choice, next } = record.check;
  if (!choice || held.length <= choice.count) return joined(...held.map(dropped), step({ followUps: next }));
  const freed = held.filter(({ id }) => hasChosen(record, `free:${id}`));
  if (freed.length >= choice.count) return joined(...freed.map(dropped));
  const offers = held
    .filter((each) => !freed.includes(each))
    .map(({ id, name }) => ({ id: `free:${id}`, label: name, by: choice.by }));
  return joined(...freed.map(dropped), step({ rows: [note(say("bestiary.loosen.pick"))], offers }));
}

/** A blow at the limb that holds something. */
export const loosenRules: ActionRules<LoosenCheck, never> = {
  ...noRoll,
  resolve(record) {
    const { grip } = record.check;
    if (!grip) return outcomeOf([null, letGo(record)]);
    const roll = askedRoll(record, record.actor, { roll: grip.roll, asks: false }, { target: grip.damage });
    if (!roll.result) return outcomeOf([null, roll]);
    return outcomeOf([
      null,
      joined(roll, roll.result.success ? ruled(say("bestiary.loosen.holds"), "good") : letGo(record)),
    ]);
  },
};
