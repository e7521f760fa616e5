import { gain } from "../../../core/rules/changes.ts";
import type { Deed } from "../../../core/rules/deed.ts";
import type { ActionRules } from "../../../core/rules/outcome.ts";
import { say } from "../../../core/rules/phrase.ts";
import { joined, outcomeOf, ruled, step, summedRoll } from "../../../core/rules/steps.ts";
import { pointsOf } from "./levels.ts";

export interface Advance {
  /** Null where only a feat is taken. */
  level: { number: number; key: string; sides: number; constitution: number } | null;
  feat: Deed;
}

export const advanceRules: ActionRules<Advance, never> = {
  resolve(record) {
    const { level, feat } = record.check;
    if (!level) return outcomeOf([null, step(feat)]);
    const { number, key, sides, constitution } = level;
    const roll = summedRoll(record, { slot: "hitDie", label: say("oldschool.level.hitDie"), sides: [sides] });
    if (roll.total === null) return outcomeOf([null, roll]);
    const { uuid } = record.actor;
    const count = pointsOf({ sides, face: roll.total }, constitution);
    const gained = ruled(
      say("oldschool.level.gained", { level: number, count }),
      "good",
      gain(uuid, `system.hitDice.${key}`, sides, sides),
      gain(uuid, `system.hitRolls.${key}`, roll.total, sides),
    );
    return outcomeOf([null, joined(roll, gained, step(feat))]);
  },
  odds: () => [],
  modifiers: () => [],
};
