import type { ActionKind } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import type { Tone } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { SavageActorModel } from "../models/actor.ts";
import { noRoll } from "../rules/asked-roll.ts";
import { holding } from "../rules/health.ts";
import { TARGET_NUMBER } from "../rules/odds.ts";
import { AIMING, RAN, RUN_ACTION } from "../rules/stances.ts";
import { type Trial, trialRules } from "../rules/trial.ts";
import { reading } from "./sufferers.ts";

interface Run {
  die: number;
  pace: number;
  changes: Change[];
}

/** Running by the base game: Pace and a die that does not ace. `paceOf` is the game's own number. */
export function runKind(paceOf: (runner: Subject) => number): ActionKind<Run, never> {
  return {
    ...noRoll,
    key: RUN_ACTION,
    read({ actor }) {
      const { model, party } = narrowed(actor, SavageActorModel);
      const die = model.runningDie;
      if (!die) throw new Refusal("cannotRun", { name: party.name });
      const check = { die, pace: paceOf(actor), changes: [model.lifting(AIMING)] };
      return reading(say("savage.stance.ran.name"), iconPath("sprint"), check, model.actionWarnings(party.name));
    },
    resolve(record) {
      const { die, pace, changes } = record.check;
      const modifiers = [modifier("pace", pace, { label: say("savage.run.pace") })];
      const roll = summedRoll(record, { slot: "run", label: say("savage.run.die"), sides: [die], modifiers });
      const done =
        roll.total === null
          ? step()
          : ruled(
              say("savage.run.done", { number: roll.total }),
              "plain",
              holding(record.actor.uuid, RAN, { detail: String(roll.total - pace) }),
              ...changes,
            );
      return outcomeOf([null, joined(roll, done)]);
    },
  };
}

/** A cell, or two after a run-up, and one more with a Strength success. Any subject means a run-up. */
export const leap: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.jump",
  read({ actor, intent }) {
    const cells = intent.subject ? 2 : 1;
    const lands = (number: number, tone: Tone): Trial["success"] => ({
      text: say("savage.run.jumped", { number }),
      tone,
      changes: [],
    });
    const roll = narrowed(actor, SavageActorModel).model.check("strength");
    const check = {
      roll,
      difficulty: TARGET_NUMBER,
      success: lands(cells + 1, "good"),
      failure: lands(cells, "plain"),
    };
    return reading(say(intent.subject ? "savage.run.runningJump" : "savage.run.jump"), iconPath("jump-across"), check);
  },
};
