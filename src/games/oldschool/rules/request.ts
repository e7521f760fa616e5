import { adjusted } from "../../../core/rules/modifiers.ts";
import { say, signed } from "../../../core/rules/phrase.ts";
import { hasChosen } from "../../../core/rules/record.ts";
import type { Judge } from "../../../core/rules/roll-request.ts";
import { ruled, step } from "../../../core/rules/steps.ts";
import { type Roll, judged } from "./attempt.ts";
import { D20, type Roller, chanceToPass, passes, rolled, together } from "./d20.ts";

export interface Asked {
  by: Roller;
  /** Null for a skill that they have not taken. */
  roll: Roll | null;
  /** Its owner rolls it from the card; otherwise it is rolled at once. */
  asks: boolean;
}

export const askedJudge: Judge<Asked> = {
  reply(record, { defence: { by, roll, asks } }) {
    if (!roll) return { ...ruled(say("oldschool.check.unskilled"), "bad"), success: false };
    // The card is the GM's to adjust, so the roller turns on their own situational modifiers as offers.
    const switchOf = (key: string): string => `switch:${key}:${by.uuid}`;
    const own = roll.modifiers.map((each) => ({ ...each, on: each.on || hasChosen(record, switchOf(each.key)) }));
    const modifiers = adjusted(own, record.intent.adjustments, "roll");
    const start = `roll:${by.uuid}`;
    if (asks && !hasChosen(record, start)) {
      const switches = modifiers
        .filter(({ on, overruled }) => !on && !overruled)
        .map(({ key, label, value }) => ({
          id: switchOf(key),
          label: say("modifier.line", { label, value: signed(value) }),
          by: by.uuid,
        }));
      const offers = [
        { id: start, label: say("oldschool.check.roll", { roll: roll.label }), by: by.uuid },
        ...switches,
      ];
      return { ...step({ offers, wait: { name: by.name, skip: start } }), success: null };
    }
    const die = rolled(record, { slot: start, label: roll.label, sides: [D20], modifiers }, by);
    if (!die.result) return { ...die, success: null };
    const { difficulty } = record.check;
    const success = passes(die.result, difficulty);
    return {
      ...together(die, step({ rows: [judged(die.result, difficulty)], offers: success ? [] : die.reroll })),
      success,
    };
  },

  odds({ check, intent }, { party, defence: { roll } }) {
    const chance = roll ? chanceToPass(adjusted(roll.modifiers, intent.adjustments, "roll"), check.difficulty) : 0;
    return { party, chances: [{ label: say("oldschool.odds.success"), chance }] };
  },

  modifiers: ({ roll }) => roll?.modifiers ?? [],
};
