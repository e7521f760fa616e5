import type { Change } from "../../../../core/rules/changes.ts";
import type { ActionRules } from "../../../../core/rules/outcome.ts";
import { say } from "../../../../core/rules/phrase.ts";
import { joined, outcomeOf, ruled, step, summedRoll } from "../../../../core/rules/steps.ts";
import { HOUR, MINUTE } from "../../../../core/rules/time.ts";
import { readFormula } from "../../../../core/rules/typed.ts";
import { noRoll } from "../asked-roll.ts";
import { holding } from "../health.ts";
import { CASTING } from "./marks.ts";
import type { Form } from "./power.ts";
import type { LongCast } from "./running.ts";

/** The changes that end a Cast and Forget power, should its d6 show a 1. */
export const forgettingRules: ActionRules<Change[], never> = {
  ...noRoll,
  resolve(record) {
    const roll = summedRoll(record, { slot: "forget", label: say("power.span.forget"), sides: [6] });
    if (roll.total === null) return outcomeOf([null, roll]);
    const result =
      roll.total === 1 ? ruled(say("power.ended"), "bad", ...record.check) : ruled(say("power.holds"), "plain");
    return outcomeOf([null, joined(roll, result)]);
  },
};

export interface Beginning extends Pick<Form, "time" | "timeDice"> {
  cast: Omit<LongCast, "turns" | "readyAt">;
  now: number;
  /** Gives up whatever was being cast before. */
  uses: Change[];
}

export function stillCasting(uuid: string, cast: LongCast): Change {
  return holding(uuid, CASTING, { detail: JSON.stringify(cast) });
}

/** Rolls how long a power takes. This turn is the first of its turns. */
export const beginningRules: ActionRules<Beginning, never> = {
  ...noRoll,
  resolve(record) {
    const { time, timeDice, cast, now, uses } = record.check;
    const { dice: sides, bonus } = readFormula(timeDice);
    const roll =
      sides.length > 0
        ? summedRoll(record, { slot: "time", label: say("power.field.time"), sides })
        : { ...step(), total: 0 };
    if (roll.total === null) return outcomeOf([null, roll]);
    const total = Math.max(1, roll.total + bonus);
    const count = time === "tenMinutes" ? total * 10 : total;
    const long =
      time === "turns"
        ? { ...cast, turns: total - 1, readyAt: null }
        : { ...cast, turns: 0, readyAt: now + count * (time === "hours" ? HOUR : MINUTE) };
    const begun = ruled(say(`power.takes.${time}`, { count }), "plain", ...uses, stillCasting(record.actor.uuid, long));
    return outcomeOf([null, joined(roll, begun, step({ rows: [{ type: "note", text: say("power.finishHint") }] }))]);
  },
};
